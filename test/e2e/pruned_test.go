package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// Where only the image is swapped, our controllers run under the released CRDs.
func TestPrunedFieldsCostNoRepeatedWrite(t *testing.T) {
	t.Parallel()
	crds, err := released.ServedCRDs(harness.CRDs, t.TempDir())
	harness.Must(t, err)
	env := environmentWithCRDs(t, crds)
	harness.Must(t, env.Run(t.Context(), patchedBinary, fastPoll))
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	objects := f.mixedSet(0)
	plugin := objects[0]
	for _, kind := range []string{harness.RotatingPolicyTokenKind, harness.RotatingAccountTokenKind} {
		own := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
		own.Converge(own.managed(kind, "token", lifecycleOf(kind).spec(own), nil, []harness.Option{own.withSecret()}))
	}
	f.convergeAll(objects)
	// Events and provider config usages trail behind.
	f.awaitVisits(harness.MemberKind, 4)
	f.Await(plugin, local.HasField("status.atProvider.latestVersion", ""))

	writes := f.kubernetesWrites()
	f.Cloud.ResetLog()
	f.awaitVisits(harness.MemberKind, 5)
	if idle := f.kubernetesWrites() - writes; idle > 0 {
		t.Errorf("converged objects caused %d Kubernetes writes", idle)
	}
	f.ExpectWrites()

	f.Edit(plugin, fields{"version": newest})
	f.expectSteady(plugin, moveVersion)
}
