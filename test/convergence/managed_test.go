package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// managedPlugin has releases in two major versions.
const managedPlugin = "grafana-managed-app"

func TestPluginWhoseVersionGrafanaManages(t *testing.T) {
	assigned := cloudsim.Management{Strategy: cloudsim.Assigned, Target: "1.1.0"}
	aligned := cloudsim.Management{Strategy: cloudsim.MajorAligned}
	cases := map[string]struct {
		management cloudsim.Management
		spec       fields
		writes     int
		installed  string
		// says is in the message of an object that ends blocked.
		says []string
	}{
		"latest converges":                     {assigned, nil, 0, "1.1.0", nil},
		"a policy yields":                      {assigned, fields{"upgradePolicy": "Always"}, 0, "1.1.0", nil},
		"a pin on the target converges":        {assigned, fields{"version": "v1.1.0"}, 0, "1.1.0", nil},
		"another pin is not written":           {assigned, fields{"version": "2.0.0"}, 0, "1.1.0", []string{`holds it at "1.1.0"`, `version to latest or to "1.1.0"`}},
		"a pin within the major is not":        {aligned, fields{"version": "1.0.0"}, 0, "1.2.0", []string{`"1.2.0"`, "another major"}},
		"a pin in another major is written":    {aligned, fields{"version": "2.1.0"}, 1, "2.1.0", nil},
		"and only once if Grafana moves it":    {aligned, fields{"version": "2.0.0"}, 1, "2.1.0", []string{`"2.1.0"`}},
		"Always chooses the major":             {aligned, fields{"upgradePolicy": "Always"}, 1, "2.1.0", nil},
		"assigned with no target takes a pin":  {cloudsim.Management{Strategy: cloudsim.Assigned}, fields{"version": "1.1.0"}, 1, "1.1.0", nil},
		"and follows a policy":                 {cloudsim.Management{Strategy: cloudsim.Assigned}, fields{"upgradePolicy": "Minor"}, 1, "1.2.0", nil},
		"an unknown strategy is none":          {cloudsim.Management{Strategy: "rolling"}, fields{"version": "1.1.0"}, 1, "1.1.0", nil},
		"so is one that it is not enrolled in": {cloudsim.Management{Strategy: cloudsim.Assigned, NotEnrolled: true}, fields{"version": "1.1.0"}, 1, "1.1.0", nil},
	}
	t.Parallel()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			plugin := pluginSample.with(fields{"slug": managedPlugin, "version": nil}).with(c.spec)
			forSamplesWith(t, cloudsim.Options{Assumptions: cloudsim.Assumptions{PluginListOmitsManaged: true}}, []sample{plugin}, func(t *testing.T, o *specimen) {
				for _, version := range []string{"1.0.0", "1.1.0", "1.2.0", "2.0.0", "2.1.0"} {
					o.w.Cloud.Publish(managedPlugin, version)
				}
				o.w.Cloud.SetPlugin(parentStack, managedPlugin, "1.0.0")
				o.w.Cloud.Manage(managedPlugin, c.management)

				o.runFor(3 * pollInterval)
				o.pass(7 * time.Hour)
				o.w.Restart()
				o.poll()
				if c.says == nil {
					o.expect(local.Converged)
				} else {
					o.expectBlocked("VersionManaged", c.says...)
					o.edit(fields{"version": c.installed})
					o.converge()
				}
				o.w.ExpectWriteCount(c.writes)

				want := [4]string{c.installed, "Grafana", c.management.Strategy, c.installed}
				if c.management != assigned && c.management != aligned {
					want = [4]string{c.installed, "User"}
				}
				o.poll()
				status := func(name string) string { return o.field("status.atProvider." + name) }
				if got := [4]string{status("installedVersion"), status("versionManagedBy"), status("managementStrategy"), status("targetVersion")}; got != want {
					t.Errorf("the status has %q, want %q", got, want)
				}
			})
		})
	}
}

func TestPinThatGrafanaTakesOverAndGivesBack(t *testing.T) {
	forSamplesEitherWay(t, []sample{pluginSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.w.Cloud.Manage(clockPlugin, cloudsim.Management{Strategy: cloudsim.Assigned, Target: "1.1.0"})
		o.runFor(3 * pollInterval)
		o.expectBlocked("VersionManaged", `"1.1.0"`)
		o.w.ExpectWriteCount(0)

		o.w.Cloud.Manage(clockPlugin, cloudsim.Management{})
		o.runFor(2 * pollInterval)
		o.expect(local.Converged)
		o.w.ExpectWriteCount(1)
	})
}
