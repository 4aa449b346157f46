package cli

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/plan"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// baseOf returns the flag for a folder with those manifests.
func baseOf(t *testing.T, manifests string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "all.yaml"), []byte(manifests), 0o600); err != nil {
		t.Fatal(err)
	}
	return "--base=" + folder
}

func agentsPolicy(name string) string {
	return manifest("AccessPolicy", name, "region: eu, name: agents, scopes: [logs:write], realm: [{type: org, identifier: '42'}]", "")
}

// withAgents adds that policy, and two tokens of it.
func withAgents(cloud *cloudsim.Cloud) *cloudsim.Cloud {
	cloud.AddPolicy(cloudsim.Policy{ID: "p1", Region: "eu", Name: "agents", Scopes: []string{"logs:write"}, Realms: []cloudsim.Realm{{Type: "org", Identifier: "42"}}})
	cloud.AddToken(cloudsim.IssuedToken{ID: "t1", Parent: "p1", Name: "ours"})
	cloud.AddToken(cloudsim.IssuedToken{ID: "t2", Parent: "p1", Name: "by-hand"})
	return cloud
}

func lossesOf(step plan.Step) (losses []string) {
	for _, loss := range step.Losses {
		losses = append(losses, strings.TrimSpace(loss.Kind+" "+loss.Name+" "+cmp.Or(loss.ManagedBy, &report.Ref{}).Name))
	}
	return losses
}

func TestPlanForAChange(t *testing.T) {
	const shop = "name: shop, slug: shop, deleteProtection: false"
	var (
		token    = manifest("AccessPolicyToken", "token", "region: eu, name: ours, accessPolicyRef: {name: old}", "")
		rotating = manifest("AccessPolicyRotatingToken", "r", "region: eu, namePrefix: r, accessPolicyId: p1, expireAfter: 9h, earlyRotationWindow: 1h, deleteOnDestroy: true", "")
		lab      = manifest("Stack", "lab", "name: lab, slug: lab", "")
		onLab    = manifest("PluginInstallation", "a", "stackSlug: lab, slug: clock", "")
	)
	for reason, c := range map[string]struct {
		base, head string
		status     int
		want       []string
	}{
		"A removed manifest is a deletion.":                     {agentsPolicy("old"), "", 1, []string{"delete old"}},
		"So it is for a plugin, which has no external name.":    {clockAt("a", "latest"), "", 1, []string{"delete a"}},
		"A child is found through its parent.":                  {agentsPolicy("old") + token, agentsPolicy("old"), 1, []string{"delete token"}},
		"A new child finds its unchanged parent.":               {agentsPolicy("old"), agentsPolicy("old") + strings.Replace(token, "ours", "new", 1), 1, []string{"mint token"}},
		"A rename is a handover.":                               {agentsPolicy("old"), agentsPolicy("new"), 0, []string{"handover old"}},
		"An heir's edit follows it.":                            {agentsPolicy("old"), strings.Replace(agentsPolicy("new"), "write", "read", 1), 1, []string{"update new", "handover old"}},
		"An edit is an update.":                                 {agentsPolicy("old"), strings.Replace(agentsPolicy("old"), "write", "read", 1), 1, []string{"update old"}},
		"Policies without Delete leave the resource.":           {manifest("Stack", "a", shop, "managementPolicies: [Observe, Create, Update]"), "", 0, []string{"release a"}},
		"Drift elsewhere is not the change's.":                  {clockAt("a", "1.9.0"), clockAt("a", "1.9.0"), 0, nil},
		"Nor is it on an object that only gets a label.":        {clockAt("a", "1.9.0"), clockAt("a, labels: {team: shop}", "1.9.0"), 0, nil},
		"A new stack lets an unchanged plugin in.":              {onLab, onLab + lab, 1, []string{"create a", "create lab"}},
		"An invalid manifest may be mended.":                    {clockAt("a", "1.10"), clockAt("a", "1.11.0"), 1, []string{"update a"}},
		"An invalid one is not taken for removed.":              {clockAt("a", "1.10.0"), clockAt("a", "1.10"), 2, nil},
		"A rival gets its way once the first object has gone.":  {clockAt("z", "1.10.0") + clockAt("a", "1.9.0"), clockAt("a", "1.9.0"), 1, []string{"downgrade a", "handover z"}},
		"A file that cannot be parsed may hold the manifest.":   {agentsPolicy("old"), agentsPolicy("old") + "  bad: [\n", 2, []string{"unknown old"}},
		"A paused object has its resource.":                     {agentsPolicy("old, annotations: {crossplane.io/paused: 'true'}"), strings.Replace(agentsPolicy("old"), "write", "read", 1), 1, []string{"update old"}},
		"Its deletion waits.":                                   {agentsPolicy("old, annotations: {crossplane.io/paused: 'true'}"), "", 0, []string{"paused old"}},
		"An edited rotating token does not pass for a new one.": {rotating, strings.Replace(rotating, "1h", "2h", 1), 2, []string{"unknown r"}},
		"A rotating token cannot be found without its object.":  {rotating, "", 2, []string{"unknown r"}},
	} {
		t.Run(reason, func(t *testing.T) {
			withAgents(simulate(t))
			expectSteps(t, planOf(t, noManifest+"\n"+c.head, c.status, baseOf(t, c.base)), c.want...)
		})
	}
}

