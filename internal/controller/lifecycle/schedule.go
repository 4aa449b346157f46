package lifecycle

import (
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

const (
	firstRetry = time.Second
	// A stack is seldom busy for long, so the first retries stay close together.
	busyRetries  = 30
	maxBusyRetry = 10 * time.Second
	// expiredRetry bounds the backoff of a rotating token that has expired.
	expiredRetry = time.Minute
)

// schedule decides when the object is reconciled next, and ahead of what.
func (r *Reconciler) schedule(p *pass, result reconcile.Result) (reconcile.Result, cause) {
	now, why := r.options.Now(), routine
	switch {
	case p.blocked == nil && p.failed && p.calls > 0:
		// Crossplane would retry its own error every minute, and each time after our calls.
		p.history.failures++
		result = reconcile.Result{RequeueAfter: doubled(firstRetry, p.history.failures-1, r.options.PollInterval*time.Duration(p.calls))}
	case p.blocked == nil:
		p.history.failures = 0
		p.history.forgetOldContest(now)
	default:
		p.history.failures++
		result = reconcile.Result{RequeueAfter: r.backoff(p)}
		if p.blocked.Reason == blocked.Busy && p.history.failures <= busyRetries {
			why = timely
		}
	}
	if result.RequeueAfter == 0 {
		// Crossplane comes back at once after a create or a delete, and after its own errors.
		if !p.failed {
			why = timely
		}
		return result, why
	}
	if next := r.soonest(p, result.RequeueAfter, now); next < result.RequeueAfter {
		result.RequeueAfter, why = next, timely
	}
	if p.history.pause = 0; p.blocked != nil {
		p.history.pause = result.RequeueAfter
	}
	return result, why
}

// backoff ends at the cost of a healthy object: one call a poll.
func (r *Reconciler) backoff(p *pass) time.Duration {
	limit := r.options.PollInterval * time.Duration(max(p.calls, 1))
	if p.blocked.Reason.Stalled() {
		// An edit wakes the object at once.
		return wait.Jitter(limit, 0.05)
	}
	if p.blocked.Reason == blocked.Busy && p.history.failures <= busyRetries {
		limit = min(limit, maxBusyRetry)
	}
	// Jitter keeps the objects of one stack from coming back together.
	return p.blocked.RetryAfter + wait.Jitter(doubled(firstRetry, p.history.failures-1, limit), 0.25)
}

// soonest brings the next reconcile forward to whatever cannot wait for it.
func (r *Reconciler) soonest(p *pass, next time.Duration, now time.Time) time.Duration {
	if !p.recheckAt.IsZero() {
		next = min(next, max(p.recheckAt.Sub(now), time.Millisecond))
	}
	if refusal := p.history.refusal; refusal != nil && refusal.until.After(now) {
		next = min(next, refusal.until.Sub(now))
	}
	left := p.expiry.Sub(now)
	if left > 0 {
		next = min(next, left)
	}
	if p.expiry.IsZero() || p.blocked == nil || p.blocked.Reason.Stalled() || r.behaviour.Token.Rotation == nil {
		return next
	}
	// The nearer a token is to its end, the less a backoff may cost.
	if left > 0 {
		return min(next, max(left/2, firstRetry, p.blocked.RetryAfter))
	}
	if p.blocked.Reason == blocked.Unavailable {
		return min(next, max(expiredRetry, p.blocked.RetryAfter))
	}
	return next
}

// sharedReadAge is how old a list may be that answers for this object, or zero
// if it must be read directly. With 0.9 polls, and 5% of jitter, drift shows within two.
func (r *Reconciler) sharedReadAge(p *pass) time.Duration {
	age := r.options.PollInterval
	if p.history.pause > 0 {
		// A retry must not get the very answer that it is retrying.
		age = min(age, p.history.pause)
	}
	return age * 9 / 10
}

func doubled(start time.Duration, times int, limit time.Duration) time.Duration {
	for ; times > 0 && start < limit; times-- {
		start *= 2
	}
	return min(start, limit)
}
