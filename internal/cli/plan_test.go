package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/plan"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	unpaced = "--calls-per-second=10000"
	deleted = ", deletionTimestamp: '2026-01-02T03:04:05Z', finalizers: [finalizer.managedresource.crossplane.io]"
)

// simulate points the environment at a simulator, and at no cluster.
func simulate(t *testing.T) *cloudsim.Cloud {
	t.Helper()
	cloud := cloudsim.New(cloudsim.Options{})
	server := httptest.NewServer(cloud)
	t.Cleanup(func() {
		server.Close()
		if writes := cloud.Writes(); len(writes) > 0 {
			t.Errorf("the plan wrote: %v", writes)
		}
	})
	t.Setenv("GRAFANA_CLOUD_API_URL", server.URL)
	t.Setenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN", cloudsim.Token)
	t.Setenv("GRAFANA_URL", server.URL+cloudsim.InstancePath("mystack"))
	t.Setenv("GRAFANA_AUTH", cloudsim.AdminAuth)
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	cloud.SetPlugin("shop", "clock", "1.10.0")
	return cloud
}

func manifest(kind, metadata, forProvider, spec string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: {forProvider: {%s}, %s}\n", grafana, kind, metadata, forProvider, spec)
}

func clockAt(metadata, version string) string {
	return manifest("PluginInstallation", metadata, "stackSlug: shop, slug: clock, version: "+version, "")
}

func importing(externalName string) string {
	return fmt.Sprintf(", annotations: {crossplane.io/external-name: '%s'}", externalName)
}

func planSays(t *testing.T, input string, wantStatus int, arguments ...string) string {
	t.Helper()
	var out strings.Builder
	status := run(t.Context(), append([]string{"plan", "-f", "-"}, arguments...), genericiooptions.IOStreams{In: strings.NewReader(input), Out: &out, ErrOut: &out})
	if status != wantStatus {
		t.Fatalf("exit status %d, want %d:\n%s", status, wantStatus, &out)
	}
	return out.String()
}

func planOf(t *testing.T, input string, wantStatus int, arguments ...string) (made plan.Plan) {
	t.Helper()
	output := planSays(t, input, wantStatus, append(arguments, unpaced, "-o", "json")...)
	if err := json.Unmarshal([]byte(output), &made); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	return made
}

func expectSteps(t *testing.T, made plan.Plan, want ...string) {
	t.Helper()
	var got []string
	for _, step := range made.Steps {
		got = append(got, strings.TrimSpace(fmt.Sprint(step.Action, " ", step.Object.Name, " ", step.Reason)))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s\n%+v", diff, made)
	}
}

