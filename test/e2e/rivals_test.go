package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// onSameCloud returns a fixture with a namespace and a provider config of its
// own, which lead to this fixture's simulator.
func (f *fixture) onSameCloud(s scope) *fixture {
	f.t.Helper()
	other := newFixture(f.t, f.env, s, cloudsim.Options{})
	other.cloud.Stop()
	other.cloud = f.cloud
	other.storeToken(cloudsim.Token)
	return other
}

// inScope returns a fixture with the same simulator and the same namespace for Secrets.
func (f *fixture) inScope(s scope) *fixture {
	f.t.Helper()
	other := &fixture{t: f.t, env: f.env, scope: s, cloud: f.cloud, id: f.id}
	other.configure(fields{"credentials": other.secretCredentials()})
	return other
}

// acrossScopes runs a test on two fixtures that share a simulator, once with
// each scope in the first place.
func acrossScopes(t *testing.T, test func(f, other *fixture)) {
	t.Helper()
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		opposite := map[scope]scope{clusterScope: namespacedScope, namespacedScope: clusterScope}[f.scope]
		test(f, f.onSameCloud(opposite))
	})
}

func TestCopyInTheOtherScopeNamesTheOriginal(t *testing.T) {
	acrossScopes(t, func(f, other *fixture) {
		original := f.stack("shop", nil)
		f.expectSteady(original, createStack)

		annotations := original.GetAnnotations()
		duplicate := other.stack("shop", fields{"name": "Copy"}, func(metadata, _ fields) { metadata["annotations"] = annotations })
		other.await(duplicate, blocked("Contested", f.id))
		other.delete(duplicate)
		f.expectSteady(original)
	})
}

func TestPluginOfTwoScopesGoesWithTheLastObject(t *testing.T) {
	acrossScopes(t, func(f, other *fixture) {
		first := f.plugin(clock, nil)
		f.expectSteady(first, install)
		second := other.plugin(clock, nil)
		other.expectSteady(second)

		f.delete(first)
		other.expectSteady(second)
		other.delete(second)
		other.expectWrites(uninstall)
	})
}
