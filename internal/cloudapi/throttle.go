package cloudapi

import (
	"strings"
	"sync"
	"time"
)

// defaultRetryAfter is how long to wait after a 429 that does not say how long.
const defaultRetryAfter = 5 * time.Second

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
	until map[limit]time.Time
}

// admit returns nil if a call may be sent, and otherwise an error that says how long to wait.
func (t *throttle) admit(l limit, now time.Time) *Error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if wait := t.until[l].Sub(now); wait > 0 {
		return &Error{Cause: Throttled, Message: "waiting for the rate limit", RetryAfter: wait}
	}
	return nil
}

// record starts or lengthens the wait if a call got a 429. It fills in the
// failure's RetryAfter if the reply had none.
func (t *throttle) record(l limit, failure *Error, now time.Time) {
	if failure == nil || failure.Cause != Throttled {
		return
	}
	if failure.RetryAfter == 0 {
		failure.RetryAfter = defaultRetryAfter
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if until := now.Add(failure.RetryAfter); until.After(t.until[l]) {
		t.until[l] = until
	}
}
