package cloudsim

import (
	"net/http"
	"time"
)

const loadingRetryAfter = 10 * time.Second

// Sleep stops or starts a stack's Grafana, while the stack's status stays as it
// is. Meanwhile the calls that are proxied to it get 503 Loading with
// Retry-After: 10, and have no effect. Sleep panics if there is no such stack.
func (c *Cloud) Sleep(stack string, asleep bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mustStack(stack).asleep = asleep
}

// Pause gives a stack the status "paused", or takes it away. Meanwhile the
// calls below the stack get 409. Pause panics if there is no such stack.
func (c *Cloud) Pause(stack string, paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.mustStack(stack).paused = paused
}

// runningStack is liveStack for the calls below a stack.
func (c *Cloud) runningStack(in call) (*stackRecord, *apiError) {
	s, err := c.liveStack(in)
	if err == nil && s.paused {
		return nil, c.pausedError()
	}
	return s, err
}

// stackToRead is runningStack for the reads that grafana.com may answer by itself.
func (c *Cloud) stackToRead(in call) (*stackRecord, *apiError) {
	if c.options.Assumptions.PausedStackAnswersReads {
		return c.liveStack(in)
	}
	return c.runningStack(in)
}

// pausedError does not name the pause, since nobody has recorded the real body.
func (c *Cloud) pausedError() *apiError {
	const message = "The instance cannot serve this request"
	if c.options.Assumptions.PausedIsInvalidArgument {
		return invalidArgument(message)
	}
	return conflict(message)
}

// proxied hands a call to the Grafana of the stack that its path names.
func (c *Cloud) proxied(handle func(call, *stackRecord) reply) func(call) reply {
	return func(in call) reply {
		s, err := c.runningStack(in)
		if err != nil {
			return failure(err)
		}
		if !s.asleep {
			return handle(in, s)
		}
		s.asleep = !c.options.Assumptions.ProxiedCallsWakeStack
		if c.options.Assumptions.SleepingStackIsNotFound {
			return failure(notFound("Unknown instance"))
		}
		return reply{err: &apiError{http.StatusServiceUnavailable, "Loading", "The instance is loading"}, retryAfter: loadingRetryAfter}
	}
}

func refusePatch(call) reply {
	return failure(&apiError{http.StatusMethodNotAllowed, "MethodNotAllowed", "PATCH is not allowed"})
}

// A grafanaMessage is Grafana's reply to a delete, and its error body.
type grafanaMessage struct {
	Message string `json:"message"`
}
