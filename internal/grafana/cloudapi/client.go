// Package cloudapi is a client for the grafana.com API.
//
// It never retries. A write whose reply is lost may have happened, and only
// the caller can find that out. Waiting is the caller's job too.
package cloudapi

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptrace"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// Limits on one call.
const (
	DefaultTimeout = 30 * time.Second
	MaxReplyBytes  = 8 << 20
)

// Config says where the API is and how to authenticate to it.
type Config struct {
	// Endpoint is a scheme and a host, such as https://grafana.com.
	Endpoint string
	Token    string
	// Header is added to every request.
	Header http.Header
	// Timeout limits one call. Zero means DefaultTimeout.
	Timeout time.Duration
	// RequestsPerSecond is the pace of the calls. Zero means no limit.
	RequestsPerSecond float64
	// Now is the clock. Nil means time.Now.
	Now func() time.Time
	// Observe is told of every call. It may be nil.
	Observe func(Call)
	// Transport carries the calls. Nil means the network.
	Transport http.RoundTripper
}

// A Client calls the API with one credential. It is safe for concurrent use.
type Client struct {
	config      Config
	http        *http.Client
	locks       *keyedLocks
	throttle    throttle
	shared      *sharedReads
	budget      *schedule.Budget
	fingerprint string
}

var transport = func() *http.Transport {
	t := http.DefaultTransport.(*http.Transport).Clone()
	// Every worker talks to the same host.
	t.MaxIdleConnsPerHost = t.MaxIdleConns
	return t
}()

// New returns a client.
func New(config Config) *Client {
	if config.Timeout == 0 {
		config.Timeout = DefaultTimeout
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Transport == nil {
		config.Transport = transport
	}
	return &Client{
		config:      config,
		locks:       newKeyedLocks(),
		throttle:    throttle{holds: map[limit]hold{}},
		budget:      schedule.NewBudget(config.RequestsPerSecond),
		shared:      newSharedReads(config.Now),
		fingerprint: fmt.Sprintf("%.4x", sha256.Sum256([]byte(config.Token))),
		http: &http.Client{
			Transport: config.Transport,
			Timeout:   config.Timeout,
			// A followed redirect turns a POST into a GET, and can take the token elsewhere.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

// ExpectRotation keeps room in the budget for a rotation that falls due after the wait.
func (c *Client) ExpectRotation(wait time.Duration) { c.budget.ExpectRotation(wait) }

// Endpoint returns the scheme and host that the client calls.
func (c *Client) Endpoint() string { return c.config.Endpoint }

// Fingerprint tells one token from another, and gives neither away.
func (c *Client) Fingerprint() string { return c.fingerprint }

// A reply knows whether it holds what the caller relies on. Without that, a
// proxy's "{}" would read as a resource with every field blank.
type reply interface{ complete() bool }

// A list is nil only if a reply lacks it. The API may give null for an empty one.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(raw []byte) error {
	var items []T
	err := json.Unmarshal(raw, &items)
	*l = append(list[T]{}, items...)
	return err
}

func (l list[T]) complete() bool { return l != nil }

// itemList is the usual reply that holds a list.
type itemList[T any] struct {
	Items list[T] `json:"items"`
}

func (l itemList[T]) complete() bool { return l.Items.complete() }

// ignored is the reply of a call that only needs to succeed.
type ignored struct{}

func (ignored) complete() bool { return true }

func get[R reply](ctx context.Context, c *Client, r route) (R, error) {
	return call[R](ctx, c, http.MethodGet, r, nil)
}

func post[R reply, B any](ctx context.Context, c *Client, r route, body B) (R, error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		var none R
		return none, fmt.Errorf("cannot encode the request: %w", err)
	}
	return call[R](ctx, c, http.MethodPost, r, encoded)
}

func remove(ctx context.Context, c *Client, r route) error {
	_, err := call[ignored](ctx, c, http.MethodDelete, r, nil)
	return err
}

func call[R reply](ctx context.Context, c *Client, method string, r route, body []byte) (R, error) {
	var decoded R
	path, err := r.path()
	if err != nil {
		return decoded, &Error{Cause: Invalid, Call: method + " " + r.pattern, Message: err.Error()}
	}
	raw, failure := c.send(ctx, method, path, r, body)
	if _, skip := reply(decoded).(ignored); failure == nil && !skip {
		if json.Unmarshal(raw, &decoded) != nil || !decoded.complete() {
			failure = &Error{Cause: Unavailable, Message: "the reply is not the JSON that was expected"}
		}
	}
	if failure != nil {
		failure.Call, failure.IsWrite, failure.Stack, failure.Scope = method+" "+path, method != http.MethodGet, r.stack(), r.scope(method)
		if r.dependsOnStack(failure) {
			c.classifyByStack(ctx, failure)
		}
		return decoded, failure
	}
	return decoded, nil
}

// send makes the call once it is its turn, unless it is known that the API would turn it away.
func (c *Client) send(ctx context.Context, method, path string, r route, body []byte) ([]byte, *Error) {
	observed := Call{Method: method, Route: r.pattern, Limit: string(r.limit()), Status: http.StatusOK}
	if failure := c.holdBack(ctx, r, observed); failure != nil {
		return nil, failure
	}
	var sharedRead string
	if isShared(ctx) {
		sharedRead = path + "?" + r.query.Encode()
	}
	if !c.budget.Admit(ctx, sharedRead) {
		return nil, &Error{Cause: Throttled, WaitsItsTurn: true, Message: "waiting for the budget"}
	}
	if r.lockKey != "" {
		patience := c.config.Timeout
		if schedule.IsRoutine(ctx) {
			patience = pollLockPatience
		}
		release, failure := c.locks.acquire(ctx, r.lockKey, patience)
		if failure != nil {
			return nil, failure
		}
		defer release()
	}
	sent, err := c.budget.AwaitSlot(ctx)
	if err != nil {
		return nil, &Error{Cause: Busy, WaitsItsTurn: true, Message: "the reconcile ran out of time"}
	}
	defer sent()
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { sent() }})
	// Another call may have drawn a 429 in the meantime.
	if failure := c.holdBack(ctx, r, observed); failure != nil {
		return nil, failure
	}
	if isTooLate(ctx, c.config.Now()) {
		return nil, &Error{Cause: Busy, WaitsItsTurn: true, Message: "the time for this call passed while it waited"}
	}

	started, sentAt := time.Now(), c.config.Now()
	raw, failure := c.exchange(ctx, method, path, r, body)
	if observed.Duration = time.Since(started); failure != nil {
		observed.Status = failure.Status
	} else {
		c.throttle.lift(r.limit(), sentAt)
	}
	if observed.Status == http.StatusTooManyRequests {
		c.budget.SlowDown()
	}
	c.observe(ctx, observed)
	c.throttle.record(r.limit(), failure, c.config.Now(), schedule.ExpiryAtStake(ctx))
	return raw, failure
}

