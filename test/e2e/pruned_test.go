package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Where only the image is swapped, our controllers run under the released CRDs.
func TestPrunedFieldsCostNoRepeatedWrite(t *testing.T) {
	t.Parallel()
	crds, err := released.ServedCRDs(crdDir, t.TempDir())
	must(t, err)
	env := environmentWithCRDs(t, crds)
	must(t, env.startProvider(t.Context(), patchedBinary))
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	objects := f.mixedSet(0)
	plugin := objects[0]
	for _, kind := range []string{rotatingPolicyTokenKind, rotatingAccountTokenKind} {
		own := newFixture(t, env, clusterScope, cloudsim.Options{})
		own.converge(own.managed(kind, "token", lifecycleOf(kind).spec(own), nil, []option{own.withSecret()}))
	}
	f.convergeAll(objects)
	// Events and provider config usages trail behind.
	f.awaitVisits(memberKind, 4)
	f.await(plugin, local.HasField("status.atProvider.latestVersion", ""))

	writes := f.kubernetesWrites()
	f.cloud.ResetLog()
	f.awaitVisits(memberKind, 5)
	if idle := f.kubernetesWrites() - writes; idle > 0 {
		t.Errorf("converged objects caused %d Kubernetes writes", idle)
	}
	f.expectWrites()

	f.edit(plugin, fields{"version": newest})
	f.expectSteady(plugin, moveVersion)
}
