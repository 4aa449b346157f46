package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const blockedReleases = "grafanacloud.crossplane.io/blocked-releases"

func heldBy(hold string) local.Check { return local.HasField("status.atProvider.upgradeHeldBy", hold) }

// versionsWritten returns the simulator's writes, as in "staging 1.2.0".
func (f *fixture) versionsWritten() (writes []string) {
	for _, write := range f.Cloud.Writes() {
		field := func(name string) string {
			return slices.Concat(regexp.MustCompile(`"`+name+`":"(.*?)"`).FindStringSubmatch(write.Reply), []string{"", "?"})[1]
		}
		writes = append(writes, field("instanceSlug")+" "+field("version"))
	}
	return writes
}

func TestTheStagedRolloutExampleStopsABadRelease(t *testing.T) {
	t.Parallel()
	const good, bad, next = newest, "1.3.0", "1.3.1"
	f := newFixture(t, environmentWith(t, "--poll=2s"), harness.NamespacedScope, cloudsim.Options{})
	config := f.Apply(fields{
		"apiVersion": f.Scope.Group() + "/v1beta1", "kind": "ClusterProviderConfig", "metadata": fields{"name": "default"}, "spec": fields{"credentials": f.SecretCredentials()},
	})
	for _, stack := range []string{"staging", "production", "new"} {
		f.Cloud.AddStack(cloudsim.Stack{Slug: stack})
	}
	f.Cloud.SetPlugin("production", clock, good)
	example, err := os.ReadFile("../../examples/staged-rollout/plugins.yaml")
	f.Must(err)
	objects, err := f.Cluster.Apply(f.Ctx(), string(example))
	f.Must(err)
	staging, production, shell := objects[0], objects[1], f.doctorShell()
	f.Converge(staging, atVersion(good))
	f.Converge(production, atVersion(good))

	t.Log("A bad release reaches the canary")
	f.Cloud.Publish(clock, bad)
	f.Converge(staging, atVersion(bad), local.HasField("status.atProvider.previousVersion", good))
	f.Converge(production, heldBy("Soak"))
	shell("kubectl grafana-cloud plugins", 0, "ring=canary", "Version "+bad+" is soaking")

	t.Log("It is blocked, and taken back")
	block := "kubectl grafana-cloud plugins block " + clock + "@" + bad
	shell(block+" --dry-run", 0, "(staging): "+bad+" -> "+good, "were to take it, and will not (1)", "Nothing was changed")
	shell("echo no | "+block, 2, "nothing was changed")
	f.Converge(staging, atVersion(bad))
	shell("echo y | "+block, 0, "Done.")
	if version, _ := f.Cloud.Installed("staging", clock); version != good {
		t.Errorf("the command has ended with the canary on %s", version)
	}
	f.Await(config, func(o *object) error {
		if list := o.GetAnnotations()[blockedReleases]; list != clock+"@"+bad {
			return fmt.Errorf("the list is %q", list)
		}
		return nil
	})
	f.Edit(production, fields{"upgradeAfter": fields{"soak": "3s"}})
	f.Converge(production, heldBy("Blocked"))

	t.Log("A new stack does not get it, and the plan knows that")
	fresh := f.Manifest(harness.PluginKind, "new", fields{"stackSlug": "new", "slug": clock})
	shell("echo '"+harness.JSON(fresh)+"' | GRAFANA_CLOUD_API_URL="+f.Cloud.URL+" GRAFANA_CLOUD_ACCESS_POLICY_TOKEN="+cloudsim.Token+" kubectl grafana-cloud plan -f -", 1, "choose version "+good)
	f.Converge(f.ApplyManaged(fresh), atVersion(good))

	t.Log("The next release goes through both rings")
	f.Cloud.Publish(clock, next)
	f.Converge(production, atVersion(next))
	shell("kubectl grafana-cloud plugins unblock --yes "+clock+"@"+bad, 0, "Done.")
	if f.Refresh(config); len(config.GetAnnotations()) > 0 {
		t.Errorf("the config keeps %v", config.GetAnnotations())
	}
	want := []string{"staging " + good, "staging " + bad, "staging " + good, "new " + good, "staging " + next, "production " + next}
	if got := f.versionsWritten(); !slices.Equal(got, want) {
		t.Errorf("the writes were %q, want %q", got, want)
	}
}

// The poll is the default of ten minutes, so only the edit itself can have moved anything.
func TestABlockTakesEffectAtOnceUnderGrafanasCRDs(t *testing.T) {
	t.Parallel()
	crds, err := released.ServedCRDs(harness.CRDs, t.TempDir())
	harness.Must(t, err)
	env := environmentWithCRDs(t, crds)
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	f := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	plugins, shell := f.foundPlugins(2, nil), f.doctorShell()
	floating, pinned := plugins[0], plugins[1]
	f.Edit(pinned, fields{"version": older})
	f.convergeAll(plugins)

	f.Converge(f.managed(harness.PluginKind, "observer", fields{"stackSlug": "stack0", "slug": clock}, nil, []harness.Option{harness.WithPolicies("Observe")}))
	other := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	other.Cloud.SetPlugin(homeStack, clock, older)
	other.Converge(other.plugin(clock, nil))

	shell("kubectl grafana-cloud plugins block --yes "+clock+"@"+older+" --provider-config "+f.Name, 1,
		"still run a blocked release (2)", "(stack1): it is pinned", "(home): its provider config is not among")
	f.Converge(floating, atVersion(oldest))
	f.Converge(pinned, atVersion(older), local.HasCondition("BlockedRelease", "True", "it is pinned"))

	t.Log("A malformed list holds a first install, until it is corrected")
	config := f.Configure(fields{"credentials": f.SecretCredentials()})
	f.Annotate(blockedReleases, new(clock+"@1.2"), config)
	f.Converge(pinned, local.HasCondition("BlockedRelease", ""))
	fresh := f.plugin(clock, nil)
	f.Await(fresh, harness.Blocked("NoRelease", clock+"@1.2"))
	f.Annotate(blockedReleases, new(clock+"@"+newest), config)
	f.Converge(fresh, atVersion(older))
	if got, want := f.versionsWritten(), []string{"stack0 " + oldest, homeStack + " " + older}; !slices.Equal(got, want) {
		t.Errorf("the writes were %q, want %q", got, want)
	}
}
