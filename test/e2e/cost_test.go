package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestBlockedObjectIsCheapAndQuiet(t *testing.T) {
	t.Parallel()
	for reason, c := range map[string]struct{ broken, repair fields }{
		"NotFound":      {fields{"version": "9.9.9"}, fields{"version": older}},
		"ParentMissing": {fields{"version": older, "stackSlug": "later"}, nil},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			healthy, f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{}), newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
			healthy.Converge(healthy.plugin(clock, fields{"version": older}))
			p := f.plugin(clock, c.broken)
			f.Await(p, harness.Blocked(reason))
			awaitHealthyCalls := func(n int) {
				healthy.Cloud.ResetLog()
				f.Cloud.ResetLog()
				healthy.awaitAtLeast(n, "calls", healthy.Cloud.RequestCount)
			}
			expectWarnings := func(want int) {
				f.awaitAtLeast(want, "warnings", func() int { return len(f.warnings(p)) })
				if got := f.warnings(p); len(got) != want {
					t.Errorf("want %d warnings, one per reason, got %q", want, got)
				}
			}

			awaitHealthyCalls(4)
			awaitHealthyCalls(12)
			// The count may begin and end in the middle of a reconcile.
			const edges = 3
			if got, want := f.Cloud.RequestCount(), healthy.Cloud.RequestCount(); got > want+edges {
				t.Errorf("a blocked object took %d calls, and a healthy one %d", got, want)
			}
			expectWarnings(1)

			f.Cloud.RevokeToken(cloudsim.Token)
			f.Await(p, harness.Blocked("Credentials"))
			awaitHealthyCalls(4)
			expectWarnings(2)

			f.Cloud.AddStack(cloudsim.Stack{Slug: "later"})
			if c.repair != nil {
				f.Edit(p, c.repair)
			}
			f.Cloud.AcceptToken(cloudsim.Token)
			f.Converge(p, f.isDelivered)
			f.ExpectWrites(install)
		})
	}
}

// Not parallel: a starved provider spreads one poll over the life of several lists.
func TestConvergedObjectsCostLittle(t *testing.T) {
	const perStack, polls = 20, 10
	env := environmentWith(t, fastPoll, fastPace)
	f, mixed := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{}), newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	plugins := f.pluginsOn(homeStack, perStack)
	// Together these are all eleven kinds.
	network := mixed.managed(harness.NetworkKind, "network", fields{"region": region, "name": "datacenter", "stackIdentifier": homeStack}, nil, nil)
	ownSecret := []harness.Option{mixed.WithOwnSecret()}
	others := append(mixed.mixedSet(0), network,
		mixed.managed(harness.NetworkTokenKind, "tunnel", fields{"region": region, "name": "tunnel", "pdcNetworkRef": fields{"name": network.GetName()}}, nil, ownSecret),
		mixed.managed(harness.RotatingPolicyTokenKind, "agent", mixed.rotatingSpec(harness.RotatingPolicyTokenKind, month, week), nil, ownSecret),
		mixed.managed(harness.RotatingAccountTokenKind, "robot", mixed.rotatingSpec(harness.RotatingAccountTokenKind, month, week), nil, ownSecret),
	)
	f.convergeAll(plugins)
	mixed.convergeAll(others)
	// Events and provider config usages trail behind.
	f.awaitVisits(harness.PluginKind, 3*perStack)

	writes := f.kubernetesWrites()
	if writes == 0 {
		t.Fatal("the creates left no writes in the metrics, so the count proves nothing")
	}
	f.Cloud.ResetLog()
	allPlugins := perStack + 4
	rounds := f.awaitVisits(harness.PluginKind, polls*allPlugins) / allPlugins
	if reads := f.Count(`^GET /instances/`); reads == 0 || reads > 2*rounds {
		t.Errorf("want about one read per poll, got %d in %d polls", reads, rounds)
	}
	// The catalogue is read per plugin, for all stacks together, and far less often.
	if reads := f.Count(`^GET /plugins/`); reads > perStack*rounds/4 {
		t.Errorf("%d plugins took %d catalogue reads in %d polls", perStack, reads, rounds)
	}
	if idle := f.kubernetesWrites() - writes; idle > 0 {
		t.Errorf("converged objects caused %d Kubernetes writes", idle)
	}
	f.ExpectWrites()
}

