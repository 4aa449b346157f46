package cli

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func configThatBlocks(list string) string {
	return "---\napiVersion: grafana.crossplane.io/v1beta1\nkind: ProviderConfig\nmetadata: {name: default, annotations: {grafanacloud.crossplane.io/blocked-releases: '" + list + "'}}\n"
}

func TestPlanKnowsBlocks(t *testing.T) {
	var (
		floating, pinned = clockAt("a", "latest"), clockAt("a", "1.10.0")
		follower         = clockAt("a", "latest, upgradePolicy: Minor")
		elsewhere        = manifest("PluginInstallation", "b", "stackSlug: shop, slug: pie", "")
	)
	for reason, c := range map[string]struct {
		objects, was, is string
		status           int
		want             []string
	}{
		"A block takes an installation back.":   {floating + elsewhere, "", "clock@1.10.0", 1, []string{"downgrade a"}},
		"A pin says that it stays.":             {pinned, "", "clock@1.10.0", 0, []string{"waiting a"}},
		"A block holds an upgrade.":             {follower, "", "clock@1.11.0", 0, []string{"waiting a"}},
		"Lifting it lets the upgrade go.":       {follower, "clock@1.11.0", "", 1, []string{"update a"}},
		"A malformed list is a bad manifest.":   {follower, "", "clock@1.11", 2, []string{"waiting a"}},
		"An earlier block is not the change's.": {floating, "clock@1.10.0", "clock@1.10.0, pie@1.0.0", 0, nil},
	} {
		t.Run(reason, func(t *testing.T) {
			cloud := simulate(t)
			for _, version := range []string{"1.9.0", "1.11.0"} {
				cloud.Publish("clock", version)
			}
			expectSteps(t, planOf(t, c.objects+configThatBlocks(c.is), c.status, baseOf(t, c.objects+configThatBlocks(c.was))), c.want...)
		})
	}
}

func TestPlanShowsThatAFollowerLosesItsCanary(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("clock", "1.11.0")
	cloud.AddStack(cloudsim.Stack{Slug: "prod"})
	cloud.SetPlugin("prod", "clock", "1.10.0")
	follower := manifest("PluginInstallation", "b", "stackSlug: prod, slug: clock, upgradePolicy: Minor, upgradeAfter: {matchLabels: {ring: canary}}", "")
	output := planSays(t, clockAt("a", "latest")+follower, 0, unpaced, baseOf(t, clockAt("a, labels: {ring: canary}", "latest")+follower))
	if !strings.Contains(output, "selects no installation") {
		t.Errorf("got:\n%s", output)
	}
}

func TestPlanWarnsOfAPinToABlockedRelease(t *testing.T) {
	simulate(t).Publish("clock", "1.11.0")
	if output := planSays(t, clockAt("a", "1.11.0")+configThatBlocks("clock@1.11.0"), 1, unpaced); !strings.Contains(output, "That release is blocked") {
		t.Errorf("got:\n%s", output)
	}
}

func TestPlanLetsAFollowerFollow(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("clock", "1.10.0")
	cloud.AddStack(cloudsim.Stack{Slug: "prod"})
	canary := clockAt("canary, labels: {ring: canary}", "latest")
	follower := func(soak string) string {
		return manifest("PluginInstallation", "b", "stackSlug: prod, slug: clock, upgradePolicy: Minor, upgradeAfter: {matchLabels: {ring: canary}, soak: "+soak+"}", "")
	}
	expectSteps(t, planOf(t, follower("24h")+canary, 1, baseOf(t, canary)), "create b")
	cloud.SetPlugin("prod", "clock", "1.9.0")
	expectSteps(t, planOf(t, follower("0s")+canary, 1), "update b")
}

func TestPluginsShowsARolloutByRing(t *testing.T) {
	member := func(stack, ring, after, status string) string {
		return manifest("PluginInstallation", stack+", labels: {ring: "+ring+"}", "stackSlug: "+stack+", slug: clock, upgradeAfter: {matchLabels: {"+after+"}}", "") + "status: {" + status + "}\n"
	}
	const soaking = "atProvider: {version: 1.0.0, nextVersion: 1.1.0, upgradeNote: It soaks.}"
	got := pluginsSay(t, member("a", "canary", "", "atProvider: {version: 1.1.0}")+member("b", "early", "ring: canary", soaking)+member("c", "early", "ring: canary", soaking)+
		member("d", "late", "ring: early", "atProvider: {version: 0.9.0}, conditions: [{type: BlockedRelease, status: 'True'}]")+member("e", "odd", "ring: odd", "atProvider: {version: 1.0.0}")+
		member("g", "late", "ring: early", "conditions: [{type: Blocked, status: 'True', reason: NoRelease, message: None yet.}]")+installed("f", "a", "pie", "", "version: 1.0.0"), 0)
	want := `PLUGIN   NAMESPACE   RING       AFTER         VERSION   STACKS   NEXT    WAITS FOR
clock    -           circular   ring=odd      1.0.0     1        -       -
clock    -           1          -             1.1.0     1        -       -
clock    -           2          ring=canary   1.0.0     2        1.1.0   It soaks.
clock    -           3          ring=early    0.9.0     1        -       -
clock    -           3          ring=early    none      1        -       None yet.

Stacks that run the blocked release clock@0.9.0: 1.
`
	if _, rings, _ := strings.Cut(got, "\n\n"); rings != want {
		t.Errorf("-want +got:\n%s", cmp.Diff(want, rings))
	}
}

func TestBlockRefusesWhatIsNoRelease(t *testing.T) {
	simulate(t)
	for phrase, arguments := range map[string][]string{
		`"clock@2.4" is not`: {"block", "pie@1.0.0", "clock@2.4"}, `"" is not`: {"unblock", ""}, "is empty": {"block", "clock@2.4.1", "--provider-config="},
	} {
		var out strings.Builder
		if status := run(t.Context(), append([]string{"plugins"}, arguments...), genericiooptions.IOStreams{Out: &out, ErrOut: &out}); status != 2 || !strings.Contains(out.String(), phrase) {
			t.Errorf("%q: exit status %d:\n%s", arguments, status, &out)
		}
	}
}
