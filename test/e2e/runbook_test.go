package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// orphaningCommands finds the runbook's way to delete an object and keep its resource.
var orphaningCommands = regexp.MustCompile("(?s)Keep the plugin, then delete the object:\\s*```sh\n(.*?)```")

// The runbook's routes are for those who keep an unpatched provider.
func TestRunbookRecreatesStuckObjects(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, fastPoll, fastPace))
	for _, s := range harness.Scopes {
		for name, route := range map[string]func(*fixture){
			"WithoutUninstalling": (*fixture).recreateWithoutUninstalling,
			"WithAReinstall":      (*fixture).recreateWithAReinstall,
			"PolicyToken":         func(f *fixture) { f.recreateToken(harness.RotatingPolicyTokenKind) },
			"AccountToken":        func(f *fixture) { f.recreateToken(harness.RotatingAccountTokenKind) },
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
	f.T.Helper()
	p := f.plugin(clock, fields{"version": "latest"})
	f.Await(p, local.HasCondition("Synced", "False", refusal))
	f.Cloud.Publish(clock, "2.0.0")
	f.ExpectWrites(install)
	return p
}

// orphan pastes the runbook's commands, adapted as its last sentence says.
func (f *fixture) orphan(o *object) {
	f.T.Helper()
	runbook, err := os.ReadFile("../../docs/runbook.md")
	f.Must(err)
	found := orphaningCommands.FindStringSubmatch(string(runbook))
	if found == nil {
		f.T.Fatalf("nothing in the runbook matches %s", orphaningCommands)
	}
	name := o.GetName()
	if f.Scope == harness.NamespacedScope {
		name += " -n " + f.Name
	}
	commands := strings.NewReplacer("plugininstallation", strings.ToLower(o.GetKind()), harness.ClusterScope.Group(), f.Scope.Group(), "NAME", name).Replace(found[1])
	output, status, err := f.Cluster.Shell(f.Ctx(), "../../bin", "set -e\n"+commands)
	if err != nil || status != 0 {
		f.T.Fatalf("%s\nended with status %d and error %v:\n%s", commands, status, err, output)
	}
}

func (f *fixture) recreateWithoutUninstalling() {
	f.orphan(f.stuckPlugin())
	f.expectSteady(f.plugin(clock, fields{"version": newest}, harness.WithExternalName(homeStack+":"+clock)))
	f.expectInstalled(newest)
}

func (f *fixture) recreateWithAReinstall() {
	p := f.stuckPlugin()
	f.Edit(p, fields{"version": newest})
	f.Converge(p)
	f.Delete(p)
	f.Await(f.plugin(clock, fields{"version": "latest"}), atVersion("2.0.0"))
	f.ExpectWrites(uninstall, install)
}

func (f *fixture) recreateToken(kind string) {
	spec := f.rotatingSpec(kind, time.Hour, time.Hour-8*time.Second)
	stuck := f.managed(kind, "token", spec, nil, []harness.Option{f.withSecret()})
	f.Await(stuck, local.HasCondition("Synced", "False", refusal, "ready_for_rotation"))
	f.ExpectWrites(mint)
	sampler := f.sampler(stuck)

	f.orphan(stuck)
	// This control plane has no garbage collector.
	f.Kubectl("delete", "secret", connectionSecret, "-n", f.Name)
	f.Await(f.managed(kind, "token", spec, nil, []harness.Option{f.withSecret()}), local.HasCondition("Ready", "True"))
	f.Must(local.SampleUntil(f.Ctx(), local.Rotated(1), sampler))
	f.ExpectWrites(mint)
}
