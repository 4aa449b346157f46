package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestLeaderElectionIsTheDefaultInAPodOnly(t *testing.T) {
	t.Parallel()
	const warning = "this pod may not hold a lease"
	env := environmentWith(t)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	plugin := f.plugin(clock, nil)
	expectRunsUnelected := func(p *local.Provider, warnings int) {
		t.Helper()
		f.settle(plugin)
		if holder, got := f.leaseHolder(), f.logCount(p, warning); holder != "" || got != warnings {
			t.Errorf("want no lease and %d warnings, got the holder %q and %d", warnings, holder, got)
		}
		harness.Must(t, p.Stop())
	}

	t.Log("Outside a pod")
	f.Converge(plugin)
	expectRunsUnelected(env.Provider, 0)

	t.Log("In a pod that may not hold a lease")
	restricted := newAccount(t, env, "restricted")
	grant(t, env, restricted, providerRole)
	expectRunsUnelected(startPod(t, env, restricted), 1)

	t.Log("In a pod whose role arrives after it has started, as with Crossplane")
	usual := newAccount(t, env, "usual")
	early := launchPod(t, env, podOptions(env, usual))
	f.awaitLog(early, "Waiting for this pod's ServiceAccount")
	grant(t, env, usual, providerRole+leaseRule)
	f.settle(plugin)
	if f.leaseHolder() == "" {
		t.Error("the pod reconciles without the lease")
	}
	harness.Must(t, early.Stop())

	t.Log("In a pod whose namespace is in another cluster")
	hosted := podOptions(env, usual)
	hosted.Env = append(hosted.Env, "POD_NAMESPACE=elsewhere")
	expectRunsUnelected(launchPod(t, env, hosted), 1)

	t.Log("In a pod that declines")
	expectRunsUnelected(startPod(t, env, usual, "--no-leader-election"), 0)
}
