package cloudapi

import (
	"context"
	"sync"
	"time"
)

// maxTurnWait bounds how long a worker waits behind a slow stack.
const maxTurnWait = 2 * time.Second

// turns runs the calls with the same key one at a time.
type turns struct {
	mu      sync.Mutex
	running map[string]*turn
}

type turn struct {
	started time.Time
	done    chan struct{}
}

// take returns the function that ends the turn, or Busy if none came soon.
func (t *turns) take(ctx context.Context, key string) (release func(), failure *Error) {
	for deadline := time.Now().Add(maxTurnWait); ; {
		current, ours := t.tryTake(key)
		if ours {
			return func() { t.release(key, current) }, nil
		}
		// Behind a call that already hangs, nobody waits at all.
		patience := min(time.Until(deadline), maxTurnWait-time.Since(current.started))
		select {
		case <-current.done:
			continue
		case <-time.After(patience):
		case <-ctx.Done():
		}
		return nil, &Error{Cause: Busy, Message: "another operation on the stack is in progress"}
	}
}

func (t *turns) tryTake(key string) (current *turn, ours bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if current, ok := t.running[key]; ok {
		return current, false
	}
	t.running[key] = &turn{started: time.Now(), done: make(chan struct{})}
	return t.running[key], true
}

func (t *turns) release(key string, ended *turn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.running, key)
	close(ended.done)
}
