package cloudsim

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// A Fault disturbs the requests that it matches. Unless it sets Status, Body
// or Drop, the request is handled as usual.
type Fault struct {
	// Method and Path are unanchored regular expressions; empty matches any.
	// Path is matched against Request.Path.
	Method, Path string
	// Times is how many requests are disturbed; 0 means until cleared.
	Times int
	// Status replaces the reply's. It defaults to 200 when only Body is set.
	Status int
	// Body replaces the reply's. It defaults to an error that fits Status.
	Body string
	// Header is added to the reply.
	Header http.Header
	// AfterHandling lets the request take effect before the fault strikes.
	AfterHandling bool
	// Drop closes the connection without a reply.
	Drop bool
	// Truncate closes the connection halfway through the reply's body.
	Truncate bool
	// Delay holds the request, or less if the client goes away.
	Delay time.Duration
	// Hook is called when the fault strikes, before Delay. It may call the Cloud.
	Hook func()
}

// Inject adds a fault, and returns a function that removes it. A request gets
// only the oldest fault that matches. Inject panics on a malformed pattern.
func (c *Cloud) Inject(fault Fault) (remove func()) {
	armed := &armedFault{Fault: fault, method: regexp.MustCompile(fault.Method), path: regexp.MustCompile(fault.Path)}
	c.faults.mu.Lock()
	defer c.faults.mu.Unlock()
	c.faults.armed = append(c.faults.armed, armed)
	return func() {
		c.faults.mu.Lock()
		defer c.faults.mu.Unlock()
		c.faults.armed = slices.DeleteFunc(c.faults.armed, func(f *armedFault) bool { return f == armed })
	}
}

type armedFault struct {
	Fault
	method, path *regexp.Regexp
	strikes      int
}

type faultList struct {
	mu    sync.Mutex
	armed []*armedFault
}

// take returns the fault for a request, or the zero Fault, which does nothing.
func (l *faultList) take(request Request) Fault {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, f := range l.armed {
		if !f.method.MatchString(request.Method) || !f.path.MatchString(request.Path) {
			continue
		}
		f.strikes++
		if f.strikes == f.Times {
			l.armed = slices.Delete(l.armed, i, i+1)
		}
		return f.Fault
	}
	return Fault{}
}

func (f Fault) replacesReply() bool {
	return f.Status != 0 || f.Body != "" || f.Drop
}

func (f Fault) strike(ctx context.Context) {
	if f.Hook != nil {
		f.Hook()
	}
	sleep(ctx, f.Delay)
}

func (f Fault) response(path string, serial int, assume Assumptions) response {
	status := cmp.Or(f.Status, http.StatusOK)
	fromGateway := status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
	switch {
	case f.Body != "" || status == http.StatusNoContent:
		return response{status: status, body: f.Body}
	case fromGateway && assume.GatewayErrorsAreHTML:
		return response{status: status, body: htmlPage(status)}
	}
	code := strings.ReplaceAll(http.StatusText(status), " ", "")
	if status == http.StatusUnauthorized {
		code = "InvalidCredentials"
	}
	return failure(&apiError{status, code, http.StatusText(status)}).render(path, serial)
}
