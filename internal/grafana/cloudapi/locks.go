package cloudapi

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// pollLockPatience keeps the line at a slow stack short, since rotations and edits stand in it too.
const pollLockPatience = 2 * time.Second

// keyedLocks runs the calls that have the same key one at a time. It stores a
// key only while a call holds its lock or waits for it.
type keyedLocks struct {
	// mu guards byKey, and the users of every lock in it.
	mu    sync.Mutex
	byKey map[string]*lock
}

type lock struct {
	// semaphore has a weight of one. Unlike a mutex, it can be waited for with a deadline.
	semaphore *semaphore.Weighted
	// users counts the call that holds the lock and those that wait for it.
	users int
}

func newKeyedLocks() *keyedLocks { return &keyedLocks{byKey: map[string]*lock{}} }

// acquire takes the key's lock, and returns the function that releases it. It fails as Busy once its patience ends.
func (k *keyedLocks) acquire(ctx context.Context, key string, patience time.Duration) (release func(), failure *Error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	l := k.join(key)
	if l.semaphore.Acquire(ctx, 1) != nil {
		k.leave(key, l)
		return nil, &Error{Cause: Busy, WaitsItsTurn: true, Message: "another operation on the stack is in progress"}
	}
	return func() {
		l.semaphore.Release(1)
		k.leave(key, l)
	}, nil
}

// join returns the key's lock, which stays stored until the caller leaves.
func (k *keyedLocks) join(key string) *lock {
	k.mu.Lock()
	defer k.mu.Unlock()
	l, ok := k.byKey[key]
	if !ok {
		l = &lock{semaphore: semaphore.NewWeighted(1)}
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