func TestAManifestThatLosesItsLabelIsNotDeleted(t *testing.T) {
	simulate(t)
	expectSteps(t, planOf(t, clockAt("a", "latest"), 0, "-l", "team=shop", baseOf(t, clockAt("a, labels: {team: shop}", "latest"))))
}

func TestPlanCountsWhatTheChangeDoesNotCause(t *testing.T) {
	cloud := simulate(t)
	cloud.AddStack(cloudsim.Stack{Slug: "other"})
	elsewhere := manifest("PluginInstallation", "b", "stackSlug: other, slug: clock", "")
	output := planSays(t, clockAt("a, labels: {team: shop}", "1.9.0")+elsewhere, 0, unpaced, baseOf(t, clockAt("a", "1.9.0")+elsewhere))
	if !strings.Contains(output, "not read: 1. Steps that the change does not cause: 1.") || strings.Contains(fmt.Sprint(cloud.Requests()), "other") {
		t.Errorf("after %v:\n%s", cloud.Requests(), output)
	}
}

func TestADeletionShowsWhatGoesWithIt(t *testing.T) {
	cloud := withAgents(simulate(t))
	cloud.AddToken(cloudsim.IssuedToken{Parent: "shop:" + fmt.Sprint(cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "robot"}).ID), Name: "ci"})
	cloud.AddToken(cloudsim.IssuedToken{Parent: "shop:1", Name: "ended", ExpiresAt: time.Now().Add(-time.Hour)})
	cloud.AddPolicy(cloudsim.Policy{Name: "confined", Realms: []cloudsim.Realm{{Type: "stack", Identifier: fmt.Sprint(cloud.Stacks()[0].ID)}}})
	stays := manifest("AccessPolicyToken", "kept"+importing("eu:t1"), "region: eu, name: ours, accessPolicyId: p1", "") + clockAt("clock", "latest")
	goes := agentsPolicy("policy") + manifest("Stack", "stack", "name: shop, slug: shop", "") + manifest("StackServiceAccount", "account", "stackSlug: shop, name: robot, role: Viewer", "")

	got := map[string][]string{}
	for _, step := range planOf(t, stays, 1, baseOf(t, stays+goes)).Steps {
		got[step.Object.Name] = lossesOf(step)
	}
	if diff := gocmp.Diff(map[string][]string{
		"policy":  {"AccessPolicyToken ours kept", "AccessPolicyToken by-hand"},
		"account": {"StackServiceAccountToken ci"},
		"stack":   {"StackServiceAccount robot account", "StackServiceAccountToken ci", "AccessPolicy confined", "PluginInstallation clock clock"},
	}, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}

	cloud.Inject(cloudsim.Fault{Path: "/v1/tokens$", Status: http.StatusBadGateway})
	if output := planSays(t, noManifest, 1, unpaced, baseOf(t, agentsPolicy("policy"))); !strings.Contains(output, "More may go with it") {
		t.Errorf("a failed list passes for an empty one:\n%s", output)
	}
}

// pinnedFleet has the clock on that many new stacks, and returns manifests that pin it.
func pinnedFleet(cloud *cloudsim.Cloud, stacks int) (pinnedAt func(version string) string) {
	var fleet strings.Builder
	for i := range stacks {
		stack := cloud.AddStack(cloudsim.Stack{Slug: fmt.Sprint("s", i)}).Slug
		cloud.SetPlugin(stack, "clock", "1.10.0")
		fleet.WriteString(manifest("PluginInstallation", stack, "stackSlug: "+stack+", slug: clock, version: PIN", ""))
	}
	return func(version string) string { return strings.ReplaceAll(fleet.String(), "PIN", version) }
}