func TestPlanDecides(t *testing.T) {
	const (
		newStack = "name: lab, slug: lab, regionSlug: eu"
		onLab    = "stackSlug: lab, slug: clock"
	)
	for _, c := range []struct {
		reason, input string
		status        int
		want          []string
	}{
		{"An installed version needs no write.", clockAt("a", "1.10.0"), 0, nil},
		{"Versions are not compared as text.", clockAt("a", "1.9.0"), 1, []string{"downgrade a"}},
		{"A later version is an update.", clockAt("a", "1.11.0"), 1, []string{"update a"}},
		{"The side-by-side groups are planned too.", strings.Replace(clockAt("a", "1.9.0"), "cloud.grafana.", "cloud.grafanacloud.m.", 1), 1, []string{"downgrade a"}},
		{"A carriage return ends a line.", strings.ReplaceAll(clockAt("a", "1.9.0"), "\n", "\r"), 1, []string{"downgrade a"}},
		{"The annotation pauses.", clockAt("a, annotations: {crossplane.io/paused: 'true'}", "1.9.0"), 0, []string{"paused a"}},
		{"No policies pause.", manifest("PluginInstallation", "a", onLab, "managementPolicies: []"), 0, []string{"paused a"}},
		{"Crossplane refuses some policies.", manifest("PluginInstallation", "a", onLab, "managementPolicies: [Create]"), 1, []string{"blocked a InvalidSpec"}},
		{"Deletion is the default.", clockAt("a"+deleted+importing("shop:clock"), "1.10.0"), 1, []string{"delete a"}},
		{"What was found is left.", clockAt("a"+deleted, "1.10.0"), 0, []string{"release a"}},
		{"An orphan stays.", manifest("PluginInstallation", "a"+deleted, "stackSlug: shop, slug: clock", "deletionPolicy: Orphan"), 0, []string{"release a"}},
		{"A plugin is deleted once.", clockAt("a"+deleted+importing("shop:clock"), "1.10.0") + clockAt("b"+deleted+importing("shop:clock"), "1.10.0"), 1, []string{"delete a", "release b"}},
		{"The second object on a resource writes nothing.", clockAt("z", "1.10.0") + clockAt("a", "1.9.0"), 1, []string{"blocked a Contested"}},
		{"A stranger's stack is not adopted.", manifest("Stack", "a", "name: shop, slug: shop, regionSlug: eu", ""), 1, []string{"blocked a NameTaken"}},
		{"A stack is created once.", manifest("Stack", "a", newStack, "") + manifest("Stack", "b", newStack, ""), 1, []string{"create a", "blocked b NameTaken"}},
		{"A missing parent blocks.", manifest("PluginInstallation", "a", onLab, ""), 1, []string{"blocked a ParentMissing"}},
		{"A planned parent does not.", manifest("PluginInstallation", "a", onLab, "") + manifest("Stack", "b", newStack, ""), 1, []string{"create a", "create b"}},
		{"A reference must lead somewhere.", manifest("PluginInstallation", "a", "slug: clock, cloudStackRef: {name: b}", ""), 1, []string{"blocked a ParentMissing"}},
		{"A protected stack is not deleted.", manifest("Stack", "a"+deleted+importing("safe"), "slug: safe", ""), 1, []string{"blocked a DeleteProtected"}},
		{"Its spec can lift the protection.", manifest("Stack", "a"+deleted+importing("safe"), "slug: safe, deleteProtection: false", ""), 1, []string{"delete a"}},
		{
			"A plugin that was removed is installed again.",
			manifest("PluginInstallation", "a"+importing("shop:pie"), "stackSlug: shop, slug: pie", "") + "status: {atProvider: {id: 'shop:pie', stackSlug: shop, slug: pie}}\n",
			1, []string{"create a"},
		},
		{
			"It is not if its stack went too.",
			manifest("PluginInstallation", "a"+importing("lab:clock"), onLab, "") + "status: {atProvider: {id: 'lab:clock', stackSlug: lab, slug: clock}}\n",
			1, []string{"blocked a ParentMissing"},
		},
	} {
		t.Run(c.reason, func(t *testing.T) {
			simulate(t).AddStack(cloudsim.Stack{Slug: "safe", DeleteProtection: true})
			expectSteps(t, planOf(t, c.input, c.status), c.want...)
		})
	}
}

func TestPlanCreatesTheExamples(t *testing.T) {
	for _, scope := range []string{"cluster", "namespaced"} {
		t.Run(scope, func(t *testing.T) {
			(&local.Simulator{Cloud: simulate(t)}).SeedForExamples()
			made := planOf(t, noManifest, 1, "-f", "../../examples/"+scope)
			if count := made.Count; count.Actions[plan.Mint] != 7 || count.Writes != count.Objects {
				t.Errorf("want seven mints, and a create of all else: %+v", made)
			}
		})
	}
}

