package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// addMix applies the objects of some stacks, in the mix of a real platform.
func (f *fixture) addMix(stacks int) (objects []*object) {
	f.t.Helper()
	for i := range stacks {
		for _, o := range local.AddMix(f.cloud, f.id, fmt.Sprint("stack", i)) {
			objects = append(objects, f.adopt(o))
		}
	}
	return objects
}

// adopt applies an object that was made elsewhere, with the fixture's provider config.
func (f *fixture) adopt(o *object) *object {
	f.t.Helper()
	return f.managed(o.GetKind(), o.GetName(), nil, nil, []option{func(metadata, spec fields) {
		metadata["annotations"] = o.GetAnnotations()
		for key, value := range o.Object["spec"].(fields) {
			spec[key] = value
		}
	}})
}

// restartAndPoll restarts the provider, and expects that the polls which follow leave no trace.
func (f *fixture) restartAndPoll(objects []*object, polls int, configure func(*cloudsim.Options), args ...string) {
	f.t.Helper()
	f.convergeAll(objects)
	must(f.t, f.env.stopProvider())
	for _, o := range objects {
		must(f.t, f.env.Refresh(f.ctx(), o))
	}
	f.cloud.Configure(configure)
	f.cloud.ResetLog()

	must(f.t, f.env.startProvider(f.ctx(), patchedBinary, args...))
	visits := func() int { return f.metric("grafana_cloud_visits_total") }
	// Crossplane's controller writes each provider config's status once after a start.
	f.awaitAtLeast(len(objects)/2, "polls", visits)
	atStart := f.kubernetesWrites()
	f.awaitAtLeast(polls*len(objects), "polls", visits)
	if writes := f.kubernetesWrites() - atStart; writes > 0 {
		f.t.Errorf("the polls made %d writes to Kubernetes", writes)
	}
	for _, o := range objects {
		unchanged := local.HasField("metadata.resourceVersion", o.GetResourceVersion())
		must(f.t, f.env.Refresh(f.ctx(), o))
		must(f.t, unchanged(o))
	}
	for _, r := range f.cloud.Requests() {
		if r.Method != http.MethodGet || r.Status == http.StatusTooManyRequests {
			f.t.Errorf("want no write and no refusal, got %s", r)
		}
	}
}

// The poll is far too short for the budget, so nearly every poll has to wait.
// The pace leaves room for a busy machine, which delivers calls in bunches. The benchmark runs at the default one.
func TestRestartUnderTheRealCeilingIsNeverThrottled(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	objects := f.addMix(6)
	f.restartAndPoll(objects, 3, func(o *cloudsim.Options) { o.RequestsPerSecond = 6 }, "--api-requests-per-second=3")
	if stretch := f.metric(`grafana_cloud_poll_stretch_ratio\{group="cloud.grafana.m.crossplane.io", kind="PluginInstallation"`); stretch < 2 {
		t.Errorf("the metric says that polls take %d times as long", stretch)
	}
}

func TestTokensOfOneStackWaitForItsLockUnseen(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	var tokens []*object
	for i := range 20 {
		account := f.cloud.AddAccount(cloudsim.Account{Stack: homeStack, Name: strconv.Itoa(i)})
		tokens = append(tokens, f.adopt(local.RotatingAccountToken(f.id, fmt.Sprint("token-", i), account, month, week)))
	}
	// Together, their lists take twice as long as a poll may wait for the lock.
	f.restartAndPoll(tokens, 1, func(o *cloudsim.Options) { o.Latency = 200 * time.Millisecond }, noPoll)
}

func TestEditGoesAheadOfPollsThatWaitForTheBudget(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	var plugins []*object
	for i := range 30 {
		f.cloud.AddStack(cloudsim.Stack{Slug: fmt.Sprint("stack", i)})
		plugins = append(plugins, f.managed(pluginKind, strconv.Itoa(i), fields{"stackSlug": fmt.Sprint("stack", i), "slug": clock}, nil, nil))
	}
	f.convergeAll(plugins)
	// With three workers, polls that slept on the budget would leave none for the edit.
	must(t, f.env.startProvider(f.ctx(), patchedBinary, noPoll, "--api-requests-per-second=0.5", "--max-reconcile-rate=3"))
	waiting := func() int { return f.metric("grafana_cloud_waiting_objects") }
	f.awaitAtLeast(20, "waiting objects", waiting)

	f.edit(plugins[9], fields{"version": older})
	f.converge(plugins[9], atVersion(older))
	if left := waiting(); left < 10 {
		t.Errorf("only %d polls were still waiting when the edit had been applied", left)
	}
}

func TestSlowBudgetHoldsNoWorker(t *testing.T) {
	t.Parallel()
	const pages = 40
	env := environmentWith(t, noPoll)
	slow := newFixture(t, env, namespacedScope, cloudsim.Options{Assumptions: cloudsim.Assumptions{TinyPages: true}})
	other := newFixture(t, env, namespacedScope, cloudsim.Options{})
	slow.convergeAll([]*object{slow.policy("first", region), slow.policy("second", region)})
	for i := range pages {
		slow.cloud.AddPolicy(cloudsim.Policy{Region: region, Name: fmt.Sprint("stranger-", i)})
	}
	listed := func() int { return slow.count(`^GET /v1/accesspolicies(\?|$)`) }

	t.Log("There is one worker. One policy takes over a minute to fetch the list, and the other needs it too")
	must(t, env.stopProvider())
	slow.cloud.ResetLog()
	must(t, env.startProvider(t.Context(), patchedBinary, noPoll, "--max-reconcile-rate=1", "--api-requests-per-second=0.5"))
	// A provider that is asked to stop would finish the list first.
	t.Cleanup(env.provider.Kill)
	slow.awaitAtLeast(1, "pages", listed)

	other.converge(other.policy("unrelated", region))
	if got := listed(); got >= pages {
		t.Errorf("the other credential's policy waited for all %d pages", got)
	}
}

func TestWipedSecretIsSeenAtOnce(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	o := f.managed(rotatingPolicyTokenKind, "token", f.rotatingSpec(rotatingPolicyTokenKind, month, week), nil, []option{f.withSecret()})
	f.converge(o)
	sampler := f.sampler(o)
	for mints, wipe := range [][]string{
		{"patch", "secret", connectionSecret, "--type=merge", `--patch={"data":null}`},
		{"delete", "secret", connectionSecret},
	} {
		f.kubectl(append(wipe, "--namespace", f.id)...)
		f.awaitAtLeast(mints+2, "mints", func() int { return f.count(mint) })
		must(t, local.Poll(f.ctx(), func() error { return sampler.Sample(f.ctx()) }))
	}
}