func TestEqualChangesAreOneGroup(t *testing.T) {
	pinnedAt := pinnedFleet(simulate(t), 300)
	output := planSays(t, pinnedAt("1.11.0")+clockAt("odd", "1.12.0"), 1, unpaced)
	if strings.Count(output, "\n") > 25 || !strings.Contains(output, "UPDATE 300 objects of PluginInstallation") || !strings.Contains(output, "odd (shop:clock)") || strings.Contains(output, "\r") {
		t.Errorf("got:\n%.3000s", output)
	}
}

func TestMarkdownFitsACommentAndKeepsTextAsText(t *testing.T) {
	cloud := withAgents(simulate(t))
	cloud.AddToken(cloudsim.IssuedToken{Parent: "p1", Name: "```\n# @everyone <img src=x> ````"})
	for i := range 12 {
		cloud.AddToken(cloudsim.IssuedToken{Parent: "p1", Name: fmt.Sprint("more-", i)})
	}
	var creates strings.Builder
	for i := range 400 {
		creates.WriteString(manifest("Stack", fmt.Sprint("s", i), fmt.Sprintf("name: é%d, slug: s%[1]d, description: '%s'", i, strings.Repeat("é", 1000)), ""))
	}
	comment := planSays(t, creates.String()+clockAt("down", "1.9.0"), 1, unpaced, "-o", "markdown", baseOf(t, agentsPolicy("gone")+clockAt("down", "1.10.0")))
	deletion, downgrade, create := strings.Index(comment, "DELETE "), strings.Index(comment, "DOWNGRADE "), strings.Index(comment, "CREATE ")
	if len(comment) > 65536 || strings.Count(comment, "With it goes") != 15 || deletion > downgrade || downgrade > create || !strings.Contains(comment, "more groups do not fit") || !utf8.ValidString(comment) {
		t.Errorf("%d bytes:\n%.2000s", len(comment), comment)
	}
	var fence, outside string
	for line := range strings.Lines(comment) {
		switch marks := regexp.MustCompile("^ {0,3}`{3,}").FindString(line); {
		case fence == "" && marks != "":
			fence = marks
		case fence != "" && len(marks) >= len(fence):
			fence = ""
		case fence == "":
			outside += line
		}
	}
	if fence != "" || !strings.Contains(comment, "@everyone") || strings.ContainsAny(outside, "@<é") {
		t.Errorf("outside the code blocks, of which %q is open:\n%s", fence, outside)
	}
}

func TestAGeneratedNameIsACreate(t *testing.T) {
	simulate(t)
	generated := func(slug string) string {
		return strings.Replace(manifest("Stack", "X", "name: "+slug+", slug: "+slug, ""), "name: X", "generateName: team-", 1)
	}
	expectSteps(t, planOf(t, generated("one")+generated("two"), 1), "create team-<1>", "create team-<2>")
}

func TestAPinMustHaveBeenPublished(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("clock", "1.11.0")
	cloud.Publish("pie", "1.0.0")
	expectSteps(t, planOf(t, clockAt("a", "v1.11.0"), 1), "update a")
	expectSteps(t, planOf(t, clockAt("a", "9.9.9")+manifest("PluginInstallation", "b", "stackSlug: shop, slug: pie, version: 9.9.9", ""), 1), "blocked a NotFound", "blocked b NotFound")
}

func TestPlanRefusesFlagsThatMakeNoSense(t *testing.T) {
	simulate(t)
	for phrase, arguments := range map[string][]string{
		"either --selector or --all": {"--prune"},
		"needs a cluster":            {"--prune", "-l", "a=b"},
		"--selector: ":               {"-l", "a b c"},
		"standard input":             {"--base", "-"},
		"no such file":               {"--base", filepath.Join(t.TempDir(), "missing")},
	} {
		if output := planSays(t, clockAt("a", "1.10.0"), 2, append(arguments, unpaced)...); !strings.Contains(output, phrase) {
			t.Errorf("%v: want %q, got:\n%s", arguments, phrase, output)
		}
	}
}
