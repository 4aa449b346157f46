// Package limits keeps the calls of one credential within what Grafana Cloud allows.
//
// A Limiter is the credential's transport. It blocks a call for the pace alone. A call
// that would have to wait for longer, for a Retry-After or for the hourly quota, is
// answered with a 429 at once. The queue asks beforehand, so that is rare.
package limits

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// A Cause is why an object is reconciled. A greater one goes first.
type Cause int

// The causes of a reconcile.
const (
	// Routine is a poll or a retry.
	Routine Cause = iota
	// Timely is work that should not wait for polls, such as the read that follows a write.
	Timely
	// Changed is an edit to the object, or its deletion.
	Changed
	// Rotating is a token whose successor is due.
	Rotating
)

// A Caller is the reconcile on whose behalf calls are made. Its calls must not overlap.
type Caller struct {
	Cause Cause
	// Expiry is that of the token which the reconcile is to replace. It is zero unless a rotation is due.
	Expiry time.Time
	// Admitted is true once the quota has let the work begin. It is then never cut short, which would waste its calls.
	Admitted bool
}

type callerKey struct{}

// WithCaller returns a context whose calls are the caller's. Any other call counts as a poll.
func WithCaller(ctx context.Context, caller *Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// A Wait says why calls cannot be made for now. The zero value means that they can.
type Wait struct {
	// Until is when to ask again.
	Until time.Time
	// HeldUntil is when the API's Retry-After ends. It is zero if the wait is for the hourly quota.
	HeldUntil time.Time
}

// Options configure a Limiter.
type Options struct {
	// PerSecond is the pace. Zero means no limit.
	PerSecond float64
	// Now is the clock of the long waits. The pace follows the real one.
	Now func() time.Time
	// Throttled, unless it is nil, is told of each 429, and of each call that is held back after one.
	Throttled func(class cloudapi.Class, heldBack bool)
}

// A Limiter is safe for concurrent use.
type Limiter struct {
	next    http.RoundTripper
	options Options
	pace    *pace

	// mu guards the fields below.
	mu    sync.Mutex
	holds map[cloudapi.Class]hold
	quota *quota
}

// New returns a limiter that passes calls on to next.
func New(next http.RoundTripper, o Options) *Limiter {
	if o.Throttled == nil {
		o.Throttled = func(cloudapi.Class, bool) {}
	}
	return &Limiter{next: next, options: o, pace: newPace(o.PerSecond), holds: map[cloudapi.Class]hold{}, quota: newQuota(o.PerSecond)}
}

// Obstacle returns what the caller's next call of that class would have to wait for.
func (l *Limiter) Obstacle(class cloudapi.Class, caller Caller) Wait {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, held := l.options.Now(), l.holds[class]
	if until := held.endFor(caller.Expiry); until.After(now) {
		return Wait{Until: until, HeldUntil: held.until}
	}
	if class == cloudapi.Policies && !caller.Admitted {
		return Wait{Until: l.quota.opensAt(caller.Cause, now)}
	}
	return Wait{}
}

// ExpectRotation keeps a part of the quota for a policy token, if it falls due soon.
func (l *Limiter) ExpectRotation(token string, due time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.quota.expect(token, due, l.options.Now())
}

// Places returns how many reconciles it takes to use the pace, even if the API is slow.
func (l *Limiter) Places() int { return l.pace.places() }

// RoundTrip implements http.RoundTripper.
func (l *Limiter) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, class := request.Context(), cloudapi.ClassOf(request)
	caller, ok := ctx.Value(callerKey{}).(*Caller)
	if !ok {
		caller = &Caller{}
	}
	if wait := l.admit(request, class, caller); !wait.Until.IsZero() {
		return l.refuse(request, wait), nil
	}
	if err := l.pace.wait(ctx, caller.Cause); err != nil {
		return nil, err
	}
	// Another call may have drawn a 429 in the meantime.
	if wait := l.Obstacle(class, Caller{Expiry: caller.Expiry, Admitted: true}); !wait.Until.IsZero() {
		return l.refuse(request, wait), nil
	}
	sentAt := l.options.Now()
	response, err := l.next.RoundTrip(request)
	if err == nil {
		l.learn(class, sentAt, response)
	}
	return response, err
}

// admit counts a call against the quota, unless it has to wait.
func (l *Limiter) admit(request *http.Request, class cloudapi.Class, caller *Caller) Wait {
	wait := l.Obstacle(class, *caller)
	if class != cloudapi.Policies || !wait.Until.IsZero() {
		return wait
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.options.Now()
	if cloudapi.IsRefresh(request) && !l.quota.allowsRefresh(request.URL.Query().Has("pageCursor"), now) {
		return Wait{Until: now.Add(time.Hour / refreshesPerHour)}
	}
	caller.Admitted = true
	l.quota.spend(caller.Cause, request.Method, now)
	return Wait{}
}

// refuse answers as the API would, so that the client need not know of the limiter.
func (l *Limiter) refuse(request *http.Request, wait Wait) *http.Response {
	if !wait.HeldUntil.IsZero() {
		l.options.Throttled(cloudapi.ClassOf(request), true)
	} else if cloudapi.IsRefresh(request) {
		// Polls make do with the list that they have, and leave the quota to those that need it.
		return &http.Response{StatusCode: http.StatusNotModified, Body: http.NoBody}
	}
	seconds := int(math.Ceil(wait.Until.Sub(l.options.Now()).Seconds()))
	return &http.Response{StatusCode: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {strconv.Itoa(seconds)}}, Body: http.NoBody}
}

// learn starts or lengthens a hold after a 429, and ends one that an early try has shown to be over.
func (l *Limiter) learn(class cloudapi.Class, sentAt time.Time, response *http.Response) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch held := l.holds[class]; {
	case response.StatusCode == http.StatusTooManyRequests:
		l.holds[class] = held.renewed(l.options.Now(), cloudapi.RetryAfter(response.Header))
		l.pace.slowDown()
		l.options.Throttled(class, false)
	case response.StatusCode/100 == 2 && sentAt.After(held.since):
		delete(l.holds, class)
	}
}
