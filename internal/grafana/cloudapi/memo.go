package cloudapi

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/utils/lru"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

const (
	// maxMemoEntries is how many keys a memo holds before it evicts the least recently used.
	maxMemoEntries = 4096
	// readDeadline is how long other callers wait for a read. The read itself goes on.
	readDeadline = 3 * time.Second
)

// A memo caches the outcome of a read, so that one call to the API answers many
// objects. It caches failures too. Callers that ask while the read is in flight
// wait for it, and send no read of their own.
type memo[V any] struct {
	now func() time.Time
	// budget limits how often entries are refreshed, and may be nil. The memo
	// only consults it: the read functions spend it, one token for each call.
	budget *rate.Limiter

	// mu makes a lookup and the change that follows it one step. It also guards each entry's stale field.
	mu      sync.Mutex
	entries *lru.Cache
}

// A memoEntry is one read, which may still be in flight.
type memoEntry[V any] struct {
	started time.Time
	// stale marks a value that is known to be out of date. It is served only while the budget is spent.
	stale bool
	// previous is the value that this read replaces. Waiting callers get it if the read misses its deadline.
	previous atomic.Pointer[V]
	// awaited ends when the read is done or has missed its deadline. Unlike
	// a channel, a context can wake many objects without a goroutine for each.
	awaited     context.Context
	stopWaiting context.CancelFunc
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

func (e *memoEntry[V]) succeeded() bool { return e.finished() && e.err == nil }

func newMemo[V any](now func() time.Time, budget *rate.Limiter) *memo[V] {
	return &memo[V]{now: now, budget: budget, entries: lru.New(maxMemoEntries)}
}

// get returns the outcome of a read that began less than maxAge ago, or of an
// older one if the budget is spent. If there is neither, it calls read.
func (m *memo[V]) get(ctx context.Context, key string, maxAge time.Duration, read func(context.Context) (V, error)) (V, error) {
	entry, replaced, created := m.findOrCreate(key, maxAge)
	if !created {
		return entry.await(ctx)
	}
	defer entry.previous.Store(nil)
	defer entry.stopWaiting()
	defer close(entry.done)
	if maxAge > 0 {
		ctx = forSharing(ctx)
	}
	// These two errors tell the caller when to try again. Served from the cache
	// later, they would make it wait for something that is already over.
	if entry.value, entry.err = read(ctx); Is(entry.err, Throttled, Busy) {
		m.putBack(key, entry, replaced)
	}
	return entry.value, entry.err
}

// putBack undoes findOrCreate, unless the key has been invalidated since. The replaced entry may be nil.
func (m *memo[V]) putBack(key string, failed, replaced *memoEntry[V]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if current, _ := m.lookup(key); current != failed {
		return
	}
	if m.entries.Remove(key); replaced != nil && replaced.succeeded() {
		m.entries.Add(key, replaced)
	}
}

// await returns the outcome of another caller's read, but waits only until that read's
// deadline. The read may be waiting for the budget, so a reconcile ends instead if it can.
func (e *memoEntry[V]) await(ctx context.Context) (V, error) {
	var none V
	if !e.finished() && e.awaited.Err() == nil && schedule.DeferUntil(ctx, e.awaited) {
		return none, &Error{Cause: Throttled, WaitsItsTurn: true, Call: "shared read", Message: "waiting for its reply"}
	}
	<-e.awaited.Done()
	// This is loaded first, because a read that finishes clears it.
	previous := e.previous.Load()
	switch {
	case e.finished():
		return e.value, e.err
	case previous != nil:
		return *previous, nil
	default:
		return none, &Error{Cause: Busy, WaitsItsTurn: true, Call: "shared read", Message: NoReply}
	}
}

// findOrCreate returns the key's entry if it may still be served. Otherwise it
// stores an empty one, which the caller must fill.
func (m *memo[V]) findOrCreate(key string, maxAge time.Duration) (_, replaced *memoEntry[V], created bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.now()
	entry, known := m.lookup(key)
	if known && !entry.stale && now.Sub(entry.started) < maxAge {
		return entry, nil, false
	}
	if known && m.budget != nil && m.budget.TokensAt(now) < 1 {
		return entry, nil, false
	}
	fresh := &memoEntry[V]{started: now, done: make(chan struct{})}
	fresh.awaited, fresh.stopWaiting = context.WithTimeout(context.Background(), readDeadline) //nolint:gosec // get calls stopWaiting.
	if known && !entry.stale && entry.succeeded() {
		fresh.previous.Store(new(entry.value))
	}
	m.entries.Add(key, fresh)
	return fresh, entry, true
}

// forget invalidates the keys after a write. That includes a read in flight,
// which may have been answered before the write.
func (m *memo[V]) forget(keys ...string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, key := range keys {
		m.invalidate(key)
	}
}

// invalidate removes an entry. A memo with a budget only marks a value as stale:
// a missing entry is always read, so every write would let the polls exceed the
// budget. A stale value does no harm, because a direct read precedes any write.
// The caller holds mu.
func (m *memo[V]) invalidate(key string) {
	if entry, ok := m.lookup(key); ok && m.budget != nil && entry.succeeded() {
		entry.stale = true
		return
	}
	m.entries.Remove(key)
}

// forgetUnless invalidates a finished entry, unless its value agrees with what
// the caller has just read directly.
func (m *memo[V]) forgetUnless(key string, agrees func(V) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if entry, ok := m.lookup(key); ok && entry.finished() && (entry.err != nil || !agrees(entry.value)) {
		m.invalidate(key)
	}
}

func (m *memo[V]) lookup(key string) (*memoEntry[V], bool) {
	stored, _ := m.entries.Get(key)
	entry, ok := stored.(*memoEntry[V])
	return entry, ok
}
