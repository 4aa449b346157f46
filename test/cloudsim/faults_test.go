package cloudsim

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestFaults(t *testing.T) {
	run(t, map[string]scenario{
		"Times": {reason: "A fault strikes only what it matches, so many times, and before any effect.", steps: []step{
			inject(Fault{Method: "POST", Path: "/plugins$", Times: 2, Status: 429}),
			expect("GET /instances/one/plugins", 200), expect(createTwo, 200),
			expect(installClock, 429), expect(installClock, 429), clockIs(""),
			expect(installClock, 200),
		}},
		"AfterHandling": {reason: "The write happens although the reply is an error.", steps: []step{
			inject(Fault{Status: 504, Body: "too slow", AfterHandling: true}),
			expect(installClock, 504, "too slow"), clockIs("1.0.0"),
		}},
	})
}

func TestFaultLastsUntilRemoved(t *testing.T) {
	c := seeded(Options{})
	remove := c.Inject(Fault{Status: 429, Header: http.Header{"Retry-After": {"7"}}})
	for range 3 {
		if got := serve(c, getClock).Header().Get("Retry-After"); got != "7" {
			t.Errorf("Retry-After: got %q, want 7", got)
		}
	}
	remove()
	expect("GET /instances/one", 200)(t, c)
}

func TestBrokenConnections(t *testing.T) {
	cases := map[string]struct {
		fault Fault
		want  string
	}{
		"Drop":     {Fault{Drop: true}, "GET /plugins/clock -> dropped"},
		"Truncate": {Fault{Truncate: true}, "GET /plugins/clock -> 200"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			c := seeded(Options{})
			c.Inject(tc.fault)
			server := httptest.NewServer(c)
			defer server.Close()
			if err := readCatalogue(t.Context(), server); err == nil {
				t.Error("the client read a whole reply")
			}
			if got := c.Requests(); len(got) != 1 || got[0].String() != tc.want || !got[0].Injected {
				t.Errorf("log: got %v, want an injected %s", got, tc.want)
			}
		})
	}
}

func TestDelayEndsWhenClientLeaves(t *testing.T) {
	c := seeded(Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c.Inject(Fault{Delay: 24 * time.Hour, Hook: cancel})
	server := httptest.NewServer(c)
	if err := readCatalogue(ctx, server); err == nil {
		t.Error("the delayed request was answered")
	}
	// Close waits for the handler, so it hangs if the delay goes on.
	server.Close()
}

func readCatalogue(ctx context.Context, server *httptest.Server) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.URL+"/api/plugins/clock", nil)
	if err != nil {
		return err
	}
	reply, err := server.Client().Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = reply.Body.Close() }()
	_, err = io.ReadAll(reply.Body)
	return err
}
