package cloudapi

import (
	"cmp"
	"strings"
	"sync"
	"time"
)

const (
	// defaultRetryAfter is how long to wait after a 429 that does not say how long.
	defaultRetryAfter = 5 * time.Second
	// These bound the time between a 429 and an early try for a token that would expire.
	shortestEarlyTry, longestEarlyTry = 30 * time.Second, 10 * time.Minute
)

// A limit is a group of endpoints that share one rate limit.
type limit string

const (
	policyLimit limit = "policies"
	memberLimit limit = "members"
	stackLimit  limit = "stacks"
)

func (r route) limit() limit {
	switch {
	case strings.HasPrefix(r.pattern, "/v1/accesspolicies"), strings.HasPrefix(r.pattern, "/v1/tokens"):
		return policyLimit
	case strings.HasPrefix(r.pattern, "/orgs"):
		return memberLimit
	default:
		return stackLimit
	}
}

// A throttle remembers each 429. Until its Retry-After has passed, the calls
// under the same limit fail without being sent, because they would get a 429 too.
type throttle struct {
	mu    sync.Mutex
	holds map[limit]hold
}

// A hold starts with the last 429, and ends when the longest Retry-After has passed.
type hold struct{ since, until time.Time }

// endFor returns when a call may be sent that is to replace a token with that expiry, which can be zero.
// A Retry-After can be wrong, so a token that would hardly outlive it is worth a few early tries.
func (h hold) endFor(expiry time.Time) time.Time {
	if expiry.IsZero() || expiry.After(h.until.Add(longestEarlyTry)) {
		return h.until
	}
	pause := longestEarlyTry
	if left := expiry.Sub(h.since); left > 0 {
		pause = min(pause, max(left/2, shortestEarlyTry))
	}
	return h.since.Add(min(pause, h.until.Sub(h.since)))
}

// admit returns nil if a call may be sent, and otherwise an error that says how long to wait.
func (t *throttle) admit(l limit, now, expiry time.Time) *Error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if wait := t.holds[l].endFor(expiry).Sub(now); wait > 0 {
		return &Error{Cause: Throttled, Message: "waiting for the rate limit", RetryAfter: wait, HeldUntil: t.holds[l].until}
	}
	return nil
}

// lift ends a hold that an early try has shown to be over. A call that was sent before the 429 shows nothing.
func (t *throttle) lift(l limit, sentAt time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if sentAt.After(t.holds[l].since) {
		delete(t.holds, l)
	}
}

// record starts or lengthens the hold if a call got a 429, and tells the failure how long to wait.
func (t *throttle) record(l limit, failure *Error, now, expiry time.Time) {
	if failure == nil || failure.Cause != Throttled {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	h := hold{since: now, until: now.Add(cmp.Or(failure.RetryAfter, defaultRetryAfter))}
	if earlier := t.holds[l].until; earlier.After(h.until) {
		h.until = earlier
	}
	t.holds[l] = h
	failure.RetryAfter, failure.HeldUntil = h.endFor(expiry).Sub(now), h.until
}
