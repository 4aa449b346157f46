package livecheck

import (
	"context"
	"time"
)

// A Clock does all of a run's waiting, so that tests can skip it.
type Clock interface {
	Now() time.Time
	// Sleep returns early if the context ends.
	Sleep(ctx context.Context, d time.Duration)
}

// WallClock is real time.
type WallClock struct{}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// Sleep implements Clock.
func (WallClock) Sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