// holdBack returns the failure that a call would meet while an earlier 429 lasts, and otherwise nil.
func (c *Client) holdBack(ctx context.Context, r route, observed Call) *Error {
	failure := c.throttle.admit(r.limit(), c.config.Now(), schedule.ExpiryAtStake(ctx))
	if failure != nil {
		observed.Status, observed.HeldBack = http.StatusTooManyRequests, true
		c.observe(ctx, observed)
	}
	return failure
}

func (c *Client) exchange(ctx context.Context, method, path string, r route, body []byte) ([]byte, *Error) {
	request, err := http.NewRequestWithContext(ctx, method, c.config.Endpoint+"/api"+path, bytes.NewReader(body))
	if err != nil {
		return nil, &Error{Cause: Invalid, Message: "the endpoint is not a valid URL"}
	}
	request.URL.RawQuery = r.query.Encode()
	maps.Copy(request.Header, c.config.Header)
	request.Header.Set("Authorization", "Bearer "+c.config.Token)
	request.Header.Set("Accept", "application/json")
	request.Header.Set("X-Request-Id", "crossplane-"+rand.Text())
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}

	response, err := c.http.Do(request)
	if err != nil {
		return nil, transportError(err)
	}
	defer response.Body.Close() //nolint:errcheck // The reply has been read by then.
	raw, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, MaxReplyBytes))
	if err != nil {
		return nil, transportError(err)
	}
	if response.StatusCode/100 != 2 {
		return nil, replyError(response, raw, c.config.Token, r.namesAnAccount())
	}
	return raw, nil
}
