package schedule

import (
	"sync"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

func TestNext(t *testing.T) {
	const poll = 10 * time.Minute
	now := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	because := func(reason blocked.Reason) *blocked.Error { return &blocked.Error{Reason: reason} }
	for reason, c := range map[string]struct {
		args Outcome
		// least is the wait after many such outcomes. Jitter adds up to a quarter.
		least time.Duration
		cause Cause
	}{
		"a healthy object is polled":         {Outcome{Proposed: poll}, poll, Routine},
		"a rotation does not wait for polls": {Outcome{Proposed: poll, RecheckAt: now.Add(time.Minute)}, time.Minute, Timely},
		"an outage costs one call a poll":    {Outcome{Blocked: because(blocked.Unavailable), Calls: 3}, 3 * poll, Routine},
		"a busy stack is tried again soon":   {Outcome{Blocked: because(blocked.Busy)}, maxCloseRetry, Timely},
		"and so is a read that lags":         {Outcome{Waiting: true, Proposed: poll}, maxCloseRetry, Timely},
		"a token's end shortens the backoff": {Outcome{Blocked: because(blocked.Unavailable), Rotates: true, Expiry: now.Add(2 * time.Minute)}, time.Minute, Timely},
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
		if wait := Jittered(10 * time.Second); wait < 9500*time.Millisecond || wait > 10500*time.Millisecond {
			t.Fatalf("ten seconds became %s", wait)
		}
	}
}

func TestAMarkKeepsTheGreatestCause(t *testing.T) {
	for range 200 {
		var mark Mark
		var handlers sync.WaitGroup
		for _, why := range []Cause{Timely, Changed, Routine} {
			handlers.Go(func() { mark.Raise(why) })
		}
		handlers.Wait()
		if first, second := mark.Take(), mark.Take(); first != Changed || second != Routine {
			t.Fatalf("took %d, and then %d", first, second)
		}
	}
}
