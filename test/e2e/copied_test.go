package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestCopiedVersionIsNoPinUntilAManifestHasIt(t *testing.T) {
	t.Parallel()
	inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(t *testing.T, f *fixture) {
		id := homeStack + ":" + clock
		p := f.plugin(clock, nil, func(metadata, _ fields) {
			metadata["annotations"] = fields{externalName: id, "crossplane.io/paused": "true"}
		})
		// The stock binary has our generated types, which never copy a version. So the
		// test does it, under the field manager of Grafana's provider.
		copied := f.encode(fields{"spec": fields{"forProvider": fields{"version": older}}})
		must(t, f.env.Client.Patch(f.ctx(), p, client.RawPatch(types.MergePatchType, []byte(copied)), client.FieldOwner("provider")))
		f.markAsReconciled(p, fields{"id": id, "stackSlug": homeStack, "slug": clock, "version": older})
		f.cloud.SetPlugin(homeStack, clock, newest)

		f.expectSteady(f.plugin(clock, nil, withExternalName(id)))
		f.await(p, atVersion(newest), asksFor(older))

		// The spec stays as it is. Only its managed fields change.
		f.converge(f.plugin(clock, fields{"version": older}, withExternalName(id)), atVersion(older))
		f.expectWrites(moveVersion)
	})
}
