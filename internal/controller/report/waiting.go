package report

import (
	"cmp"
	"slices"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

const (
	// A poll may wait this many poll intervals before that is reported.
	unreadPolls = 5
	// shortestPollPatience outlasts a usual Retry-After, however short the poll interval is.
	shortestPollPatience = 30 * time.Second
	writePatience        = 10 * time.Second
)

// A Wait is why an object has not been served, although nothing is wrong with it.
// Waiting is not failing, so for a while it leaves the object's status and events as they are.
type Wait struct {
	// Obstacle is empty if the object waits only for a place.
	Obstacle     limits.Wait
	Cause        limits.Cause
	Since, Now   time.Time
	PollInterval time.Duration
	Outlook      mr.Outlook
}

// reportAt returns when the wait is to be reported, or zero for never.
func (w Wait) reportAt() time.Time {
	o, isHeld := w.Outlook, !w.Obstacle.HeldUntil.IsZero()
	switch {
	case w.Cause >= limits.Changed && isHeld:
		return w.Since
	case w.Cause == limits.Rotating && !o.Requested && o.Expiry.After(o.DueAt) && o.IsDue(w.Now):
		return slices.MaxFunc([]time.Time{o.LateAt(), w.Since.Add(writePatience)}, time.Time.Compare)
	case w.Cause >= limits.Changed:
		return w.Since.Add(writePatience)
	case o.IsDue(w.Now) && !isHeld:
		// A fleet that shares an upgrade window is meant to queue.
		return time.Time{}
	default:
		return w.Since.Add(max(unreadPolls*w.PollInterval, shortestPollPatience))
	}
}

// IsUnseen is false once the wait is to be reported, and for a token that must not stay Ready.
func (w Wait) IsUnseen() bool {
	at := mr.Earliest(w.reportAt(), w.Outlook.Expiry)
	return at.IsZero() || w.Now.Before(at)
}

// NoticeAt returns when the object next needs a turn, even if it can make no call. That is zero for never.
func (w Wait) NoticeAt(hasClaim bool) time.Time {
	o := w.Outlook
	// What falls due goes ahead of the polls from then on.
	times := []time.Time{w.reportAt(), o.DueAt, o.Expiry}
	if w.Cause >= limits.Changed || !o.Expiry.IsZero() && o.Expiry.Before(w.Since.Add(writePatience)) {
		// By then a 429 may have come, or the token may be found to have expired.
		times = append(times, w.Since.Add(writePatience))
	}
	if left := o.Expiry.Sub(w.Now); hasClaim && o.Rotates {
		// A staged successor can be published without a call, which must happen while its predecessor works.
		times = append(times, w.Now.Add(time.Minute), w.Now.Add(min(left, max(left/2, time.Second))))
	}
	return mr.Earliest(slices.DeleteFunc(times, func(t time.Time) bool { return !t.After(w.Now) })...)
}

// Retry returns when an object whose call was refused joins the line again, where the queue holds it for as long as is needed.
func (w Wait) Retry(retryAfter time.Duration) time.Duration {
	if w.Obstacle.Until.IsZero() && w.Outlook.Expiry.IsZero() && !w.IsUnseen() {
		// The hold is on another class of calls, which the queue does not ask about. Each try would spend the calls before the refused one.
		return max(retryAfter, firstRetry)
	}
	return max(min(retryAfter, w.Now.Sub(w.Since)/4, time.Minute), firstRetry)
}

// Failure words the wait. The origin names the provider config. A call that was refused is given as it was explained, or else is nil.
func (w Wait) Failure(refusal *blocked.Error, origin string) *blocked.Error {
	switch held := w.Obstacle.HeldUntil; {
	case !held.IsZero():
		failure := blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token of %s. The provider waits as long as it asks.", origin)
		if failure.RetryAfter = w.Obstacle.Until.Sub(w.Now); held.Sub(w.Now) > time.Minute {
			// A shorter wait would only make the message change with every 429.
			failure.Message += " That is until " + timestamp(held) + "."
		}
		return failure
	case !w.Obstacle.Until.IsZero():
		return blocked.Errorf(blocked.Throttled,
			"the object is waiting for its turn in Grafana Cloud's hourly quota for policies and tokens, a part of which is kept for rotations. If that lasts, split the objects of %s among several tokens.", origin)
	default:
		return cmp.Or(refusal, blocked.Errorf(blocked.Throttled,
			"the object is waiting for its turn to use the token of %s. If that lasts, lengthen --poll, or split the objects among several tokens.", origin))
	}
}
