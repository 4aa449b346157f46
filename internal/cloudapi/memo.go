package cloudapi

import (
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

// maxMemoEntries bounds each memo of a client.
const maxMemoEntries = 4096

// A memo shares the outcome of one read among many objects, failures included.
type memo[V any] struct {
	now func() time.Time
	// budget, if there is one, limits how often an entry is read again. The reads charge it.
	budget *rate.Limiter

	mu      sync.Mutex
	entries *lru.Cache
}

type memoEntry[V any] struct {
	started time.Time
	// outdated marks an entry that is only good enough once the budget is spent.
	outdated bool
	// previous answers for those who cannot wait for this read.
	previous atomic.Pointer[V]
	// done closes once value and err are set.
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

func newMemo[V any](now func() time.Time, budget *rate.Limiter) *memo[V] {
	return &memo[V]{now: now, budget: budget, entries: lru.New(maxMemoEntries)}
}

// get returns the outcome of a read that began less than maxAge ago, or of an
// older one if the budget is spent.
func (m *memo[V]) get(key string, maxAge time.Duration, read func() (V, error)) (V, error) {
	entry, ours := m.entry(key, maxAge)
	if ours {
		defer entry.previous.Store(nil)
		defer close(entry.done)
		// These say when to come back, which must not be repeated later.
		if entry.value, entry.err = read(); Is(entry.err, Throttled, Busy) {
			m.forget(key)
		}
		return entry.value, entry.err
	}
	if !entry.finished() {
		select {
		case <-entry.done:
		case <-time.After(readDeadline - m.now().Sub(entry.started)):
			if previous := entry.previous.Load(); previous != nil {
				return *previous, nil
			}
			var none V
			return none, &Error{Call: "shared read", Message: NoReply}
		}
	}
	return entry.value, entry.err
}

func (m *memo[V]) entry(key string, maxAge time.Duration) (_ *memoEntry[V], ours bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.now()
	stored, _ := m.entries.Get(key)
	entry, known := stored.(*memoEntry[V])
	if known && !entry.outdated && now.Sub(entry.started) < maxAge {
		return entry, false
	}
	if known && m.budget != nil && m.budget.TokensAt(now) < 1 {
		return entry, false
	}
	fresh := &memoEntry[V]{started: now, done: make(chan struct{})}
	if known && !entry.outdated && entry.finished() && entry.err == nil {
		fresh.previous.Store(new(entry.value))
	}
	m.entries.Add(key, fresh)
	return fresh, true
}

// forget also disowns a read that is under way, which may predate a write.
func (m *memo[V]) forget(keys ...string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, key := range keys {
		m.drop(key)
	}
}

// drop keeps a list that is costly to read, or each write would let polls
// exceed their budget. What it has wrong, a direct read corrects.
func (m *memo[V]) drop(key string) {
	stored, _ := m.entries.Get(key)
	if entry, ok := stored.(*memoEntry[V]); ok && m.budget != nil && entry.finished() && entry.err == nil {
		entry.outdated = true
		return
	}
	m.entries.Remove(key)
}

// forgetUnless drops an entry that a newer, direct read has proved wrong.
func (m *memo[V]) forgetUnless(key string, agrees func(V) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	stored, _ := m.entries.Get(key)
	if entry, ok := stored.(*memoEntry[V]); ok && entry.finished() && (entry.err != nil || !agrees(entry.value)) {
		m.drop(key)
	}
}
