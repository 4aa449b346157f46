package livecheck

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	callTimeout = time.Minute
	// patience bounds the wait for a rate limit, a busy stack or a sleeping one.
	patience      = 2 * time.Minute
	readAttempts  = 3
	maxReplyBytes = 16 << 20
)

// A client makes one call at a time, and shows the raw answer.
type client struct {
	settings Settings
	clock    Clock
	http     *http.Client
	nextCall time.Time
}

func newClient(settings Settings, clock Clock) *client {
	return &client{settings: settings, clock: clock, http: &http.Client{
		Timeout: callTimeout, Transport: settings.Transport,
		// A followed redirect turns a POST into a GET, and can take the token elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// call returns an error for every answer that says nothing about an
// assumption, so that no probe can mistake a missing scope or an outage for one.
func (c *client) call(ctx context.Context, req request) (reply, error) {
	deadline := c.clock.Now().Add(patience)
	for attempt := 1; ; attempt++ {
		r, err := c.send(ctx, req)
		switch {
		case errors.Is(err, errLost) && req.method == http.MethodGet && attempt < readAttempts:
		case err != nil:
			return r, err
		case r.status == http.StatusTooManyRequests, r.isBusy() && !req.seesBusy:
		default:
			return r, nil
		}
		wait := c.waitAfter(r)
		if c.clock.Now().Add(wait).After(deadline) {
			return r, detailedObstacle{obstacle: "the API kept a call waiting for too long", detail: r.summary()}
		}
		c.clock.Sleep(ctx, wait)
	}
}

func (c *client) waitAfter(r reply) time.Duration {
	if seconds, err := strconv.ParseInt(r.retryAfter, 10, 32); err == nil && seconds > 0 {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(r.retryAfter); err == nil {
		return max(date.Sub(c.clock.Now()), c.settings.Settle)
	}
	return c.settings.Settle
}

func (c *client) send(ctx context.Context, req request) (reply, error) {
	c.clock.Sleep(ctx, c.nextCall.Sub(c.clock.Now()))
	if ctx.Err() != nil {
		return reply{}, errInterrupted
	}
	c.nextCall = c.clock.Now().Add(time.Second / time.Duration(c.settings.CallsPerSecond))

	// A call in flight outlasts an interrupt, or it could take effect after the clean-up.
	r, err := c.exchange(context.WithoutCancel(ctx), req)
	switch {
	case err != nil:
		return r, detailedObstacle{obstacle: errLost, detail: "the connection failed", cause: err}
	case r.status >= http.StatusInternalServerError, r.status == http.StatusRequestTimeout:
		return r, detailedObstacle{obstacle: errLost, detail: r.summary()}
	case r.status/100 == 3:
		return r, detailedObstacle{obstacle: errLost, detail: r.summary() + ", and redirects are not followed"}
	case (r.status == http.StatusUnauthorized || r.status == http.StatusForbidden) && !req.withoutToken:
		detail := r.summary()
		if scope := req.scope(); scope != "" {
			detail += "; the call needs the scope " + scope
		}
		return r, detailedObstacle{obstacle: errDenied, detail: detail}
	}
	return r, nil
}

func (c *client) exchange(ctx context.Context, req request) (reply, error) {
	var body bytes.Buffer
	if req.body != nil {
		if err := json.NewEncoder(&body).Encode(req.body); err != nil {
			return reply{}, err
		}
	}
	out, err := http.NewRequestWithContext(ctx, req.method, strings.TrimSuffix(cmp.Or(req.endpoint, c.settings.Endpoint), "/")+"/api"+req.path, &body)
	if err != nil {
		return reply{}, err
	}
	out.Header.Set("User-Agent", "provider-grafana-cloud-live-check")
	if req.body != nil {
		out.Header.Set("Content-Type", "application/json")
	}
	if !req.withoutToken {
		out.Header.Set("Authorization", "Bearer "+c.settings.Token)
	} else if req.token != "" {
		out.Header.Set("Authorization", "Bearer "+req.token)
	}
	if !req.withoutRequestID {
		out.Header.Set("X-Request-Id", rand.Text())
	}
	response, err := c.http.Do(out)
	if err != nil {
		return reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	received, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	return newReply(response, received), err
}

// settle gives a change time to show in reads.
func (c *client) settle(ctx context.Context) { c.clock.Sleep(ctx, c.settings.Settle) }

// await repeats a step until it is done or fails.
func (c *client) await(ctx context.Context, limit time.Duration, step func() (done bool, err error)) error {
	for deadline := c.clock.Now().Add(limit); c.clock.Now().Before(deadline); c.settle(ctx) {
		if done, err := step(); done || err != nil {
			return err
		}
	}
	return errTimedOut
}
