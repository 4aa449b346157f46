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
)

const policyCalls = `^/v1/(accesspolicies|tokens)`

// neighbour returns a fixture with another credential for the same simulator.
func (f *fixture) neighbour() *fixture {
	f.t.Helper()
	const token = "glc_neighbour"
	n := *newFixture(f.t, f.env, f.scope, cloudsim.Options{})
	n.cloud = f.cloud
	n.cloud.AcceptToken(token)
	n.storeToken(token)
	return &n
}

func TestRetryAfterHoldsBackOneCredentialAndLimit(t *testing.T) {
	t.Parallel()
	const hold = 30 * time.Second
	for form, header := range map[string]func(until time.Time) string{
		"Seconds": func(time.Time) string { return strconv.Itoa(int(hold.Seconds())) },
		"Date":    func(until time.Time) string { return until.UTC().Format(http.TimeFormat) },
	} {
		t.Run(form, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, environmentWith(t, noPoll, "--max-reconcile-rate=2", "--api-requests-per-second=0"), namespacedScope, cloudsim.Options{})
			neighbour := f.neighbour()
			// There are more policies than workers, so sleeping ones would leave none.
			held := []*object{f.policy("first", region), f.policy("second", region), f.policy("third", "us"), f.policyToken("agent")}
			f.convergeAll(held)
			expectUnchanged := f.remember(held)
			f.cloud.ResetLog()

			until := f.cloud.Now().Add(hold).Truncate(time.Second)
			f.cloud.Inject(cloudsim.Fault{Path: policyCalls, Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {header(until)}}})
			f.nudgeAll(held)
			waiting := func() int { return f.metric("grafana_cloud_waiting_objects") }
			f.awaitAtLeast(len(held), "waiting objects", waiting)
			expectUnchanged()
			f.converge(f.plugin(clock, nil))
			neighbour.converge(neighbour.policy("other", region))
			for _, o := range held {
				must(t, f.env.Refresh(f.ctx(), o))
				must(t, local.Converged(o))
			}
			if still := waiting(); still != len(held) {
				t.Errorf("%d objects wait, want %d", still, len(held))
			}

			f.awaitAtLeast(len(held), "objects that have been read", func() int { return len(held) - waiting() })
			f.convergeAll(held)
			requests := f.cloud.Requests()
			for _, r := range requests[slices.IndexFunc(requests, func(r cloudsim.Request) bool { return r.Injected })+1:] {
				isHeld := regexp.MustCompile(policyCalls).MatchString(r.Path) && r.Header.Get("Authorization") == "Bearer "+cloudsim.Token
				if isHeld && r.Time.Before(until) {
					t.Errorf("sent before Retry-After had passed: %s", r)
				}
			}
			f.expectWrites(install, `^POST /v1/accesspolicies$`)
			f.expectCensus(census{Stacks: 1, Policies: 5, Tokens: 1})
		})
	}
}

func TestPollsLeaveQuotaForARotation(t *testing.T) {
	t.Parallel()
	const quota, perRegion = 600, 15
	f := newFixture(t, environmentWith(t, shortActivation), clusterScope, cloudsim.Options{PolicyQuota: quota})
	var policies []*object
	for _, r := range []string{"eu", "us", "au"} {
		for i := range perRegion {
			policies = append(policies, f.policy(fmt.Sprintf("%s-%d", r, i), r))
		}
	}
	f.convergeAll(policies)
	token := f.managed(rotatingPolicyTokenKind, "token", f.rotatingSpec(rotatingPolicyTokenKind, time.Hour, time.Hour-15*time.Second), nil, []option{f.withSecret()})
	f.converge(token)

	f.cloud.ResetLog()
	polls := f.awaitVisits(policyKind, quota+100)
	if calls := f.cloud.RequestCount(); calls > quota/4 {
		t.Errorf("%d polls took %d calls of a quota of %d", polls, calls, quota)
	}
	must(t, local.SampleUntil(f.ctx(), local.Rotated(1), f.sampler(token)))
	f.convergeAll(append(policies, token))
	for _, r := range f.cloud.Requests() {
		if r.Status == http.StatusTooManyRequests || r.Method != http.MethodGet && r.Path != "/v1/tokens" {
			t.Errorf("want no 429 and no write but a rotation, got %s", r)
		}
	}
}
