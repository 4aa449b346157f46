package cloudapi

import (
	"context"
	"time"
)

type startBeforeKey struct{}

// StartBefore returns a context whose calls are not sent from that time on.
// Unlike a deadline, it lets a call that has started finish. A zero time sets no limit.
func StartBefore(ctx context.Context, limit time.Time) context.Context {
	return context.WithValue(ctx, startBeforeKey{}, limit)
}

func isTooLate(ctx context.Context, now time.Time) bool {
	limit, _ := ctx.Value(startBeforeKey{}).(time.Time)
	return !limit.IsZero() && !now.Before(limit)
}
