package cloudsim

import (
	"net/http"
	"time"
)

const loadingRetryAfter = 10 * time.Second

// Pause stops or starts a stack's Grafana. While it is paused, the calls that
// are proxied to it get 503 Loading with Retry-After: 10, and have no effect.
// Pause panics if there is no such stack.
func (c *Cloud) Pause(stack string, paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mustStack(stack).paused = paused
}

// proxied hands a call to the Grafana of the stack that its path names.
func (c *Cloud) proxied(handle func(call, *stackRecord) reply) func(call) reply {
	return func(in call) reply {
		s, err := c.liveStack(in)
		if err != nil {
			return failure(err)
		}
		if !s.paused {
			return handle(in, s)
		}
		s.paused = !c.options.Assumptions.ProxiedCallsWakeStack
		return reply{err: &apiError{http.StatusServiceUnavailable, "Loading", "The instance is loading"}, retryAfter: loadingRetryAfter}
	}
}

// A grafanaMessage is Grafana's reply to a delete, and its error body.
type grafanaMessage struct {
	Message string `json:"message"`
}
