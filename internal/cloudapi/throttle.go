package cloudapi

import (
	"strings"
	"sync"
	"time"
)

// defaultThrottle is the wait after a 429 that names none.
const defaultThrottle = 5 * time.Second

// A limit is a group of endpoints that are throttled together.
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

// throttle makes one 429 hold back every call that would get the same.
type throttle struct {
	mu    sync.Mutex
	until map[limit]time.Time
}

func (t *throttle) admit(l limit, now time.Time) *Error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if wait := t.until[l].Sub(now); wait > 0 {
		return &Error{Cause: Throttled, Message: "waiting for the rate limit", RetryAfter: wait}
	}
	return nil
}

func (t *throttle) record(l limit, failure *Error, now time.Time) {
	if failure == nil || failure.Cause != Throttled {
		return
	}
	if failure.RetryAfter == 0 {
		failure.RetryAfter = defaultThrottle
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if until := now.Add(failure.RetryAfter); until.After(t.until[l]) {
		t.until[l] = until
	}
}
