package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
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
		dead.awaitAtLeast(workers, "hanging requests", hang.held)
		alive.converge(alive.plugin(clock, nil))
		for _, o := range stuck {
			must(dead.t, dead.env.Refresh(dead.ctx(), o))
			if strings.Contains(local.ConditionOf(o, "Synced").Message, cloudapi.NoReply) {
				dead.t.Fatal("the healthy object waited until a hanging request had timed out")
			}
		}
		hang.release()
		dead.nudgeAll(stuck)
		dead.convergeAll(stuck)
	}
	start := func(t *testing.T) *fixture {
		t.Helper()
		t.Parallel()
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

func TestSlowAPIIsNotTakenForDown(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	var objects []*object
	for n := range 12 {
		objects = append(objects, f.pluginsOn(fmt.Sprint("slow", n), 2)...)
	}
	token := f.managed(rotatingPolicyTokenKind, "token", f.rotatingSpec(rotatingPolicyTokenKind, month, week), nil, []option{f.withOwnSecret()})
	f.convergeAll(append(objects, token))
	must(t, f.env.stopProvider())
	must(t, f.env.Refresh(f.ctx(), token))
	predecessor := token.GetAnnotations()[externalName]
	f.touch(token, "grafanacloud.crossplane.io/rotate")
	f.cloud.Configure(func(o *cloudsim.Options) { o.Latency = 4 * time.Second })

	must(t, f.env.startProviderAsShipped(f.ctx()))
	f.awaitAtLeast(len(objects), "polls", func() int { return f.metric(`grafana_cloud_visits_total\{.*kind="PluginInstallation"`) })
	for _, o := range objects {
		must(t, f.env.Refresh(f.ctx(), o))
		must(t, local.Converged(o))
	}
	f.converge(token, func(o *object) error {
		if o.GetAnnotations()[externalName] == predecessor {
			return errors.New("the token has not rotated")
		}
		return nil
	})
}
