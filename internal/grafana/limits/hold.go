package limits

import (
	"cmp"
	"time"
)

const (
	// defaultRetryAfter is how long to wait after a 429 that does not say how long.
	defaultRetryAfter = 5 * time.Second
	// These bound the time between a 429 and an early try for a token that would expire.
	shortestEarlyTry, longestEarlyTry = 30 * time.Second, 10 * time.Minute
)

// A hold starts with the last 429, and ends when the longest Retry-After has passed. It covers one class of calls.
type hold struct{ since, until time.Time }

func (h hold) renewed(now time.Time, retryAfter time.Duration) hold {
	if until := now.Add(cmp.Or(retryAfter, defaultRetryAfter)); until.After(h.until) {
		h.until = until
	}
	h.since = now
	return h
}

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
