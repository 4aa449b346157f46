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
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestRevokedCredentialIsNamedAndReplaced(t *testing.T) {
	t.Parallel()
	env := environmentWith(t)
	for _, s := range harness.Scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		objects := []*object{f.pluginsOn(homeStack, 1)[0], f.policyToken("agent")}
		f.convergeAll(objects)
		expectUnchanged := f.remember(objects)
		f.Cloud.ResetLog()

		f.Cloud.RevokeToken(cloudsim.Token)
		for _, o := range objects {
			// So many failures put the next retry out of reach: only the Secret can wake it.
			for range 3 {
				f.settle(o)
			}
			f.Await(o, harness.Blocked("Credentials", "ProviderConfig", f.Name))
		}
		expectUnchanged()

		f.Cloud.AcceptToken("glc_replacement")
		f.StoreToken("glc_replacement")
		f.convergeAll(objects)
		expectUnchanged()
		f.ExpectWrites()
	}
}

// The objects are there before the provider starts, so that no request times out while they are being applied.
func TestAHangDoesNotStopTheOthers(t *testing.T) {
	t.Parallel()
	expectOvertaking := func(dead, alive *fixture, hang *stall, stuck []*object) {
		dead.Must(dead.Cluster.Run(dead.Ctx(), patchedBinary))
		dead.awaitAtLeast(4, "hanging requests", hang.held)
		alive.Converge(alive.plugin(clock, nil))
		dead.Refresh(stuck...)
		for _, o := range stuck {
			if strings.Contains(local.ConditionOf(o, "Synced").Message, cloudapi.NoReply) {
				dead.T.Fatal("the healthy object waited until a hanging request had timed out")
			}
		}
		hang.release()
		dead.convergeAll(stuck)
	}

	t.Run("Stacks", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t, privateEnvironment(t), harness.NamespacedScope, cloudsim.Options{})
		hang := f.stall(cloudsim.Fault{Path: `^/instances/dead\d`})
		// Together they are more than a credential has places.
		stuck := slices.Concat(f.pluginsOn("dead0", 6), f.pluginsOn("dead1", 6), f.pluginsOn("dead2", 6))
		expectOvertaking(f, f, hang, stuck)
		f.ExpectWrites(slices.Repeat([]string{install}, len(stuck)+1)...)
	})
	t.Run("Credential", func(t *testing.T) {
		t.Parallel()
		dead := newFixture(t, privateEnvironment(t), harness.NamespacedScope, cloudsim.Options{})
		alive := newFixture(t, dead.Cluster, dead.Scope, cloudsim.Options{})
		hang := dead.stall(cloudsim.Fault{})
		// They are more than a controller has workers.
		var stuck []*object
		for n := range 66 {
			stuck = append(stuck, dead.pluginsOn(fmt.Sprint("dead", n), 1)...)
		}
		expectOvertaking(dead, alive, hang, stuck)
		dead.ExpectWrites(slices.Repeat([]string{install}, len(stuck))...)
		alive.ExpectWrites(install)
	})
}

func TestSlowCredentialHoldsUpNobodyElse(t *testing.T) {
	t.Parallel()
	const pages = 40
	env := environmentWith(t)
	slow := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{Assumptions: cloudsim.Assumptions{TinyPages: true}})
	other := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	slow.convergeAll([]*object{slow.policy("first", region), slow.policy("second", region)})
	for i := range pages {
		slow.Cloud.AddPolicy(cloudsim.Policy{Region: region, Name: fmt.Sprint("stranger-", i)})
	}
	listed := func() int { return slow.Count(`^GET /v1/accesspolicies(\?|$)`) }

	t.Log("One policy takes over a minute to fetch the list, and the other needs it too")
	harness.Must(t, env.StopProvider())
	slow.Cloud.Configure(func(o *cloudsim.Options) { o.Latency = 2 * time.Second })
	slow.Cloud.ResetLog()
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	// A provider that is asked to stop would finish the list first.
	t.Cleanup(env.Provider.Kill)
	slow.awaitAtLeast(1, "pages", listed)

	other.Converge(other.policy("unrelated", region))
	if got := listed(); got >= pages {
		t.Errorf("the other credential's policy waited for all %d pages", got)
	}
}

func TestSlowAPIIsNotTakenForDown(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	var objects []*object
	for n := range 12 {
		objects = append(objects, f.pluginsOn(fmt.Sprint("slow", n), 2)...)
	}
	token := f.managed(harness.RotatingPolicyTokenKind, "token", f.rotatingSpec(harness.RotatingPolicyTokenKind, month, week), nil, []harness.Option{f.WithOwnSecret()})
	f.convergeAll(append(objects, token))
	harness.Must(t, f.Cluster.StopProvider())
	f.Refresh(token)
	predecessor := token.GetAnnotations()[harness.ExternalName]
	f.touch(token, harness.Rotate)
	f.Cloud.Configure(func(o *cloudsim.Options) { o.Latency = 4 * time.Second })

	harness.Must(t, f.Cluster.Run(f.Ctx(), patchedBinary))
	f.awaitAtLeast(len(objects), "polls", func() int { return f.metric(`grafana_cloud_visits_total\{.*kind="PluginInstallation"`) })
	for _, o := range objects {
		f.Refresh(o)
		harness.Must(t, local.Converged(o))
	}
	f.Converge(token, func(o *object) error {
		if o.GetAnnotations()[harness.ExternalName] == predecessor {
			return errors.New("the token has not rotated")
		}
		return nil
	})
}
