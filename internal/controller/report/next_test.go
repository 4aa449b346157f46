package report

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

func TestNext(t *testing.T) {
	const poll = 10 * time.Minute
	now := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	because := func(reason blocked.Reason) *blocked.Error { return &blocked.Error{Reason: reason} }
	for reason, c := range map[string]struct {
		args Visit
		// least is the wait after many such outcomes. Jitter adds up to a quarter.
		least time.Duration
		cause limits.Cause
	}{
		"a healthy object is polled":         {Visit{Proposed: poll}, poll, limits.Routine},
		"a rotation does not wait for polls": {Visit{Proposed: poll, RecheckAt: now.Add(time.Minute)}, time.Minute, limits.Timely},
		"an outage costs one call a poll":    {Visit{Blocked: because(blocked.Unavailable), Calls: 3}, 3 * poll, limits.Routine},
		"a busy stack is tried again soon":   {Visit{Blocked: because(blocked.Busy)}, maxCloseRetry, limits.Timely},
		"and so is a read that lags":         {Visit{Waiting: true, Proposed: poll}, maxCloseRetry, limits.Timely},
		"a token's end shortens the backoff": {Visit{Blocked: because(blocked.Unavailable), Rotates: true, Expiry: now.Add(2 * time.Minute)}, time.Minute, limits.Timely},
	} {
		c.args.Now, c.args.PollInterval = now, poll
		var b Backoff
		for range 20 {
			b.Next(c.args)
		}
		if wait, cause := b.Next(c.args); wait < c.least || wait > c.least*5/4 || cause != c.cause {
			t.Errorf("%s: got %s with cause %d", reason, wait, cause)
		}
	}
}

func TestJitterIsInProportion(t *testing.T) {
	for range 1000 {
		if wait := Jittered(10*time.Second, time.Now()); wait < 9500*time.Millisecond || wait > 10500*time.Millisecond {
			t.Fatalf("ten seconds became %s", wait)
		}
	}
}

func TestPollsFallDueInBatches(t *testing.T) {
	start, instants := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), map[time.Time]bool{}
	for i := range 6000 {
		now := start.Add(time.Duration(i) * 100 * time.Millisecond)
		instants[now.Add(Jittered(10*time.Minute, now))] = true
	}
	// The jitter adds five instants at either end of the interval.
	if len(instants) < 100 || len(instants) > 110 {
		t.Errorf("the polls of one interval fall due at %d instants, want 100 to 110", len(instants))
	}
}
