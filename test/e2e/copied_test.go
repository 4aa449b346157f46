package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestCopiedVersionIsNoPinUntilAManifestHasIt(t *testing.T) {
	t.Parallel()
	inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(t *testing.T, f *fixture) {
		id := homeStack + ":" + clock
		p := f.plugin(clock, nil, func(metadata, _ fields) {
			metadata["annotations"] = fields{harness.ExternalName: id, "crossplane.io/paused": "true"}
		})
		// The stock binary has our generated types, which never copy a version. So the
		// test does it, under the field manager of Grafana's provider.
		copied := harness.JSON(fields{"spec": fields{"forProvider": fields{"version": older}}})
		harness.Must(t, f.Cluster.Client.Patch(f.Ctx(), p, client.RawPatch(types.MergePatchType, []byte(copied)), client.FieldOwner("provider")))
		f.markAsReconciled(p, fields{"id": id, "stackSlug": homeStack, "slug": clock, "version": older})
		f.Cloud.SetPlugin(homeStack, clock, newest)

		f.expectSteady(f.plugin(clock, nil, harness.WithExternalName(id)))
		f.Await(p, atVersion(newest), asksFor(older))

		// The spec stays as it is. Only its managed fields change.
		f.Converge(f.plugin(clock, fields{"version": older}, harness.WithExternalName(id)), atVersion(older))
		f.ExpectWrites(moveVersion)
	})
}
