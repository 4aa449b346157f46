package cloudapi

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// maxLockWait is the longest that a call waits for a lock. A call that has held
// a lock for this long is taken to hang, and nobody waits for it any more.
const maxLockWait = 2 * time.Second

// keyedLocks runs the calls that have the same key one at a time. It stores a
// key only while a call holds its lock or waits for it.
type keyedLocks struct {
	// mu guards byKey, and the users and heldSince of every lock in it.
	mu    sync.Mutex
	byKey map[string]*lock
}

type lock struct {
	// semaphore has a weight of one. Unlike a mutex, it can be waited for with a deadline.
	semaphore *semaphore.Weighted
	// users counts the call that holds the lock and those that wait for it.
	users int
	// heldSince is when the lock last changed hands.
	heldSince time.Time
}

func newKeyedLocks() *keyedLocks { return &keyedLocks{byKey: map[string]*lock{}} }

// acquire takes the key's lock, and returns the function that releases it. It
// fails as Busy after maxLockWait, or as soon as the holder is taken to hang.
func (k *keyedLocks) acquire(ctx context.Context, key string) (release func(), failure *Error) {
	l := k.join(key)
	if !l.semaphore.TryAcquire(1) && !k.wait(ctx, l) {
		k.leave(key, l)
		return nil, &Error{Cause: Busy, WaitsItsTurn: true, Message: "another operation on the stack is in progress"}
	}
	return func() {
		k.handOver(l)
		k.leave(key, l)
	}, nil
}

// wait reports whether it got the lock in time.
func (k *keyedLocks) wait(ctx context.Context, l *lock) bool {
	ctx, cancel := context.WithTimeout(ctx, maxLockWait)
	defer cancel()
	// If the lock passes to another waiter meanwhile, the new holder has a later deadline.
	for ctx.Err() == nil {
		deadline := k.holderDeadline(l)
		if !time.Now().Before(deadline) {
			return false
		}
		if l.acquireBefore(ctx, deadline) {
			return true
		}
	}
	return false
}

func (l *lock) acquireBefore(ctx context.Context, deadline time.Time) bool {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	return l.semaphore.Acquire(ctx, 1) == nil
}

// holderDeadline returns the time from which the lock's holder is taken to hang.
func (k *keyedLocks) holderDeadline(l *lock) time.Time {
	k.mu.Lock()
	defer k.mu.Unlock()
	return l.heldSince.Add(maxLockWait)
}

// handOver passes the lock to the first call that waits for it, if there is one.
func (k *keyedLocks) handOver(l *lock) {
	k.mu.Lock()
	defer k.mu.Unlock()
	l.heldSince = time.Now()
	l.semaphore.Release(1)
}

// join returns the key's lock, which stays stored until the caller leaves.
func (k *keyedLocks) join(key string) *lock {
	k.mu.Lock()
	defer k.mu.Unlock()
	l, ok := k.byKey[key]
	if !ok {
		l = &lock{semaphore: semaphore.NewWeighted(1), heldSince: time.Now()}
		k.byKey[key] = l
	}
	l.users++
	return l
}

func (k *keyedLocks) leave(key string, l *lock) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if l.users--; l.users == 0 {
		delete(k.byKey, key)
	}
}
