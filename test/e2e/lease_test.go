package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestLeaderElectionIsTheDefaultInAPodOnly(t *testing.T) {
	t.Parallel()
	const warning = "this pod may not hold a lease"
	env := environmentWith(t, noPoll)
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	plugin := f.plugin(clock, nil)
	expectRunsUnelected := func(p *local.Provider, warnings int) {
		t.Helper()
		f.settle(plugin)
		if holder, got := f.leaseHolder(), f.logCount(p, warning); holder != "" || got != warnings {
			t.Errorf("want no lease and %d warnings, got the holder %q and %d", warnings, holder, got)
		}
		must(t, p.Stop())
	}

	t.Log("Outside a pod")
	f.converge(plugin)
	expectRunsUnelected(env.provider, 0)

	t.Log("In a pod that may not hold a lease")
	restricted := env.newAccount(t, "restricted")
	env.grant(t, restricted, providerRole)
	expectRunsUnelected(env.startPod(t, restricted, noPoll), 1)

	t.Log("In a pod whose role arrives after it has started, as with Crossplane")
	usual := env.newAccount(t, "usual")
	early := env.launchPod(t, env.podOptions(usual, noPoll))
	f.awaitLog(early, "Waiting for this pod's ServiceAccount")
	env.grant(t, usual, providerRole+leaseRule)
	f.settle(plugin)
	if f.leaseHolder() == "" {
		t.Error("the pod reconciles without the lease")
	}
	must(t, early.Stop())

	t.Log("In a pod whose namespace is in another cluster")
	hosted := env.podOptions(usual, noPoll)
	hosted.Env = append(hosted.Env, "POD_NAMESPACE=elsewhere")
	expectRunsUnelected(env.launchPod(t, hosted), 1)

	t.Log("In a pod that declines")
	expectRunsUnelected(env.startPod(t, usual, noPoll, "--no-leader-election"), 0)
}
