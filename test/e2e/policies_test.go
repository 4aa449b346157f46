package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestObserveOnlyNeverWrites(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, fields{"version": newest}, withPolicies("Observe"), withExternalName(homeStack+":"+clock))
		s := f.stack(homeStack, fields{"description": "ignored"}, withPolicies("Observe"), withExternalName(homeStack))
		f.expectSteady(p)
		f.expectSteady(s)
		f.await(p, atVersion(older), seesLatest(newest))
		f.await(s, local.HasField("status.atProvider.slug", homeStack))

		f.delete(p, s)
		f.expectWrites()
	})
}

func TestPoliciesWithoutUpdateAndDelete(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": older}, withPolicies("Observe", "Create"))
		f.converge(p)
		f.edit(p, fields{"version": newest})
		f.expectSteady(p, install)

		f.delete(p)
		f.expectWrites()
		f.expectInstalled(older)
	})
}

// Only the cluster-scoped kinds have deletionPolicy.
func TestOrphanLeavesThePlugin(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, clusterScope, cloudsim.Options{})
	p := f.plugin(clock, nil, withSpec("deletionPolicy", "Orphan"))
	f.converge(p)
	f.delete(p)
	f.expectWrites(install)
	f.expectInstalled(newest)
}

func TestInitProviderVersionAppliesOnlyAtCreate(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, nil, withSpec("initProvider", fields{"version": oldest}))
		f.converge(p, atVersion(oldest))

		f.cloud.SetPlugin(homeStack, clock, newest)
		f.converge(p, atVersion(newest))
		f.expectSteady(p, install)
	})
}
