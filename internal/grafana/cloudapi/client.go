// Package cloudapi is a client for the grafana.com API, and for the few calls that the
// provider makes to a Grafana instance and to Synthetic Monitoring.
//
// It never retries. A write whose reply is lost may have happened, and only
// the caller can find that out. Waiting is the caller's job too.
package cloudapi

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"time"
)

const requestIDHeader = "X-Request-Id"

// Config says where the API is and how to authenticate to it.
type Config struct {
	Service Service
	// Endpoint is the address before /api, such as https://grafana.com.
	Endpoint string
	Token    string
	// Header is added to every request.
	Header http.Header
	// Now is the clock. Nil means time.Now.
	Now func() time.Time
	// Transport is a Network, or ends in one. Nil means the plain one.
	Transport http.RoundTripper
}

// A Client calls the API with one credential. It is safe for concurrent use.
type Client struct {
	config      Config
	locks       keyedLocks
	shared      *sharedReads
	fingerprint string
}

// New returns a client.
func New(config Config) *Client {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Transport == nil {
		config.Transport = Network{Now: config.Now}
	}
	return &Client{config: config, shared: newSharedReads(config.Now), fingerprint: config.fingerprint()}
}

// Service returns the API that the client calls.
func (c *Client) Service() Service { return c.config.Service }

// Endpoint returns the address that the client calls.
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
		failure.Service = c.config.Service
		if r.dependsOnStack(failure) {
			c.classifyByStack(ctx, failure)
		}
		return decoded, failure
	}
	return decoded, nil
}

func (c *Client) send(ctx context.Context, method, path string, r route, body []byte) ([]byte, *Error) {
	if r.lockKey != "" {
		defer c.locks.acquire(r.lockKey)()
	}
	countCall(ctx)
	ctx = context.WithValue(ctx, routeKey{}, r.pattern)
	request, err := http.NewRequestWithContext(ctx, method, c.config.Endpoint+"/api"+path, bytes.NewReader(body))
	if err != nil {
		return nil, &Error{Cause: Invalid, Message: "the endpoint is not a valid URL"}
	}
	request.URL.RawQuery = r.query.Encode()
	maps.Copy(request.Header, c.config.Header)
	c.config.authorize(request)
	if r.org != "" {
		request.Header.Set("X-Grafana-Org-Id", r.org)
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set(requestIDHeader, "crossplane-"+rand.Text())
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}

	response, err := c.config.Transport.RoundTrip(request)
	if err != nil {
		return nil, transportError(err)
	}
	defer response.Body.Close() //nolint:errcheck // The reply has been read by then.
	raw, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, transportError(err)
	}
	if response.StatusCode/100 != 2 {
		return nil, replyError(response, raw, c.config, r.namesAnAccount())
	}
	return raw, nil
}

// maxPages ends a listing that never would.
const maxPages = 100

func endlessList(r route) error {
	return &Error{Call: "GET " + r.pattern, Message: fmt.Sprintf("the list has more than %d pages", maxPages), endless: true}
}
