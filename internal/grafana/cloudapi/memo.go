package cloudapi

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"k8s.io/utils/lru"
)

// maxMemoEntries is how many keys a memo holds before it evicts the least recently used.
const maxMemoEntries = 4096

// A memo caches the outcome of a read, failures too, so that one call to the API answers many
// objects. Callers that ask while the read is in flight wait for it, and send no read of their own.
// Unlike singleflight, it lets a write disown a read in flight, whose answer may be older than the write.
type memo[V any] struct {
	now func() time.Time
	// mu makes a lookup and the change that follows it one step.
	mu      sync.Mutex
	entries *lru.Cache
}

// A memoEntry is one read, which may still be in flight.
type memoEntry[V any] struct {
	started time.Time
	// done is closed once value and err are set.
	done  chan struct{}
	value V
	err   error
}

func (e *memoEntry[V]) finished() bool {
	select {
	case <-e.done:
		return true
	default:
		return false
	}
}

func newMemo[V any](now func() time.Time) *memo[V] {
	return &memo[V]{now: now, entries: lru.New(maxMemoEntries)}
}

// get returns the outcome of a read that began less than maxAge ago. If there is none, it calls
// read. The transport may answer that with a 304, and then the older value stands.
func (m *memo[V]) get(ctx context.Context, key string, maxAge time.Duration, read func(context.Context) (V, error)) (V, error) {
	m.mu.Lock()
	older := m.lookup(key)
	if older != nil && m.now().Sub(older.started) < maxAge {
		m.mu.Unlock()
		<-older.done
		return older.value, older.err
	}
	entry := &memoEntry[V]{started: m.now(), done: make(chan struct{})}
	defer close(entry.done)
	m.entries.Add(key, entry)
	m.mu.Unlock()

	canFallBack := maxAge > 0 && older != nil && older.finished() && older.err == nil
	if maxAge > 0 {
		ctx = context.WithValue(ctx, sharingKey{}, canFallBack)
	}
	entry.value, entry.err = read(ctx)
	switch failure, failed := errors.AsType[*Error](entry.err); {
	case failed && failure.Status == http.StatusNotModified && canFallBack:
		entry.value, entry.err = older.value, nil
		m.replace(key, entry, older)
	case Is(entry.err, Throttled, Busy):
		// Served from the cache later, these would make a caller wait for something that is already over.
		m.replace(key, entry, nil)
	}
	return entry.value, entry.err
}

// replace does nothing if the key has come to have another entry. The new one may be nil.
func (m *memo[V]) replace(key string, old, replacement *memoEntry[V]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.lookup(key) == old {
		m.entries.Add(key, replacement)
	}
}

// forget invalidates the keys after a write.
func (m *memo[V]) forget(keys ...string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, key := range keys {
		m.entries.Remove(key)
	}
}

// forgetUnless invalidates a finished entry, unless its value agrees with what the caller has just read directly.
func (m *memo[V]) forgetUnless(key string, agrees func(V) bool) {
	if entry := m.lookup(key); entry != nil && entry.finished() && (entry.err != nil || !agrees(entry.value)) {
		m.replace(key, entry, nil)
	}
}

// amend corrects a value where reading it again would cost too much. The change must leave its argument as it is.
func (m *memo[V]) amend(key string, change func(V) V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry := m.lookup(key); entry != nil && entry.finished() && entry.err == nil {
		m.entries.Add(key, &memoEntry[V]{started: entry.started, done: entry.done, value: change(entry.value)})
	} else if entry != nil && entry.finished() {
		m.entries.Remove(key)
	}
}

// lookup returns nil for a key that has no entry.
func (m *memo[V]) lookup(key string) *memoEntry[V] {
	stored, _ := m.entries.Get(key)
	entry, _ := stored.(*memoEntry[V])
	return entry
}
