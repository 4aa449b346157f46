package livecheck

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	throwAwaySlug = "scratchpad"
	throwAwayName = "Wile's scratch space"
	otherSlug     = "roadrunner"
	memberName    = "coyote"
	trialPlugin   = "grafana-clock-panel"
	otherPlugin   = "grafana-polystat-panel"
	// lookalike is what another run might have left, and so is not this run's to remove.
	lookalike = "livecheckofanotherrun-base"
)

// simulatedClock moves the simulator's time instead of waiting.
type simulatedClock struct{ *cloudsim.Cloud }

func (c simulatedClock) Sleep(ctx context.Context, d time.Duration) {
	if ctx.Err() == nil && d > 0 {
		c.Advance(d)
	}
}

// An account is a simulated org that is already in use, and the settings of a check on it.
type account struct {
	*cloudsim.Cloud
	assumptions cloudsim.Assumptions
	settings    Settings
	// beforeWrite, if set, is told the number of each write before the simulator gets it.
	beforeWrite func(n int)
	writes      atomic.Int64
}

func newAccountWith(t *testing.T, assumptions cloudsim.Assumptions) *account {
	t.Helper()
	a := &account{assumptions: assumptions, Cloud: cloudsim.New(cloudsim.Options{
		Assumptions: assumptions, RequestsPerSecond: 6,
		BusyFor: 45 * time.Second, ReadyAfter: 3 * time.Minute, HideNewStacksFor: 20 * time.Second,
		ReserveSlugFor: 2 * time.Minute, CleanupLag: 20 * time.Second,
	})}
	a.seed()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && !strings.HasSuffix(r.URL.Path, "/validate") && a.beforeWrite != nil {
			a.beforeWrite(int(a.writes.Add(1)))
		}
		a.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	a.settings = Settings{
		Endpoint: server.URL, Token: cloudsim.Token, Stack: throwAwaySlug, Plugin: trialPlugin, CreateStack: true,
		ReportPath: filepath.Join(t.TempDir(), "bin", "report.txt"), CallsPerSecond: 4, Settle: 10 * time.Second,
		Transport: simulatedHosts{server.Listener.Addr().String()},
	}
	return a
}

// simulatedHosts takes the calls for Grafana's own hosts to the simulator.
type simulatedHosts struct{ address string }

func (h simulatedHosts) RoundTrip(r *http.Request) (*http.Response, error) {
	if name, isGrafanas := strings.CutSuffix(r.URL.Host, ".grafana.net"); isGrafanas {
		prefix := cloudsim.InstancePath(name)
		if strings.HasPrefix(name, "synthetic-monitoring-api") {
			prefix = cloudsim.MonitoringPath
		}
		r = r.Clone(r.Context())
		r.URL.Scheme, r.URL.Host, r.URL.Path = "http", h.address, prefix+r.URL.Path
	}
	return http.DefaultTransport.RoundTrip(r)
}

func newUsualAccount(t *testing.T) *account {
	t.Helper()
	return newAccountWith(t, cloudsim.Assumptions{})
}

func (a *account) seed() {
	region := a.AddStack(cloudsim.Stack{Slug: throwAwaySlug, Name: throwAwayName}).Region
	a.AddStack(cloudsim.Stack{Slug: otherSlug})
	a.AddMember(cloudsim.Member{Username: memberName, Role: "Admin"})
	a.PublishRelease(trialPlugin, cloudsim.Release{Version: "2.1.7", CreatedAt: a.Now().Add(-time.Hour)})
	a.Publish(trialPlugin, "2.1.8")
	a.Manage(trialPlugin, cloudsim.Management{Strategy: cloudsim.Assigned, Target: "2.1.8"})
	a.SetPlugin(throwAwaySlug, otherPlugin, "1.0.0")
	a.SetPlugin(otherSlug, trialPlugin, "2.1.8")
	for _, name := range []string{"agents", lookalike} {
		a.AddToken(cloudsim.IssuedToken{Parent: a.AddPolicy(cloudsim.Policy{Name: name, Region: region}).ID, Name: name})
		robot := a.AddAccount(cloudsim.Account{Stack: throwAwaySlug, Name: name})
		a.AddToken(cloudsim.IssuedToken{Parent: fmt.Sprintf("%s:%d", throwAwaySlug, robot.ID), Name: name})
	}
}

// contents describes all that the org holds.
func (a *account) contents() string {
	// The simulator remembers an expired token even where the API says that it has gone.
	tokens := slices.DeleteFunc(a.Tokens(), func(token cloudsim.IssuedToken) bool {
		return !a.assumptions.ExpiredTokensStayReadable && !token.ExpiresAt.IsZero() && token.ExpiresAt.Before(a.Now())
	})
	text := fmt.Sprintf("%+v\n%+v\n%+v\n%+v\n%+v\n", a.Stacks(), a.Policies(), tokens, a.Accounts(), a.Members())
	for _, stack := range a.Stacks() {
		for _, plugin := range []string{trialPlugin, otherPlugin} {
			version, _ := a.Installed(stack.Slug, plugin)
			text += fmt.Sprintf("%s %s %q\n", stack.Slug, plugin, version)
		}
	}
	return text
}

// A transcript is all that a run gave its user.
type transcript struct {
	outcome        Outcome
	output, report string
}

func (a *account) run(ctx context.Context, answer string) transcript {
	var output strings.Builder
	outcome := Run(ctx, a.settings, simulatedClock{a.Cloud}, Terminal{In: strings.NewReader(answer), Out: &output, Err: &output})
	// A refused run has no report.
	report, _ := os.ReadFile(a.settings.ReportPath)
	return transcript{outcome, output.String(), string(report)}
}

// runCleanly agrees to a run, and fails unless the org ends as it began.
func (a *account) runCleanly(ctx context.Context, t *testing.T) transcript {
	t.Helper()
	before := a.contents()
	got := a.run(ctx, "yes\n")
	if after := a.contents(); after != before {
		t.Errorf("the org held\n%s\nand now holds\n%s\nThe output was\n%s", before, after, got.output)
	}
	return got
}

var entryPattern = regexp.MustCompile(`(?m)^(confirmed|contradicted|not tried) +(\w+): .+\n +(.+)$`)

// findingsIn reads a report, or the output, by the name of the switch.
func findingsIn(text string) map[string]finding {
	findings := map[string]finding{}
	for _, entry := range entryPattern.FindAllStringSubmatch(text, -1) {
		findings[entry[2]] = finding{verdict(entry[1]), entry[3]}
	}
	return findings
}

func (got transcript) expectOutcome(t *testing.T, want Outcome) {
	t.Helper()
	if got.outcome != want {
		t.Errorf("the outcome is %d, want %d. The output was\n%s", got.outcome, want, got.output)
	}
}

func (got transcript) expectFinding(t *testing.T, name string, want verdict, evidence string) {
	t.Helper()
	if found := findingsIn(got.report)[name]; found.verdict != want || !strings.Contains(found.evidence, evidence) {
		t.Errorf("%s is %+v, want %s with %q", name, found, want, evidence)
	}
}

func (got transcript) expectOutput(t *testing.T, want string) {
	t.Helper()
	if !strings.Contains(got.output, want) {
		t.Errorf("the output lacks %q:\n%s", want, got.output)
	}
}
