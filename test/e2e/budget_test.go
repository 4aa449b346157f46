package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// addMix applies the objects of some stacks, in the mix of a real platform.
func (f *fixture) addMix(stacks int) (objects []*object) {
	f.T.Helper()
	for i := range stacks {
		for _, o := range local.AddMix(f.Cloud, f.Name, fmt.Sprint("stack", i)) {
			objects = append(objects, f.adopt(o))
		}
	}
	return objects
}

// adopt applies an object that was made elsewhere, with the fixture's provider config.
func (f *fixture) adopt(o *object) *object {
	f.T.Helper()
	return f.managed(o.GetKind(), o.GetName(), nil, nil, []harness.Option{func(metadata, spec fields) {
		metadata["annotations"] = o.GetAnnotations()
		for key, value := range o.Object["spec"].(fields) {
			spec[key] = value
		}
	}})
}

// restartAndPoll restarts the provider, and expects that the polls which follow leave no trace.
func (f *fixture) restartAndPoll(objects []*object, polls int, configure func(*cloudsim.Options), args ...string) {
	f.T.Helper()
	f.convergeAll(objects)
	f.Must(f.Cluster.StopProvider())
	for _, o := range objects {
		f.Refresh(o)
	}
	f.Cloud.Configure(configure)
	f.Cloud.ResetLog()

	f.Must(f.Cluster.Run(f.Ctx(), patchedBinary, args...))
	visits := func() int { return f.metric("grafana_cloud_visits_total") }
	// Crossplane's controller writes each provider config's status once after a start.
	f.awaitAtLeast(len(objects)/2, "polls", visits)
	atStart := f.kubernetesWrites()
	f.awaitAtLeast(polls*len(objects), "polls", visits)
	if writes := f.kubernetesWrites() - atStart; writes > 0 {
		f.T.Errorf("the polls made %d writes to Kubernetes", writes)
	}
	for _, o := range objects {
		unchanged := local.HasField("metadata.resourceVersion", o.GetResourceVersion())
		f.Refresh(o)
		f.Must(unchanged(o))
	}
	for _, r := range f.Cloud.Requests() {
		if r.Method != http.MethodGet || r.Status == http.StatusTooManyRequests {
			f.T.Errorf("want no write and no refusal, got %s", r)
		}
	}
}

// The poll is far too short for the pace, so nearly every poll has to wait.
func TestRestartKeepsUnderTheRealCeiling(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	// A busy machine delivers calls in bunches. So a single second may hold more than the ceiling, but five in a row may not.
	const ceiling, seconds = 6, 5
	f.restartAndPoll(f.addMix(3), 3, func(o *cloudsim.Options) { o.RequestsPerSecond = 10 }, fastPoll)
	calls := f.Cloud.Requests()
	for i := ceiling * seconds; i < len(calls); i++ {
		if took := calls[i].Time.Sub(calls[i-ceiling*seconds].Time); took < seconds*time.Second {
			t.Fatalf("more than %d calls came within %s", ceiling*seconds, took)
		}
	}
	// The gauge follows each object's latest wait, and so dips whenever the lists have just been read.
	f.awaitAtLeast(2, "as the stretch of the polls", func() int {
		return f.metric(`grafana_cloud_poll_stretch_ratio\{group="cloud.grafana.m.crossplane.io", kind="PluginInstallation"`)
	})
}

func TestTokensOfOneStackTakeTurnsUnseen(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	var tokens []*object
	for i := range 12 {
		account := f.Cloud.AddAccount(cloudsim.Account{Stack: homeStack, Name: strconv.Itoa(i)})
		tokens = append(tokens, f.adopt(local.RotatingAccountToken(f.Name, fmt.Sprint("token-", i), account, month, week)))
	}
	// A stack serves one of these calls at a time, so the last token waits for all the others.
	f.restartAndPoll(tokens, 1, func(o *cloudsim.Options) { o.Latency = 400 * time.Millisecond })
}

func TestWipedSecretIsSeenAtOnce(t *testing.T) {
	t.Parallel()
	f := newFixture(t, unpolledEnvironment(t), harness.NamespacedScope, cloudsim.Options{})
	o := f.managed(harness.RotatingPolicyTokenKind, "token", f.rotatingSpec(harness.RotatingPolicyTokenKind, month, week), nil, []harness.Option{f.withSecret()})
	f.Converge(o)
	sampler := f.sampler(o)
	for mints, wipe := range [][]string{
		{"patch", "secret", connectionSecret, "--type=merge", `--patch={"data":null}`},
		{"delete", "secret", connectionSecret},
	} {
		f.Kubectl(append(wipe, "--namespace", f.Name)...)
		f.awaitAtLeast(mints+2, "mints", func() int { return f.Count(mint) })
		harness.Must(t, local.Poll(f.Ctx(), func() error { return sampler.Sample(f.Ctx()) }))
	}
}
