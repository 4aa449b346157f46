package cloudapi

import (
	"context"
	"time"
)

// A Call describes one request to Config.Observe. It holds nothing that a user
// typed, so its fields are safe to use as the labels of a metric.
type Call struct {
	Method string
	// Route is the path's pattern, such as /instances/{}/plugins.
	Route string
	// Limit names the group of endpoints whose rate limit the call counts against.
	Limit string
	// Status is the HTTP status, or zero if no complete reply came.
	Status   int
	Duration time.Duration
	// HeldBack is true for a call that was not sent, because an earlier one got a 429.
	HeldBack bool
}

type counterKey struct{}

// CountingCalls returns a context that adds one to the counter for each call
// that is sent with it. The counter has no lock, so those calls must not overlap.
func CountingCalls(ctx context.Context, counter *int) context.Context {
	return context.WithValue(ctx, counterKey{}, counter)
}

type sharedKey struct{}

// forSharing marks the calls of a shared read. That read serves many objects,
// and should not count against the one that happened to start it.
func forSharing(ctx context.Context) context.Context {
	return context.WithValue(ctx, sharedKey{}, true)
}

func isShared(ctx context.Context) bool { return ctx.Value(sharedKey{}) != nil }

// observe reports a call to the context's counter and to Config.Observe.
func (c *Client) observe(ctx context.Context, call Call) {
	if counter, ok := ctx.Value(counterKey{}).(*int); ok && !call.HeldBack && !isShared(ctx) {
		*counter++
	}
	if c.config.Observe != nil {
		c.config.Observe(call)
	}
}
