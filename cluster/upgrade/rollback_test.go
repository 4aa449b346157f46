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
			w.managed(s, "PluginInstallation", name, rule)
		}
	}
	w.cloud.AddStack(cloudsim.Stack{Slug: "staging"})
	unheld := w.managed(namespacedScope, "PluginInstallation", "staging", fields{"stackSlug": "staging", "slug": plugin, "upgradePolicy": "Minor"})
	w.converge(w.objects...)

	w.pasteRollbackSteps()
	w.switchTo(released(t))
	w.reconcileAll()
	w.expectOnlyReplaced(nil)
	must(t, local.HasField("spec.forProvider.upgradePolicy", "Minor")(unheld))
}
