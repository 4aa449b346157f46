package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestObserveOnlyNeverWrites(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, fields{"version": newest}, harness.WithPolicies("Observe"), harness.WithExternalName(homeStack+":"+clock))
		s := f.stack(homeStack, fields{"description": "ignored"}, harness.WithPolicies("Observe"), harness.WithExternalName(homeStack))
		f.expectSteady(p)
		f.expectSteady(s)
		f.Await(p, atVersion(older), seesLatest(newest))
		f.Await(s, local.HasField("status.atProvider.slug", homeStack))

		f.Delete(p, s)
		f.ExpectWrites()
	})
}

func TestPoliciesWithoutUpdateAndDelete(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": older}, harness.WithPolicies("Observe", "Create"))
		f.Converge(p)
		f.Edit(p, fields{"version": newest})
		f.expectSteady(p, install)

		f.Delete(p)
		f.ExpectWrites()
		f.expectInstalled(older)
	})
}

// Only the cluster-scoped kinds have deletionPolicy.
func TestOrphanLeavesThePlugin(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, harness.ClusterScope, cloudsim.Options{})
	p := f.plugin(clock, nil, harness.WithSpec("deletionPolicy", "Orphan"))
	f.Converge(p)
	f.Delete(p)
	f.ExpectWrites(install)
	f.expectInstalled(newest)
}

func TestInitProviderVersionAppliesOnlyAtCreate(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, nil, harness.WithSpec("initProvider", fields{"version": oldest}))
		f.Converge(p, atVersion(oldest))

		f.Cloud.SetPlugin(homeStack, clock, newest)
		f.Converge(p, atVersion(newest))
		f.expectSteady(p, install)
	})
}
