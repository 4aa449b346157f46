package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// onSameCloud returns a fixture with a namespace and a provider config of its
// own, which lead to this fixture's simulator.
func (f *fixture) onSameCloud(s harness.Scope) *fixture {
	f.T.Helper()
	other := newFixture(f.T, f.Cluster, s, cloudsim.Options{})
	other.Cloud.Stop()
	other.Cloud = f.Cloud
	other.StoreToken(cloudsim.Token)
	return other
}

// inScope returns a fixture with the same simulator and the same namespace for Secrets.
func (f *fixture) inScope(s harness.Scope) *fixture {
	f.T.Helper()
	other := &fixture{new(*f.World)}
	other.Scope, other.Objects = s, nil
	other.Configure(fields{"credentials": other.SecretCredentials()})
	return other
}

// acrossScopes runs a test on two fixtures that share a simulator, once with
// each scope in the first place.
func acrossScopes(t *testing.T, test func(f, other *fixture)) {
	t.Helper()
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		opposite := map[harness.Scope]harness.Scope{harness.ClusterScope: harness.NamespacedScope, harness.NamespacedScope: harness.ClusterScope}[f.Scope]
		test(f, f.onSameCloud(opposite))
	})
}

func TestCopyInTheOtherScopeNamesTheOriginal(t *testing.T) {
	acrossScopes(t, func(f, other *fixture) {
		original := f.stack("shop", nil)
		f.expectSteady(original, createStack)

		annotations := original.GetAnnotations()
		duplicate := other.stack("shop", fields{"name": "Copy"}, func(metadata, _ fields) { metadata["annotations"] = annotations })
		other.Await(duplicate, harness.Blocked("Contested", f.Name))
		other.Delete(duplicate)
		f.expectSteady(original)
	})
}

func TestPluginOfTwoScopesGoesWithTheLastObject(t *testing.T) {
	acrossScopes(t, func(f, other *fixture) {
		first := f.plugin(clock, nil)
		f.expectSteady(first, install)
		second := other.plugin(clock, nil)
		other.expectSteady(second)

		f.Delete(first)
		other.expectSteady(second)
		other.Delete(second)
		other.ExpectWrites(uninstall)
	})
}
