package upgrade

import (
	"os"
	"regexp"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

var rollbackCommands = regexp.MustCompile("(?s)## Rolling back to commit c767ded.*?```sh\n(.*?)```")

// pasteRollbackSteps runs the manual's commands as they stand.
func (w *world) pasteRollbackSteps() {
	w.t.Helper()
	manual, err := os.ReadFile(current.path("docs/upgrades.md"))
	must(w.t, err)
	found := rollbackCommands.FindSubmatch(manual)
	if found == nil {
		w.t.Fatalf("nothing in the manual matches %s", rollbackCommands)
	}
	if output, status, err := w.cluster.Shell(w.ctx(), current.path("bin"), "set -e\n"+string(found[1])); err != nil || status != 0 {
		w.t.Fatalf("the steps ended with status %d and error %v:\n%s", status, err, output)
	}
}

func TestRollbackStepsKeepHeldUpgradesFromStarting(t *testing.T) {
	t.Parallel()
	w := newWorld(t, current)
	w.cloud.Publish(plugin, "1.1.0")
	for _, s := range scopes {
		for name, rule := range map[string]fields{
			"constraint": {"upgradeConstraint": "!= 1.1.0"},
			"age":        {"minimumReleaseAge": "3d"},
			"window":     {"upgradeWindow": fields{"schedule": "0 0 29 2 *", "duration": "1s"}},
		} {
			stack := w.cloud.AddStack(cloudsim.Stack{Slug: s.name + name}).Slug
			w.cloud.SetPlugin(stack, plugin, pluginVersion)
			rule["stackSlug"], rule["slug"], rule["upgradePolicy"] = stack, plugin, "Minor"
			w.managed(s, "PluginInstallation", stack, rule)
		}
	}
	w.converge(w.objects...)
	w.cloud.AddStack(cloudsim.Stack{Slug: "empty"})
	uninstalled := w.managed(namespacedScope, "PluginInstallation", "empty", fields{"stackSlug": "empty", "slug": plugin, "minimumReleaseAge": "3d"})
	must(t, w.cluster.Await(w.ctx(), uninstalled, local.HasCondition("Blocked", "True", "no release")))

	must(t, w.cluster.Patch(w.ctx(), uninstalled, w.encode(fields{"spec": fields{"forProvider": fields{"version": pluginVersion}}})))
	w.converge(uninstalled)
	w.pasteRollbackSteps()
	w.switchTo(released(t))
	w.reconcileAll()
	w.expectOnlyReplaced(nil)
}
