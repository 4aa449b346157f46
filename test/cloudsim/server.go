package cloudsim

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const maxBodyBytes = 1 << 20

// ServeHTTP answers one API request. The request is in the log before the
// client sees any of the reply.
func (c *Cloud) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if other := c.otherOrgOf(r.Header); other != nil {
		other.ServeHTTP(w, r)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil {
		http.Error(w, "cannot read the request body", http.StatusBadRequest)
		return
	}
	path, underAPI := strings.CutPrefix(r.URL.EscapedPath(), "/api/")
	if underAPI {
		path = "/" + path
	}
	underAPI = underAPI || isOtherService(path)
	request := Request{Time: c.Now(), Method: r.Method, Path: path, Query: r.URL.RawQuery, Header: r.Header.Clone(), Body: string(body)}
	serial := c.log.count()

	// A wrong base URL reaches the web site, whose 404 is not the API's.
	out := response{status: http.StatusNotFound, body: htmlPage(http.StatusNotFound)}
	var fault Fault
	if underAPI {
		fault = c.faults.take(request)
		out = c.answer(r.Context(), request, serial, fault)
	}

	sent := out.body
	switch {
	case fault.Drop:
		out, sent = response{}, ""
	case fault.Truncate:
		sent = sent[:len(sent)/2]
	}
	request.Status, request.Reply = out.status, sent
	request.Injected = fault.replacesReply() || fault.Truncate
	c.log.add(request)

	if fault.Drop {
		panic(http.ErrAbortHandler)
	}
	writeHeader(w, out, fault.Header)
	// Sending less than Content-Length makes the server close the connection.
	// An error here means that the client has gone, so there is nobody to tell.
	_, _ = io.WriteString(w, sent)
}

func (c *Cloud) answer(ctx context.Context, request Request, serial int, fault Fault) response {
	injected := func() response {
		return fault.response(request.Path, serial, c.options.Assumptions)
	}
	if fault.replacesReply() && !fault.AfterHandling {
		sleep(ctx, c.options.Latency)
		fault.strike(ctx)
		return injected()
	}

	handle, finish := c.begin(request)
	defer finish()
	sleep(ctx, c.options.Latency)
	if !fault.AfterHandling {
		fault.strike(ctx)
	}
	out := handle().render(request.Path, serial)
	if fault.AfterHandling {
		fault.strike(ctx)
	}
	if fault.replacesReply() {
		return injected()
	}
	return out
}

// begin admits a request. An exclusive one occupies its stack from here until
// finish, so that Latency and Delay widen the window in which writes collide.
func (c *Cloud) begin(request Request) (handle func() reply, finish func()) {
	refuse := func(err *apiError) (func() reply, func()) {
		return func() reply { return failure(err) }, func() {}
	}
	in, found := c.resolve(request)
	if !found {
		return refuse(notFound("No such endpoint"))
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if wait := c.overCeiling(in.header); wait > 0 {
		return func() reply { return tooManyRequests(wait) }, func() {}
	}
	if err := c.admit(in); err != nil {
		return refuse(err)
	}
	handle = func() reply {
		if request.Method == http.MethodGet {
			return c.withNullLists(c.read(in))
		}
		c.lockForChange()
		defer c.mu.Unlock()
		return in.route.handle(in)
	}
	if !in.route.exclusive {
		return handle, func() {}
	}
	s, err := c.unlessBusy(c.runningStack(in))
	if err != nil {
		return refuse(err)
	}
	s.occupied = true
	return handle, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		s.occupied = false
	}
}

func writeHeader(w http.ResponseWriter, out response, extra http.Header) {
	contentType := "text/html"
	if json.Valid([]byte(out.body)) {
		contentType = "application/json"
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(out.body)))
	if out.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(out.retryAfter.Seconds()))))
	}
	for name, values := range extra {
		w.Header()[http.CanonicalHeaderKey(name)] = values
	}
	w.WriteHeader(out.status)
}

func htmlPage(status int) string {
	return "<html><body><h1>" + http.StatusText(status) + "</h1></body></html>"
}

func sleep(ctx context.Context, d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