func TestStaleListNeverCausesAWrite(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		plugin, policy := f.plugin(clock, fields{"version": older}), f.policy("telemetry", region)
		objects := []*object{plugin, policy, f.policyToken("agent")}
		f.convergeAll(objects)
		expectUnchanged := f.remember(objects)
		f.Cloud.ResetLog()

		restore := f.Cloud.Inject(cloudsim.Fault{Method: http.MethodGet, Path: listPath.String(), Body: `{"items":[],"metadata":{"pagination":{}}}`})
		for _, direct := range []string{`/home/plugins/`, `/v1/accesspolicies/`, `/v1/tokens/`} {
			f.awaitAtLeast(2, "direct reads of "+direct, func() int { return f.Count(`^GET .*` + direct) })
		}
		restore()
		f.convergeAll(objects)
		expectUnchanged()
		f.ExpectWrites()

		for write, drift := range map[string]func(){
			moveVersion: func() { f.Cloud.SetPlugin(homeStack, clock, newest) },
			install:     func() { f.Cloud.RemovePlugin(homeStack, clock) },
		} {
			drift()
			f.Converge(plugin, f.isDelivered)
			f.awaitAtLeast(1, "writes", func() int { return f.Count(write) })
			f.expectDirectReadBefore(write, plugin)
			f.expectSteady(plugin, write)
		}
		const updatePolicy = `^POST /v1/accesspolicies/`
		_, id, _ := strings.Cut(policy.GetAnnotations()[harness.ExternalName], ":")
		f.Cloud.EditPolicy(id, func(p *cloudsim.Policy) { p.Scopes = []string{"logs:read"} })
		f.awaitAtLeast(1, "writes", func() int { return f.Count(updatePolicy) })
		f.expectDirectReadBefore(updatePolicy, policy)
		f.expectSteady(policy, updatePolicy)
		f.convergeAll(objects)
	})
}

// expectDirectReadBefore needs a log that began with the object in a steady state.
func (f *fixture) expectDirectReadBefore(write string, o *object) {
	f.T.Helper()
	isWrite, isDirect, confirmed := regexp.MustCompile(write), regexp.MustCompile(readOf(o)), false
	for _, r := range f.Cloud.Requests() {
		switch call := r.Method + " " + r.Path; {
		case isDirect.MatchString(call):
			confirmed = true
		// After a 404, the plugin list tells a missing plugin from a missing stack.
		case isSharedList(r) && isDirect.MatchString(call+"/any") && r.Path != "/v1/tokens" && write != install:
			confirmed = false
		case isWrite.MatchString(call) && !confirmed:
			f.T.Errorf("no direct read before %s", r)
		}
	}
}

func TestChangesThatNeedNoWriteCostNoMoreThanAPoll(t *testing.T) {
	t.Parallel()
	const each = 8
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	plugins := f.pluginsOn(homeStack, each)
	var tokens []*object
	for i := range each {
		tokens = append(tokens, f.policyToken(fmt.Sprint("agent-", i)))
	}
	f.convergeAll(slices.Concat(plugins, tokens))
	// A new process has no list yet, and has finished every read that follows a write.
	harness.Must(t, f.Cluster.Run(f.Ctx(), patchedBinary))
	visits := func() int { return f.metric("grafana_cloud_visits_total") }
	f.awaitAtLeast(2*each, "polls", visits)
	f.Cloud.ResetLog()

	before := visits()
	for i := range each {
		f.Edit(plugins[i], fields{"version": "latest"})
		f.touch(tokens[i], "example.com/chart-version")
	}
	f.awaitAtLeast(before+2*each, "reconciles", visits)
	if calls := f.Cloud.Requests(); len(calls) >= each {
		t.Errorf("the changes cost the calls:\n%s", strings.Join(harness.Lines(calls), "\n"))
	}
}
