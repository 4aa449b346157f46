package cloudapi

import (
	"context"
	"time"
)

// A Call describes a request for metrics. It holds nothing that a user typed.
type Call struct {
	Method string
	// Route is the path's pattern, such as /instances/{}/plugins.
	Route string
	// Limit is the group of endpoints that is throttled together.
	Limit string
	// Status is zero if no complete reply came.
	Status   int
	Duration time.Duration
	// HeldBack is true for a call that was not sent, because an earlier one got a 429.
	HeldBack bool
}

type counterKey struct{}

// CountingCalls makes the calls under the returned context add to the counter.
// They must not run concurrently.
func CountingCalls(ctx context.Context, counter *int) context.Context {
	return context.WithValue(ctx, counterKey{}, counter)
}

// uncounted is for a shared read, which is no one object's cost.
func uncounted(ctx context.Context) context.Context { return CountingCalls(ctx, new(0)) }

func (c *Client) observe(ctx context.Context, call Call) {
	if counter, ok := ctx.Value(counterKey{}).(*int); ok && !call.HeldBack {
		*counter++
	}
	if c.config.Observe != nil {
		c.config.Observe(call)
	}
}
