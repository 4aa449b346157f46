package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func expectServed(t *testing.T, address, path, phrase string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), harness.Patience)
	defer cancel()
	harness.Must(t, local.Poll(ctx, func() error {
		body, err := local.Fetch(ctx, address, path)
		if err == nil && !strings.Contains(body, phrase) {
			return fmt.Errorf("%s lacks %q", path, phrase)
		}
		return err
	}))
}

// The other tests set the addresses through the environment.
func TestMetricsFlagOverridesTheEnvironment(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	address, err := local.FreeAddress()
	harness.Must(t, err)
	harness.Must(t, env.Run(t.Context(), patchedBinary, "--metrics-bind-address="+address))
	expectServed(t, address, "/metrics", "controller_runtime_reconcile_total")

	harness.Must(t, env.Run(t.Context(), patchedBinary, "--metrics-bind-address=0"))
	if _, err := local.Fetch(t.Context(), env.Provider.MetricsAddress, "/metrics"); err == nil {
		t.Error("metrics are served although the flag disables them")
	}
}

func TestProbesAndMetrics(t *testing.T) {
	t.Parallel()
	expectServed(t, shared.Provider.ProbeAddress, "/healthz", "ok")
	expectServed(t, shared.Provider.ProbeAddress, "/readyz", "ok")
	expectServed(t, shared.Provider.MetricsAddress, "/metrics", "controller_runtime_reconcile_total")
}

// The stand-in has Crossplane's own recorder, and so shows that the series are the same.
func TestStateMetricsCountObjects(t *testing.T) {
	t.Parallel()
	flags := []string{"--poll-state-metric=100ms"}
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, flags...))
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	f.Converge(f.plugin(clock, fields{"version": newest}))
	paused := f.policy("paused", region)
	f.Converge(paused)
	harness.Must(t, f.Cluster.Patch(f.Ctx(), paused, `{"metadata":{"annotations":{"crossplane.io/paused":"true"}}}`))
	f.Await(f.plugin("unpublished", nil), harness.HasReason("Synced", "ReconcileError"))

	expectCounts := func() {
		for _, series := range []string{
			`exists{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=PluginInstallation"} 2`,
			`ready{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=PluginInstallation"} 1`,
			`ready{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=AccessPolicy"} 1`,
			`synced{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=PluginInstallation"} 1`,
			`synced{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=AccessPolicy"} 0`,
		} {
			expectServed(t, f.Cluster.Provider.MetricsAddress, "/metrics", "crossplane_managed_resource_"+series+"\n")
		}
	}
	expectCounts()
	harness.Must(t, env.Run(f.Ctx(), patchedBinary, flags...))
	expectCounts()
}

func TestTimingsFollowAnObjectsLife(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	policy := f.policy("timed", region)
	f.Converge(policy)
	f.Edit(policy, fields{"displayName": "Renamed"})
	f.Converge(policy)
	f.Delete(policy)
	for _, timing := range []string{"first_time_to_reconcile", "first_time_to_readiness", "drift", "deletion"} {
		series := "crossplane_managed_resource_" + timing + `_seconds_count{gvk="cloud.grafana.m.crossplane.io/v1alpha1, Kind=AccessPolicy"} 1`
		expectServed(t, f.Cluster.Provider.MetricsAddress, "/metrics", series+"\n")
	}
}
