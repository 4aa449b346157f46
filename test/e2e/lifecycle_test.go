package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestPluginGoldenLog(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": "latest"})
		f.Converge(p, atVersion(newest), hasExternalName(homeStack+":"+clock), local.HasField("status.atProvider.id", homeStack+":"+clock))
		for _, pin := range []string{oldest, older} {
			f.Edit(p, fields{"version": pin})
			f.Converge(p, atVersion(pin))
			f.expectInstalled(pin)
		}
		f.Edit(p, fields{"version": "latest"})
		f.settle(p)
		f.Converge(p, atVersion(older))
		f.Delete(p)
		f.expectInstalled("")
		f.expectGolden("plugininstallation")
	})
}

func TestStackGoldenLog(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", fields{"description": "first", "labels": fields{"team": "a"}})
		f.Converge(s, hasExternalName("shop"))
		f.settle(s)
		f.Edit(s, fields{"description": "second"})
		f.Converge(s, local.HasField("status.atProvider.description", "second"))
		f.settle(s)
		f.Delete(s)
		f.expectGolden("stack")
	})
}

// Part of the API's behaviour is a guess, and the provider must not rely on it.
func TestLifecycleWhateverIsAssumed(t *testing.T) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{"Assumed": {}, "Contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) {
			inBothScopesWith(t, cloudsim.Options{Assumptions: assumptions}, func(t *testing.T, f *fixture) {
				s := f.stack("shop", nil)
				f.expectSteady(s, createStack)

				p := f.plugin(clock, fields{"stackSlug": "shop", "upgradePolicy": "Minor"})
				f.Converge(p, atVersion(newest))
				f.expectSteady(p, install)

				f.Cloud.Publish(clock, "1.3.0")
				f.Converge(p, atVersion("1.3.0"), seesLatest("1.3.0"))
				f.Edit(p, fields{"version": oldest})
				f.Converge(p, atVersion(oldest))
				f.expectSteady(p, moveVersion, moveVersion)

				f.Delete(p)
				f.Delete(s)
				f.ExpectWrites(uninstall, deleteStack)
				if _, exists := f.Cloud.Stack("shop"); exists {
					t.Error("the stack outlived its object")
				}
			})
		})
	}
}
