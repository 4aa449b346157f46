package limits

import (
	"maps"
	"net/http"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// DefaultPace and the usualLimit of Grafana Cloud are in calls a second.
const DefaultPace, usualLimit = 5, 6

// Grafana Cloud allows 600 calls an hour about policies and tokens.
const (
	// admissible leaves room for the work that has begun in every place when it is reached.
	admissible = 540
	// Rotations can be sure of a few calls, since one can be requested at any time, and of more as they fall due.
	// They never get all, so that a long backlog does not stop every edit.
	leastForRotations, mostForRotations = 60, 480
	callsPerRotation                    = 4
	// Lists that answer polls are read again at most this often, however short --poll is.
	refreshesPerHour, refreshBurst = 300, 100
)

// A quota shares the calls of an hour out between rotations and all other work.
type quota struct {
	// window is an hour. For a credential that is allowed more than the usual limit, it shrinks in proportion to the default pace.
	// It is zero without a pace.
	window time.Duration
	// rotations and others hold the times of the calls in the last window, oldest first.
	rotations, others []time.Time
	// dueSoon holds, for each token that falls due within a window, when that was last noted.
	// It is nil until the credential is known to rotate any. Until then nothing needs protecting, and only the API sets a limit.
	dueSoon   map[string]time.Time
	refreshes *rate.Limiter
}

func newQuota(perSecond float64) *quota {
	q := &quota{refreshes: rate.NewLimiter(rate.Every(time.Hour/refreshesPerHour), refreshBurst)}
	if perSecond > usualLimit {
		q.window = time.Duration(float64(time.Hour) * DefaultPace / perSecond)
	} else if perSecond > 0 {
		q.window = time.Hour
	}
	return q
}

func (q *quota) expect(token string, due, now time.Time) {
	if q.dueSoon == nil {
		q.dueSoon = map[string]time.Time{}
	}
	if delete(q.dueSoon, token); due.Sub(now) < q.window {
		q.dueSoon[token] = now
	}
}

// opensAt is zero if work of that cause may begin now. Otherwise it says when to ask again.
func (q *quota) opensAt(cause Cause, now time.Time) time.Time {
	q.forget(now)
	own, share := q.rotations, mostForRotations
	if cause != Rotating {
		own, share = q.others, admissible-min(max(callsPerRotation*len(q.dueSoon), leastForRotations), mostForRotations)
	}
	switch {
	case q.dueSoon == nil:
		return time.Time{}
	case len(own) >= share:
		return own[0].Add(q.window)
	case len(q.rotations)+len(q.others) >= admissible:
		return slices.MinFunc(slices.Concat(q.rotations, q.others), time.Time.Compare).Add(q.window)
	default:
		return time.Time{}
	}
}

// allowsRefresh never stops a list between two pages.
func (q *quota) allowsRefresh(hasBegun bool, now time.Time) bool {
	return (hasBegun || q.refreshes.TokensAt(now) >= 1) && q.refreshes.ReserveN(now, 1).OK()
}

func (q *quota) spend(cause Cause, method string, now time.Time) {
	switch q.forget(now); {
	case cause != Rotating:
		q.others = append(q.others, now)
	case method == http.MethodPost:
		// A mint also books the call that is to publish its token, so that each rotation that starts can finish.
		q.rotations = append(q.rotations, now, now)
	default:
		q.rotations = append(q.rotations, now)
	}
}

// forget drops what has left the window.
func (q *quota) forget(now time.Time) {
	isOld := func(at time.Time) bool { return now.Sub(at) >= q.window }
	q.rotations, q.others = slices.DeleteFunc(q.rotations, isOld), slices.DeleteFunc(q.others, isOld)
	maps.DeleteFunc(q.dueSoon, func(_ string, noted time.Time) bool { return isOld(noted) })
}
