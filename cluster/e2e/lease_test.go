package e2e

import (
	"fmt"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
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
	started := make(chan error, 1)
	go func() {
		var err error
		env.provider, err = env.StartProvider(t.Context(), env.podOptions(usual, noPoll))
		started <- err
	}()
	must(t, local.Poll(f.ctx(), func() error {
		if output, _, err := env.Shell(f.ctx(), ".", "grep -l 'Waiting for this pod' "+env.Dir+"/provider-*/*.log"); err != nil || output == "" {
			return fmt.Errorf("the pod does not wait for its role: %w", err)
		}
		return nil
	}))
	env.grant(t, usual, providerRole+leaseRule)
	must(t, <-started)
	f.settle(plugin)
	if f.leaseHolder() == "" {
		t.Error("the pod reconciles without the lease")
	}
	must(t, env.stopProvider())

	t.Log("In a pod that declines")
	expectRunsUnelected(env.startPod(t, usual, noPoll, "--no-leader-election"), 0)
}
