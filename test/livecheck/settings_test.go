package livecheck

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestBadSettingsMakeNoCall(t *testing.T) {
	for name, c := range map[string]struct {
		spoil    func(*Settings)
		variable string
	}{
		"no endpoint":             {func(s *Settings) { s.Endpoint = "" }, EndpointVariable},
		"no token":                {func(s *Settings) { s.Token = "" }, TokenVariable},
		"no stack":                {func(s *Settings) { s.Stack = "" }, StackVariable},
		"an endpoint with a path": {func(s *Settings) { s.Endpoint += "/api" }, EndpointVariable},
		"a token in the endpoint": {func(s *Settings) { s.Endpoint = strings.Replace(s.Endpoint, "//", "//"+s.Token+"@", 1) }, EndpointVariable},
		"a token with a new line": {func(s *Settings) { s.Token += "\n" }, TokenVariable},
		"a token for a stack":     {func(s *Settings) { s.Stack = s.Token }, StackVariable},
		"an ID for a stack":       {func(s *Settings) { s.Stack = "1001" }, StackVariable},
		"a path for a stack":      {func(s *Settings) { s.Stack += "/plugins" }, StackVariable},
		"a path for a plugin":     {func(s *Settings) { s.Plugin = "../.." }, "LIVE_PLUGIN"},
		"no rate":                 {func(s *Settings) { s.CallsPerSecond = 0 }, "LIVE_RATE"},
		"no time to settle":       {func(s *Settings) { s.Settle = 0 }, "LIVE_SETTLE"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newUsualAccount(t)
			c.spoil(&a.settings)
			got := a.run(t.Context(), "yes\n")
			got.expectOutcome(t, Incomplete)
			got.expectOutput(t, " "+c.variable+" ")
			got.expectNone(t, cloudsim.Token)
			if calls := a.Requests(); len(calls) > 0 {
				t.Errorf("the run sent %v", calls)
			}
		})
	}
}

func TestPlainHTTPIsForLoopbackOnly(t *testing.T) {
	for endpoint, want := range map[string]bool{
		"https://api.example":  true,
		"https://api.example/": true,
		"http://localhost:80":  true,
		"http://[::1]:80":      true,
		"http://api.example":   false,
		"api.example":          false,
	} {
		if got := isSafeEndpoint(endpoint); got != want {
			t.Errorf("isSafeEndpoint(%q) = %t", endpoint, got)
		}
	}
}

func TestAnUnusableStackStopsTheRun(t *testing.T) {
	for reason, spoil := range map[string]func(*account){
		"404":               func(a *account) { a.RemoveStack(throwAwaySlug) },
		"not active":        func(a *account) { a.Pause(throwAwaySlug, true) },
		"token was refused": func(a *account) { a.RevokeToken(cloudsim.Token) },
		"stacks:read":       func(a *account) { a.AcceptScopedToken(cloudsim.Token, scopes...) },
		"EOF":               func(a *account) { a.Inject(cloudsim.Fault{Drop: true}) },
		"with another one":  func(a *account) { a.EditStack(throwAwaySlug, func(s *cloudsim.Stack) { s.Slug = "renamed" }) },
	} {
		t.Run(reason, func(t *testing.T) {
			a := newAccountWith(t, cloudsim.Assumptions{OldSlugResolves: true})
			spoil(a)
			got := a.run(t.Context(), "yes\n")
			got.expectOutcome(t, Incomplete)
			got.expectOutput(t, reason)
			got.expectNone(t, customerText...)
			if writes := a.Writes(); len(writes) > 0 {
				t.Errorf("the run sent %v", writes)
			}
		})
	}
}
