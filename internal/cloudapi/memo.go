package cloudapi

import (
	"sync"
	"time"

	"github.com/golang/groupcache/lru"
)

// maxMemoEntries bounds each memo of a client.
const maxMemoEntries = 4096

// A memo shares the outcome of one read among many objects, failures included.
type memo[V any] struct {
	now func() time.Time

	mu      sync.Mutex
	entries *lru.Cache
}

type memoEntry[V any] struct {
	started time.Time
	// read runs once. Callers who come meanwhile wait for it.
	read func() (V, error)
}

func newMemo[V any](now func() time.Time) *memo[V] {
	return &memo[V]{now: now, entries: lru.New(maxMemoEntries)}
}

// get returns the outcome of a read that began less than maxAge ago.
func (m *memo[V]) get(key string, maxAge time.Duration, read func() (V, error)) (V, error) {
	m.mu.Lock()
	stored, _ := m.entries.Get(key)
	entry, ok := stored.(*memoEntry[V])
	if !ok || m.now().Sub(entry.started) >= maxAge {
		entry = &memoEntry[V]{started: m.now(), read: sync.OnceValues(read)}
		m.entries.Add(key, entry)
	}
	m.mu.Unlock()
	return entry.read()
}
