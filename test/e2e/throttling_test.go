package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const policyCalls = `^/v1/(accesspolicies|tokens)`

// neighbour returns a fixture with another credential for the same simulator.
func (f *fixture) neighbour() *fixture {
	f.T.Helper()
	const token = "glc_neighbour"
	n := newFixture(f.T, f.Cluster, f.Scope, cloudsim.Options{})
	n.Cloud = f.Cloud
	n.Cloud.AcceptToken(token)
	n.StoreToken(token)
	return n
}

func TestRetryAfterHoldsBackOneCredentialAndLimit(t *testing.T) {
	t.Parallel()
	const hold = 40 * time.Second
	for form, header := range map[string]func(until time.Time) string{
		"Seconds": func(time.Time) string { return strconv.Itoa(int(hold.Seconds())) },
		"Date":    func(until time.Time) string { return until.UTC().Format(http.TimeFormat) },
	} {
		t.Run(form, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
			neighbour := f.neighbour()
			held := []*object{f.policy("first", region), f.policy("second", region), f.policy("third", "us"), f.policyToken("agent")}
			f.convergeAll(held)
			f.Must(f.Cluster.StopProvider())
			expectUnchanged := f.remember(held)
			f.Cloud.ResetLog()

			until := f.Cloud.Now().Add(hold).Truncate(time.Second)
			f.Cloud.Inject(cloudsim.Fault{Path: policyCalls, Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {header(until)}}})
			// A restart has every object polled, and polls wait unseen.
			f.Must(f.Cluster.Run(f.Ctx(), patchedBinary))
			f.awaitAtLeast(len(held), "waiting objects", f.waiting)
			expectUnchanged()
			f.Converge(f.plugin(clock, nil))
			neighbour.Converge(neighbour.policy("other", region))
			for _, o := range held {
				f.Refresh(o)
				harness.Must(t, local.Converged(o))
			}
			if still := f.waiting(); still != len(held) {
				t.Errorf("%d objects wait, want %d", still, len(held))
			}

			f.awaitAtLeast(len(held), "objects that have been read", func() int { return len(held) - f.waiting() })
			f.convergeAll(held)
			requests := f.Cloud.Requests()
			for _, r := range requests[slices.IndexFunc(requests, func(r cloudsim.Request) bool { return r.Injected })+1:] {
				isHeld := regexp.MustCompile(policyCalls).MatchString(r.Path) && r.Header.Get("Authorization") == "Bearer "+cloudsim.Token
				if isHeld && r.Time.Before(until) {
					t.Errorf("sent before Retry-After had passed: %s", r)
				}
			}
			f.ExpectWrites(install, `^POST /v1/accesspolicies$`)
			f.expectCensus(census{Stacks: 1, Policies: 5, Tokens: 1})
		})
	}
}

func TestPollsLeaveQuotaForARotation(t *testing.T) {
	t.Parallel()
	const quota, perRegion = 600, 10
	f := newFixture(t, environmentWith(t, shortActivation), harness.ClusterScope, cloudsim.Options{PolicyQuota: quota})
	var policies []*object
	for _, r := range []string{"eu", "us", "au"} {
		for i := range perRegion {
			policies = append(policies, f.policy(fmt.Sprintf("%s-%d", r, i), r, polledEverySecond))
		}
	}
	f.convergeAll(policies)
	token := f.managed(harness.RotatingPolicyTokenKind, "token", f.rotatingSpec(harness.RotatingPolicyTokenKind, time.Hour, time.Hour-15*time.Second), nil, []harness.Option{f.withSecret()})
	f.Converge(token)

	f.Cloud.ResetLog()
	polls := f.awaitVisits(harness.PolicyKind, quota+100)
	if calls := f.Cloud.RequestCount(); calls > quota/4 {
		t.Errorf("%d polls took %d calls of a quota of %d", polls, calls, quota)
	}
	harness.Must(t, local.SampleUntil(f.Ctx(), local.Rotated(1), f.sampler(token)))
	f.convergeAll(append(policies, token))
	for _, r := range f.Cloud.Requests() {
		if r.Status == http.StatusTooManyRequests || r.Method != http.MethodGet && r.Path != "/v1/tokens" {
			t.Errorf("want no 429 and no write but a rotation, got %s", r)
		}
	}
}