func TestPlanPrintsTheGravestFirst(t *testing.T) {
	cloud := simulate(t)
	cloud.SetPlugin("shop", "pie", "1.0.0")
	policy := cloud.AddPolicy(cloudsim.Policy{ID: "p1", Region: "eu", Name: "agents", Scopes: []string{"logs:read"}, Realms: []cloudsim.Realm{{Type: "org", Identifier: "42"}}})
	got := planSays(t, manifest("AccessPolicy", "a"+importing("eu:"+policy.ID),
		`region: eu, name: agents, displayName: "\e[2J glc_pasted", scopes: [logs:write], realm: [{type: org, identifier: '42'}]`, "")+
		manifest("AccessPolicyToken", "b", "region: eu, name: agent, accessPolicyRef: {name: a}", "")+
		manifest("PluginInstallation", "c"+deleted+importing("shop:pie"), "stackSlug: shop, slug: pie", "")+
		clockAt("d", "1.9.0"), 1, unpaced)
	want := `DOWNGRADE PluginInstallation.cloud.grafana.crossplane.io d (shop:clock)
    spec.forProvider.version: 1.10.0 -> 1.9.0

DELETE PluginInstallation.cloud.grafana.crossplane.io c (shop:pie)

MINT AccessPolicyToken.cloud.grafana.crossplane.io b
    spec.forProvider.accessPolicyId: p1
    spec.forProvider.name: agent
    spec.forProvider.region: eu

UPDATE AccessPolicy.cloud.grafana.crossplane.io a (eu:p1)
    spec.forProvider.displayName: agents -> \u001b[2J [token]
    spec.forProvider.scopes: ["logs:read"] -> ["logs:write"]

Assumed: Every provider config exists, and leads to the organization of GRAFANA_CLOUD_ACCESS_POLICY_TOKEN. Check with --read-secrets.
Assumed: Every connection Secret is intact, and its object may write it. Check with --read-secrets.
Assumed: No cluster was read. The files hold every object, and one without a status is new.
Objects: 4. Unchanged: 0. Paused: 0. Waiting: 0. Writes: 4 (1 downgrade, 1 delete, 1 mint, 1 update). Blocked: 0. Could not tell: 0.
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestPlanRefusesBadInput(t *testing.T) {
	good := clockAt("a", "1.10.0")
	for phrase, input := range map[string]string{
		`unknown field "spec.forProvider.Version"`:         strings.Replace(good, "version", "Version", 1),
		"Put the value in quotes":                          clockAt("a", "1.10"),
		`no kind "PluginInstall"`:                          strings.Replace(good, "Installation", "Install", 1),
		`in "grafana.crossplane.io/v1alpha1"`:              strings.Replace(good, "cloud.", "", 1),
		"must be v1alpha1":                                 strings.Replace(good, "v1alpha1", "v1", 1),
		`spec.deletionPolicy: Unsupported value: "orphan"`: manifest("Stack", "a", "slug: shop", "deletionPolicy: orphan"),
		`upgradePolicy: Unsupported value: "minor"`:        clockAt("a", "latest, upgradePolicy: minor"),
		"providerConfigRef.kind":                           strings.Replace(manifest("Stack", "a", "slug: shop", "providerConfigRef: {name: team}"), "grafana.", "grafana.m.", 1),
		`metadata.name is "Clock"`:                         clockAt("Clock", "1.10.0"),
		`unknown field "metadata.label"`:                   clockAt("a, label: {}", "1.10.0"),
		"type string. Put the value in quotes":             clockAt("a, labels: {paused: true}", "1.10.0"),
		`spec.managementPolicies[0]: Unsupported`:          manifest("Stack", "a", "slug: shop", "managementPolicies: [observe]"),
		"cloudStackRef.name: Required value":               clockAt("a", "latest, cloudStackRef: {}"),
		"spec: Required value":                             strings.Split(good, "spec:")[0],
		"must be ProviderConfig or":                        strings.Replace(manifest("Stack", "a", "slug: shop", "providerConfigRef: {name: a, kind: Config}"), "grafana.", "grafana.m.", 1),
		"two different manifests":                          good + clockAt("a", "1.9.0"),
		"hold no managed resource":                         "apiVersion: v1\nkind: ConfigMap\n",
	} {
		t.Run(phrase, func(t *testing.T) {
			simulate(t)
			if output := planSays(t, input, 2, unpaced); !strings.Contains(output, phrase) {
				t.Errorf("got:\n%s", output)
			}
		})
	}
}

func TestPlanCannotTellWithoutAnAnswer(t *testing.T) {
	const token = "plain-looking-secret"
	for reason, fault := range map[string]cloudsim.Fault{
		"Credentials": {Status: http.StatusUnauthorized, Body: `{"code":"InvalidCredentials","message":"bad token ` + token + `"}`},
		"Unavailable": {Status: http.StatusBadGateway},
		"Throttled":   {Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"3000"}}},
	} {
		t.Run(reason, func(t *testing.T) {
			cloud := simulate(t)
			cloud.AcceptToken(token)
			t.Setenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN", token)
			cloud.Inject(fault)
			made := planOf(t, clockAt("a", "1.10.0"), 2)
			expectSteps(t, made, "unknown a "+reason)
			if strings.Contains(fmt.Sprint(made), token) {
				t.Errorf("the token was printed: %+v", made)
			}
		})
	}
}

// The provider does without the catalogue, and a plan that did so would miss the upgrade.
func TestPlanWaitsOutA429(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("clock", "1.11.0")
	cloud.Inject(cloudsim.Fault{Path: "/instances/shop/plugins", Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}})
	cloud.Inject(cloudsim.Fault{Path: "/plugins/clock", Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}})
	expectSteps(t, planOf(t, clockAt("a", "latest, upgradePolicy: Minor"), 1), "update a")
}

func TestPlanSharesListsAndPacesItself(t *testing.T) {
	const stacks, plugins = 6, 3
	cloud := simulate(t)
	var fleet strings.Builder
	for s := range stacks {
		cloud.AddStack(cloudsim.Stack{Slug: fmt.Sprint("s", s)})
		for p := range plugins {
			cloud.SetPlugin(fmt.Sprint("s", s), fmt.Sprint("p", p), "1.0.0")
			fleet.WriteString(manifest("PluginInstallation", fmt.Sprint("s", s, "p", p), fmt.Sprintf("stackSlug: s%d, slug: p%d, version: 1.0.0", s, p), ""))
		}
	}
	started := time.Now()
	cloud.Configure(func(o *cloudsim.Options) { o.RequestsPerSecond = 6 })
	planSays(t, fleet.String(), 0)
	// One more call learns the organization, and one for each plugin reads the catalogue.
	calls := cloud.RequestCount()
	if calls > stacks+plugins+1 {
		t.Errorf("%d calls: %v", calls, cloud.Requests())
	}
	if took := time.Since(started); took < time.Duration(calls-1)*time.Second/5 {
		t.Errorf("%d calls took only %s", calls, took)
	}
}

func TestPlanConfirmsAnUpdateThatGrafanaWouldUndo(t *testing.T) {
	cloud := simulate(t)
	cloud.Configure(func(o *cloudsim.Options) { o.Assumptions.PluginListOmitsManaged = true })
	cloud.Manage("clock", cloudsim.Management{Strategy: cloudsim.Assigned, Target: "1.10.0"})
	expectSteps(t, planOf(t, clockAt("a", "1.11.0"), 1), "blocked a VersionManaged")
}

func TestPlanShowsAStagedRollout(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("grafana-clock-panel", "2.2.0")
	for _, stack := range []string{"staging", "production"} {
		cloud.AddStack(cloudsim.Stack{Slug: stack})
		cloud.SetPlugin(stack, "grafana-clock-panel", "2.1.8")
	}
	made := planOf(t, noManifest, 1, "-f", "../../examples/staged-rollout")
	expectSteps(t, made, "update staging-clock", "waiting production-clock")
	for _, step := range made.Steps {
		if diff := cmp.Diff([]plan.Change{{Field: "spec.forProvider.version", Old: "2.1.8", New: "2.2.0"}}, step.Changes); diff != "" {
			t.Errorf("%s: -want +got:\n%s", step.Action, diff)
		}
	}
}

func TestPlanNamesTheVersionOfAFirstInstall(t *testing.T) {
	cloud := simulate(t)
	cloud.Publish("pie", "1.0.0")
	cloud.Publish("pie", "2.0.0")
	output := planSays(t, manifest("PluginInstallation", "a", "stackSlug: shop, slug: pie, upgradeConstraint: '< 2'", ""), 1, unpaced)
	if !strings.Contains(output, "The upgrade rules choose version 1.0.0.") {
		t.Errorf("got:\n%s", output)
	}
}

func TestPlanMintsOneTokenOfAName(t *testing.T) {
	cloud := simulate(t)
	var tokens string
	for _, id := range []string{"p1", "p2"} {
		cloud.AddPolicy(cloudsim.Policy{ID: id, Region: "eu", Name: id})
		tokens += manifest("AccessPolicyToken", id, "region: eu, name: ci, accessPolicyId: "+id, "")
	}
	expectSteps(t, planOf(t, tokens, 1), "mint p1", "blocked p2 NameTaken")
}

func TestPlanGoesOnAfterABadManifest(t *testing.T) {
	simulate(t)
	expectSteps(t, planOf(t, clockAt("a", "1.10")+clockAt("b", "1.9.0"), 2), "downgrade b")
}

func TestPlanTakesAFolderAsKubectlDoes(t *testing.T) {
	simulate(t)
	folder := t.TempDir()
	for name, content := range map[string]string{
		"empty.yaml": "", "retired.yaml": "# kind: Stack\n",
		"released.yaml": manifest("K8So11YconfigV1Alpha1", "a", "", ""),
		"merged.yaml":   manifest("PluginInstallation", "a", "<<: &usual {stackSlug: shop, slug: clock, version: latest}", ""),
		"override.yaml": strings.Replace(manifest("PluginInstallation", "b", "<<: *usual, slug: pie", ""), "spec: {", "spec: {initProvider: &usual {stackSlug: shop, slug: clock}, ", 1),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	expectSteps(t, planOf(t, noManifest, 1, "-f", folder), "create b")
}

func TestPlanNeedsTheSecretOfAnUnfinishedMint(t *testing.T) {
	cloud := simulate(t)
	cloud.AddToken(cloudsim.IssuedToken{Parent: cloud.AddPolicy(cloudsim.Policy{ID: "p1", Region: "eu", Name: "agents"}).ID, Name: "agent"})
	claimed := "a, annotations: {grafanacloud.crossplane.io/claimed-name: '" + claimAt("eu:p1:agent") + "'}"
	const token = "region: eu, name: agent, accessPolicyId: p1"
	expectSteps(t, planOf(t, manifest("AccessPolicyToken", claimed, token, ""), 0), "adopt a")
	expectSteps(t, planOf(t, manifest("AccessPolicyToken", claimed, token, "writeConnectionSecretToRef: {name: s, namespace: team}"), 2), "unknown a")
}

// claimAt returns the annotation that a create of that name leaves until it is answered.
func claimAt(name string) string {
	return ownership.Digest(os.Getenv("GRAFANA_CLOUD_API_URL")+" ") + "/" + name
}
