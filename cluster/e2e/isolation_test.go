package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

func TestRevokedCredentialIsNamedAndReplaced(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, noPoll)
	for _, s := range scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		objects := []*object{f.pluginsOn(homeStack, 1)[0], f.policyToken("agent")}
		f.convergeAll(objects)
		expectUnchanged := f.remember(objects)
		f.cloud.ResetLog()

		f.cloud.RevokeToken(cloudsim.Token)
		for _, o := range objects {
			// So many failures put the next retry out of reach: only the Secret can wake it.
			for range 3 {
				f.settle(o)
			}
			f.await(o, blocked("Credentials", "ProviderConfig", f.id))
		}
		expectUnchanged()

		f.cloud.AcceptToken("glc_replacement")
		f.storeToken("glc_replacement")
		f.convergeAll(objects)
		expectUnchanged()
		f.expectWrites()
	}
}

func TestAHangDoesNotStopTheOthers(t *testing.T) {
	t.Parallel()
	const workers, victims = 4, 12
	expectOvertaking := func(dead, alive *fixture, hang *stall, stuck []*object) {
		dead.awaitAtLeast(1, "hanging requests", hang.held)
		alive.converge(alive.plugin(clock, nil))
		if tried := hang.held(); tried >= victims {
			dead.t.Errorf("the healthy object waited for %d hanging requests", tried)
		}
		hang.release()
		dead.nudgeAll(stuck)
		dead.convergeAll(stuck)
	}
	start := func(t *testing.T) *fixture {
		t.Helper()
		t.Parallel()
		// Only without a pace does a call occupy a worker.
		env := environmentWith(t, noPoll, fmt.Sprintf("--max-reconcile-rate=%d", workers), "--api-requests-per-second=0")
		return newFixture(t, env, namespacedScope, cloudsim.Options{})
	}

	t.Run("Stack", func(t *testing.T) {
		f := start(t)
		hang := f.stall(cloudsim.Fault{Path: `^/instances/dead\b`})
		expectOvertaking(f, f, hang, f.pluginsOn("dead", victims))
		f.expectWrites(slices.Repeat([]string{install}, victims+1)...)
	})
	t.Run("Tenant", func(t *testing.T) {
		dead := start(t)
		alive := newFixture(t, dead.env, dead.scope, cloudsim.Options{})
		hang := dead.stall(cloudsim.Fault{})
		var stuck []*object
		for n := range victims {
			stuck = append(stuck, dead.pluginsOn(fmt.Sprintf("dead%d", n), 1)...)
		}
		expectOvertaking(dead, alive, hang, stuck)
		dead.expectWrites(slices.Repeat([]string{install}, victims)...)
		alive.expectWrites(install)
	})
}
