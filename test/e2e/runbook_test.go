package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// orphaningCommands finds the runbook's way to delete an object and keep its resource.
var orphaningCommands = regexp.MustCompile("(?s)Keep the plugin, then delete the object:\\s*```sh\n(.*?)```")

// The runbook's routes are for those who keep an unpatched provider.
func TestRunbookRecreatesStuckObjects(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	must(t, env.startProvider(t.Context(), stockBinary))
	for _, s := range scopes {
		for name, route := range map[string]func(*fixture){
			"WithoutUninstalling": (*fixture).recreateWithoutUninstalling,
			"WithAReinstall":      (*fixture).recreateWithAReinstall,
			"PolicyToken":         func(f *fixture) { f.recreateToken(rotatingPolicyTokenKind) },
			"AccountToken":        func(f *fixture) { f.recreateToken(rotatingAccountTokenKind) },
		} {
			t.Run(string(s)+name, func(t *testing.T) {
				t.Parallel()
				route(newFixture(t, env, s, cloudsim.Options{}))
			})
		}
	}
}

// stuckPlugin is at the version "newest", with 2.0.0 in the catalogue.
func (f *fixture) stuckPlugin() *object {
	f.t.Helper()
	p := f.plugin(clock, fields{"version": "latest"})
	f.await(p, local.HasCondition("Synced", "False", refusal))
	f.cloud.Publish(clock, "2.0.0")
	f.expectWrites(install)
	return p
}

// orphan pastes the runbook's commands, adapted as its last sentence says.
func (f *fixture) orphan(o *object) {
	f.t.Helper()
	runbook, err := os.ReadFile("../../docs/runbook.md")
	must(f.t, err)
	found := orphaningCommands.FindStringSubmatch(string(runbook))
	if found == nil {
		f.t.Fatalf("nothing in the runbook matches %s", orphaningCommands)
	}
	name := o.GetName()
	if f.scope == namespacedScope {
		name += " -n " + f.id
	}
	commands := strings.NewReplacer("plugininstallation", strings.ToLower(o.GetKind()), clusterScope.group(), f.scope.group(), "NAME", name).Replace(found[1])
	output, status, err := f.env.Shell(f.ctx(), "../../bin", "set -e\n"+commands)
	if err != nil || status != 0 {
		f.t.Fatalf("%s\nended with status %d and error %v:\n%s", commands, status, err, output)
	}
}

func (f *fixture) recreateWithoutUninstalling() {
	f.orphan(f.stuckPlugin())
	f.expectSteady(f.plugin(clock, fields{"version": newest}, withExternalName(homeStack+":"+clock)))
	f.expectInstalled(newest)
}

func (f *fixture) recreateWithAReinstall() {
	p := f.stuckPlugin()
	f.edit(p, fields{"version": newest})
	f.converge(p)
	f.delete(p)
	f.await(f.plugin(clock, fields{"version": "latest"}), atVersion("2.0.0"))
	f.expectWrites(uninstall, install)
}

func (f *fixture) recreateToken(kind string) {
	spec := f.rotatingSpec(kind, time.Hour, time.Hour-8*time.Second)
	stuck := f.managed(kind, "token", spec, nil, []option{f.withSecret()})
	f.await(stuck, local.HasCondition("Synced", "False", refusal, "ready_for_rotation"))
	f.expectWrites(mint)
	sampler := f.sampler(stuck)

	f.orphan(stuck)
	// This control plane has no garbage collector.
	f.kubectl("delete", "secret", connectionSecret, "-n", f.id)
	f.await(f.managed(kind, "token", spec, nil, []option{f.withSecret()}), local.HasCondition("Ready", "True"))
	must(f.t, local.SampleUntil(f.ctx(), local.Rotated(1), sampler))
	f.expectWrites(mint)
}
