package cloudapi

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"time"
)

// Limits on one call.
const (
	DefaultTimeout = 30 * time.Second
	MaxReplyBytes  = 8 << 20
)

// A Network sends a Client's calls. Another transport can stand in front of it,
// whose waits then count neither as latency nor against the timeout.
type Network struct {
	// Transport is nil for the real one.
	Transport http.RoundTripper
	// Timeout limits one call. Zero means DefaultTimeout.
	Timeout time.Duration
	// Now is the clock of StartBefore.
	Now func() time.Time
	// Observe is told of every call. It may be nil.
	Observe func(Call)
}

// A Call describes one request. It holds nothing that a user typed, so its fields are safe to use as the labels of a metric.
type Call struct {
	Method string
	// Route is the path's pattern, such as /instances/{}/plugins.
	Route string
	// Status is the HTTP status, or zero if no complete reply came.
	Status   int
	Duration time.Duration
}

var errTooLate = errors.New("the time for this call passed while it waited")

var transport = func() http.RoundTripper {
	t := http.DefaultTransport.(*http.Transport).Clone()
	// Every worker talks to the same host.
	t.MaxIdleConnsPerHost = t.MaxIdleConns
	return t
}()

// RoundTrip implements http.RoundTripper. The reply's body has been read already.
func (n Network) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	if limit, _ := ctx.Value(startBeforeKey{}).(time.Time); !limit.IsZero() && !n.Now().Before(limit) {
		return nil, errTooLate
	}
	call, started := Call{Method: request.Method}, time.Now()
	call.Route, _ = ctx.Value(routeKey{}).(string)
	response, reply, err := n.exchange(request)
	if call.Duration = time.Since(started); err == nil {
		call.Status = response.StatusCode
	}
	tellWitness(request, call.Status, reply)
	if n.Observe != nil {
		n.Observe(call)
	}
	return response, err
}

func (n Network) exchange(request *http.Request) (_ *http.Response, body []byte, _ error) {
	response, err := (&http.Client{
		Transport: cmp.Or(n.Transport, transport),
		Timeout:   cmp.Or(n.Timeout, DefaultTimeout),
		// A followed redirect turns a POST into a GET, and can take the token elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}).Do(request) //nolint:gosec // The provider config is meant to choose the endpoint.
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close() //nolint:errcheck // The reply has been read by then.
	if body, err = io.ReadAll(http.MaxBytesReader(nil, response.Body, MaxReplyBytes)); err != nil {
		return nil, nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, body, nil
}
