package report

import (
	"math/rand"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

const (
	firstRetry = time.Second
	// maxDoublings is as many as a Duration can hold.
	maxDoublings = 33
	// A stack is seldom busy for long, and reads soon catch up with a write.
	// So the first retries after either stay close together.
	closeRetries  = 30
	maxCloseRetry = 10 * time.Second
	// expiredRetry bounds the backoff of a rotating token that has expired.
	expiredRetry = time.Minute
)

// A Visit is how a reconcile ended.
type Visit struct {
	Now          time.Time
	PollInterval time.Duration
	// Calls counts the object's own requests to Grafana Cloud.
	Calls   int
	Blocked *blocked.Error
	// Failed is true for Synced=False, which Crossplane's own errors cause too.
	Failed bool
	// Waiting is true while reads have yet to show a write.
	Waiting bool
	// Proposed is Crossplane's wait. Zero asks for the queue's own backoff.
	Proposed time.Duration
	// RecheckAt is when something falls due, and Expiry is when the object's token ends. Either can be zero.
	RecheckAt, Expiry time.Time
	// Rotates is true if the provider can replace that token.
	Rotates bool
}

// A Backoff is what scheduling remembers of one object.
type Backoff struct {
	failures int
	// pause is the wait that followed the last failure.
	pause time.Duration
}

// Next returns the wait before the next reconcile. Zero leaves it to the queue's own backoff.
func (b *Backoff) Next(o Visit) (time.Duration, limits.Cause) {
	wait, why := b.regular(o)
	if wait == 0 {
		// Crossplane comes back at once after a create or a delete, and after its own errors.
		if !o.Failed {
			why = limits.Timely
		}
		return 0, why
	}
	if deadline := o.deadline(wait); deadline < wait {
		wait, why = deadline, limits.Timely
	}
	if b.pause = 0; o.Blocked != nil || o.Waiting {
		b.pause = wait
	}
	return wait, why
}

// regular backs off until a failing object costs what a healthy one does: one call a poll.
func (b *Backoff) regular(o Visit) (time.Duration, limits.Cause) {
	if o.Blocked == nil && !o.Waiting && (!o.Failed || o.Calls == 0) {
		b.failures = 0
		return o.Proposed, limits.Routine
	}
	b.failures++
	limit, why := o.PollInterval*time.Duration(max(o.Calls, 1)), limits.Routine
	var asked time.Duration
	if o.Blocked != nil {
		if o.Blocked.Reason.Stalled() {
			// An edit wakes the object at once.
			return stretched(limit, 0.05), limits.Routine
		}
		asked = o.Blocked.RetryAfter
	}
	if passesSoon := o.Waiting || o.Blocked != nil && o.Blocked.Reason == blocked.Busy; passesSoon && b.failures <= closeRetries {
		limit, why = min(limit, maxCloseRetry), limits.Timely
	}
	doubled := firstRetry << min(b.failures-1, maxDoublings)
	// Jitter keeps the objects of one stack from coming back together.
	return asked + stretched(min(doubled, limit), 0.25), why
}

// deadline shortens a wait for whatever cannot wait that long.
func (o Visit) deadline(wait time.Duration) time.Duration {
	if !o.RecheckAt.IsZero() {
		wait = min(wait, max(o.RecheckAt.Sub(o.Now), time.Millisecond))
	}
	left := o.Expiry.Sub(o.Now)
	if left > 0 {
		wait = min(wait, left)
	}
	switch {
	case o.Expiry.IsZero(), !o.Rotates, o.Blocked == nil, o.Blocked.Reason.Stalled():
		return wait
	case left > 0:
		// The nearer a token is to its end, the less a backoff may cost.
		return min(wait, max(left/2, firstRetry, o.Blocked.RetryAfter))
	case o.Blocked.Reason == blocked.Unavailable:
		return min(wait, max(expiredRetry, o.Blocked.RetryAfter))
	default:
		return wait
	}
}

// ListAge returns how old a shared list may be that answers a poll. That is
// 90% of the poll interval. Polls vary by 5%, so drift is seen by the second
// poll at the latest.
func (b *Backoff) ListAge(pollInterval time.Duration) time.Duration {
	if b.pause > 0 {
		// A retry must not get the very answer that it is retrying.
		pollInterval = min(pollInterval, b.pause)
	}
	return pollInterval * 9 / 10
}

// Jittered varies a poll interval by up to 5% either way, which spreads a fleet's polls out. They fall due at a
// hundred instants in each interval, in batches, since waking the process costs more than an idle poll does.
func Jittered(pollInterval time.Duration, now time.Time) time.Duration {
	percent := pollInterval / 100
	due := now.Add(stretched(pollInterval, 0.09) - 4*percent)
	return due.Truncate(percent).Sub(now)
}

// stretched uses math/rand and not its successor, whose source the simulation could not seed.
func stretched(d time.Duration, atMost float64) time.Duration {
	return d + time.Duration(rand.Float64()*atMost*float64(d)) //nolint:gosec // Jitter is no secret.
}
