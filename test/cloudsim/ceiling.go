package cloudsim

import (
	"net/http"
	"slices"
	"time"
)

// Live users saw a Retry-After of 8 to 10 seconds.
const (
	shortestRetryAfter = 8 * time.Second
	retryAfterSteps    = 3
)

// A pace is one bearer token's recent use of the API.
type pace struct {
	// admitted holds the times of the calls that were let through in the last second.
	admitted    []time.Time
	refusals    int
	lockedUntil time.Time
}

// overCeiling counts a call, or returns how long the caller is told to wait.
// No second may hold more than the ceiling, which is the strictest way to read it.
func (c *Cloud) overCeiling(header http.Header) time.Duration {
	if c.options.RequestsPerSecond == 0 {
		return 0
	}
	now, caller := c.Now(), header.Get("Authorization")
	p := c.paces[caller]
	defer func() { c.paces[caller] = p }()

	if now.Before(p.lockedUntil) {
		return p.lockedUntil.Sub(now)
	}
	p.admitted = slices.DeleteFunc(p.admitted, func(t time.Time) bool { return now.Sub(t) >= time.Second })
	if len(p.admitted) < c.options.RequestsPerSecond {
		p.admitted = append(p.admitted, now)
		return 0
	}
	wait := shortestRetryAfter + time.Duration(p.refusals%retryAfterSteps)*time.Second
	if p.refusals++; c.options.Assumptions.RefusalLocksTokenOut {
		p.lockedUntil = now.Add(wait)
	}
	return wait
}

func tooManyRequests(wait time.Duration) reply {
	return reply{err: &apiError{http.StatusTooManyRequests, "TooManyRequests", "Rate limit exceeded"}, retryAfter: wait}
}
