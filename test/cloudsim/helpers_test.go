package cloudsim

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"
)

// A step is one thing that a scenario does or checks.
type step func(*testing.T, *Cloud)

type scenario struct {
	reason  string
	options Options
	steps   []step
}

// seeded has the stack "one" (1001) and the plugin "clock" (501) at 1.0.0 and 2.0.0.
func seeded(options Options) *Cloud {
	c := New(options)
	c.AddStack(Stack{Slug: "one"})
	c.Publish("clock", "1.0.0")
	c.Publish("clock", "2.0.0")
	return c
}

func run(t *testing.T, cases map[string]scenario) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Log(tc.reason)
			c := seeded(tc.options)
			for _, s := range tc.steps {
				s(t, c)
			}
		})
	}
}

// serve sends a line such as `POST /v1/stacks {...}`, less the named headers.
func serve(c *Cloud, line string, without ...string) *httptest.ResponseRecorder {
	method, rest, _ := strings.Cut(line, " ")
	path, body, _ := strings.Cut(rest, " ")
	request := httptest.NewRequest(method, "/api"+path, strings.NewReader(body))
	request.Header = http.Header{"Authorization": {"Bearer " + Token}, "X-Request-Id": {"test"}}
	for _, name := range without {
		request.Header.Del(name)
	}
	recorder := httptest.NewRecorder()
	c.ServeHTTP(recorder, request)
	return recorder
}

// expect checks a reply's status, and that its body has each fragment, or
// lacks one that starts with "!".
func expect(line string, status int, fragments ...string) step {
	return expectWithout("", line, status, fragments...)
}

func expectWithout(header, line string, status int, fragments ...string) step {
	return func(t *testing.T, c *Cloud) {
		t.Helper()
		got := serve(c, line, header)
		if got.Code != status {
			t.Fatalf("%s: got %d %s, want %d", line, got.Code, got.Body, status)
		}
		for _, fragment := range fragments {
			text, absent := strings.CutPrefix(fragment, "!")
			if strings.Contains(got.Body.String(), text) == absent {
				t.Errorf("%s: got %s, want %s", line, got.Body, fragment)
			}
		}
	}
}

func do(action func(*Cloud)) step { return func(_ *testing.T, c *Cloud) { action(c) } }

func all(steps ...step) step {
	return func(t *testing.T, c *Cloud) {
		t.Helper()
		for _, s := range steps {
			s(t, c)
		}
	}
}

// holds compares what an out-of-band call returns.
func holds[T any](read func(*Cloud) T, want T) step {
	return func(t *testing.T, c *Cloud) {
		t.Helper()
		if got := read(c); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func works(secret string, want bool) step {
	return holds(func(c *Cloud) bool { return c.Works(secret) }, want)
}

func retryAfter(line string, status int, want string) step {
	return func(t *testing.T, c *Cloud) {
		t.Helper()
		if got := serve(c, line); got.Code != status || got.Header().Get("Retry-After") != want {
			t.Errorf("%s: got %d %v, want %d with Retry-After %s", line, got.Code, got.Header(), status, want)
		}
	}
}

func advance(d time.Duration) step { return do(func(c *Cloud) { c.Advance(d) }) }

func inject(fault Fault) step { return do(func(c *Cloud) { c.Inject(fault) }) }

// clockIs checks the installed version of "clock" on "one"; "" means none.
func clockIs(want string) step {
	return func(t *testing.T, c *Cloud) {
		t.Helper()
		if got, ok := c.Installed("one", "clock"); got != want || ok != (want != "") {
			t.Errorf("Installed: got %q, %t, want %q", got, ok, want)
		}
	}
}

const (
	createTwo    = `POST /v1/stacks {"slug":"two","name":"Two","org":"","region":"","url":""}`
	recreateOne  = `POST /v1/stacks {"slug":"one","name":"Again"}`
	renameOne    = `POST /v1/stacks/one {"slug":"uno"}`
	deleteOne    = `DELETE /v1/stacks/one`
	installClock = `POST /instances/one/plugins {"plugin":"clock","version":"1.0.0"}`
	upgradeClock = `POST /instances/one/plugins/clock {"version":"latest"}`
	getClock     = `GET /instances/one/plugins/clock`
)
