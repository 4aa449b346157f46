package cloudapi

import (
	"context"
	"sync"
	"time"
)

// maxTurnWait bounds how long a worker waits behind a slow stack.
const maxTurnWait = 2 * time.Second

// stackTurns runs one operation per stack at a time, as the API demands.
type stackTurns struct {
	mu sync.Mutex
	// running holds a channel that closes when the stack's operation ends.
	running map[string]chan struct{}
}

func newStackTurns() *stackTurns {
	return &stackTurns{running: map[string]chan struct{}{}}
}

func (t *stackTurns) run(ctx context.Context, stack string, operation func() error) error {
	waiting, cancel := context.WithTimeout(ctx, maxTurnWait)
	defer cancel()
	for {
		done, ours := t.take(stack)
		if ours {
			defer t.release(stack, done)
			return operation()
		}
		select {
		case <-done:
		case <-waiting.Done():
			return &Error{Cause: Busy, Call: "plugin change", Message: "another operation on the stack is in progress"}
		}
	}
}

func (t *stackTurns) take(stack string) (done chan struct{}, ours bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if done, ok := t.running[stack]; ok {
		return done, false
	}
	t.running[stack] = make(chan struct{})
	return t.running[stack], true
}

func (t *stackTurns) release(stack string, done chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.running, stack)
	close(done)
}
