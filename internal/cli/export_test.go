package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/export"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func exportSays(t *testing.T, wantStatus int, arguments ...string) (output, remarks string) {
	t.Helper()
	var out, errOut strings.Builder
	if status := run(t.Context(), append([]string{"export", unpaced}, arguments...), genericiooptions.IOStreams{Out: &out, ErrOut: &errOut}); status != wantStatus {
		t.Fatalf("exit status %d, want %d:\n%s%s", status, wantStatus, &out, &errOut)
	}
	return out.String(), errOut.String()
}

func exportedNames(t *testing.T, arguments ...string) (names []string) {
	t.Helper()
	var made export.Export
	if output, _ := exportSays(t, 0, append(arguments, "-o", "json")...); json.Unmarshal([]byte(output), &made) != nil {
		t.Fatal(output)
	}
	for _, r := range made.Resources {
		names = append(names, r.Object.Name)
	}
	return names
}

func TestExportPrintsManifestsThatChangeNothing(t *testing.T) {
	cloud := withAgents(simulate(t))
	cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = "see glc_pasted" })
	want := `---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: Stack
metadata:
  name: shop
  namespace: team
  annotations:
    crossplane.io/external-name: shop
spec:
  managementPolicies: [Observe, Create, Update, LateInitialize]
  providerConfigRef:
    kind: ProviderConfig
    name: own
  forProvider:
    name: shop
    slug: shop
    regionSlug: us
    deleteProtection: false
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: shop.clock
  namespace: team
  annotations:
    crossplane.io/external-name: shop:clock
spec:
  managementPolicies: [Observe, Create, Update, LateInitialize]
  providerConfigRef:
    kind: ProviderConfig
    name: own
  forProvider:
    cloudStackRef:
      name: shop
    slug: clock
`
	if got, _ := exportSays(t, 0, "--kinds", "stack, PluginInstallation", "-n", "team", "--provider-config", "providerconfig/own"); got != want {
		t.Errorf("-want +got:\n%s", cmp.Diff(want, got))
	}
	for _, flag := range []string{"--local", "--cluster-scoped", "--side-by-side"} {
		manifests, _ := exportSays(t, 0, flag)
		if made := planOf(t, manifests, 0); made.Count.Objects != 3 {
			t.Errorf("%s: %+v", flag, made)
		}
		expectSteps(t, planOf(t, noManifest, 0, baseOf(t, manifests)), "release eu.agents", "release shop.clock", "release shop")
	}
}

func TestExportChoosesStacksAndKinds(t *testing.T) {
	cloud := withAgents(simulate(t))
	lab := []cloudsim.Realm{{Type: "stack", Identifier: fmt.Sprint(cloud.AddStack(cloudsim.Stack{Slug: "lab"}).ID)}}
	cloud.AddPolicy(cloudsim.Policy{Region: "au", Name: "tunnel", Scopes: []string{"set:pdc-signing"}, Realms: lab})
	cloud.AddMember(cloudsim.Member{Username: "ann"})
	for arguments, want := range map[string][]string{
		"--local":     {"lab", "shop", "shop.clock", "eu.agents", "au.tunnel", "acme.ann"},
		"--stack=Lab": {"lab", "au.tunnel"},
		"--kinds=PrivateDataSourceConnectNetwork": {"au.tunnel"},
	} {
		if diff := cmp.Diff(want, exportedNames(t, arguments)); diff != "" {
			t.Errorf("%s: -want +got:\n%s", arguments, diff)
		}
	}
	if plugins, _ := exportSays(t, 0, "--kinds=PluginInstallation"); !strings.Contains(plugins, "stackSlug: shop") {
		t.Errorf("a child refers to a parent that is not exported:\n%s", plugins)
	}
	for arguments, phrase := range map[string]string{
		"--stack=nope": "no stack with the slug", "--stack=": "is empty", "--kinds=AccessPolicyToken": "Choose from", "-n=Team": "no namespace", "--provider-config=Config/a": "must have",
	} {
		if output, remarks := exportSays(t, 2, arguments); output != "" || !strings.Contains(remarks, phrase) {
			t.Errorf("%s: got %q and %q", arguments, output, remarks)
		}
	}
}

func TestExportedNamesAreValidAndDistinct(t *testing.T) {
	cloud := simulate(t)
	awkward := []string{"My Bot", "my-bot", "my_bot", "MY-BOT", "-", "日本語", "中文", "a.b", strings.Repeat("long", 60), strings.Repeat("long", 61)}
	for _, name := range awkward {
		cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: name})
	}
	names := exportedNames(t, "--kinds=StackServiceAccount")
	isInvalid := func(name string) bool {
		return len(validation.IsDNS1123Subdomain(name))+len(validation.IsValidLabelValue(name)) > 0
	}
	if len(slices.Compact(slices.Clone(names))) != len(awkward) || slices.ContainsFunc(names, isInvalid) || !slices.Contains(names, "shop.my-bot") {
		t.Errorf("got %q", names)
	}
}

func TestExportTableListsTheTokensThatNobodyHolds(t *testing.T) {
	cloud := withAgents(simulate(t))
	account := cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "robot\x1b[2J"})
	cloud.AddToken(cloudsim.IssuedToken{
		Parent: fmt.Sprint("shop:", account.ID), Name: "forgotten", CreatedAt: time.Now().Add(-400 * 24 * time.Hour), ExpiresAt: time.Date(2999, 1, 2, 3, 4, 5, 0, time.UTC),
	})
	table, _ := exportSays(t, 0, "-o", "table")
	flat := strings.Join(strings.Fields(table), " ")
	for _, want := range []string{`EXPIRY StackServiceAccountToken forgotten shop:robot\u001b[2J 1 400d 2999-01-02T03:04:05Z`, "by-hand eu:agents eu:t2 0d never", "manages: 4. Tokens that no object holds: 3."} {
		if !strings.Contains(flat, want) {
			t.Errorf("want %q in:\n%s", want, table)
		}
	}
}

func TestExportNamesWhatItCouldNotRead(t *testing.T) {
	cloud := withAgents(simulate(t))
	cloud.Inject(cloudsim.Fault{Path: "/stack-regions", Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}})
	cloud.Inject(cloudsim.Fault{Path: "/plugins$", Status: http.StatusBadGateway})
	output, remarks := exportSays(t, 2, "--local")
	if strings.Count(output, "---\n") != 2 || strings.Count(remarks, "\n") != 1 || !strings.Contains(remarks, "the plugins of stack shop") {
		t.Errorf("got:\n%s\n%s", output, remarks)
	}
}

func TestExportReadsTheRolesThatAListLacks(t *testing.T) {
	cloud := simulate(t)
	cloud.Configure(func(o *cloudsim.Options) { o.Assumptions = cloudsim.Contrary() })
	cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "a", Role: "Editor", Disabled: true})
	cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "b", Role: "Admin"})
	manifests, _ := exportSays(t, 0)
	if made := planOf(t, manifests, 0); made.Count.Objects != 4 || !strings.Contains(manifests, "role: Editor\n    isDisabled: true") {
		t.Errorf("%+v for:\n%s", made, manifests)
	}
}

func TestExportKeepsATokenOutOfGitAndSaysThatItReadNoCluster(t *testing.T) {
	cloud := simulate(t)
	cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "ci glsa_SECRETsecret_123"})
	cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Labels = map[string]string{"<<": "b"} })
	manifests, remarks := exportSays(t, 2)
	if strings.Contains(strings.ToLower(manifests+remarks), "secretsecret") || !strings.Contains(remarks, "shop:1 is left out") || !strings.Contains(remarks, "no kubeconfig") {
		t.Errorf("got:\n%s\n%s", manifests, remarks)
	}
	expectSteps(t, planOf(t, manifests, 0))
}

func TestExportLeavesOutWhatTheOssKindsManage(t *testing.T) {
	cloud := simulate(t)
	for _, name := range []string{"theirs", "nobodys"} {
		cloud.AddToken(cloudsim.IssuedToken{Parent: fmt.Sprint("shop:", cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: name}).ID), Name: name + "-token"})
	}
	const group = "oss.grafana.crossplane.io"
	list := func(kind, externalName, name string) string {
		return fmt.Sprintf("{apiVersion: %s/v1alpha1, kind: %sList, items: [{metadata: {name: a%s}, status: {atProvider: {name: %s}}}]}", group, kind, importing(externalName), name)
	}
	server := serve(t, map[string]string{
		"/api": "{versions: []}", "/apis": fmt.Sprintf("{groups: [{name: %s, versions: [{groupVersion: %[1]s/v1alpha1, version: v1alpha1}]}]}", group),

		"/apis/" + group + "/v1alpha1":          "{groupVersion: " + group + "/v1alpha1, resources: [{name: accounts, kind: ServiceAccount}, {name: tokens, kind: ServiceAccountToken}]}",
		"/apis/" + group + "/v1alpha1/accounts": list("ServiceAccount", "1:1", "theirs"),
		"/apis/" + group + "/v1alpha1/tokens":   list("ServiceAccountToken", "1", "theirs-token"),
	}, false)
	if table, _ := exportSays(t, 0, server, "-o", "table"); strings.Contains(table, "theirs") || !strings.Contains(table, "shop.nobodys") || !strings.Contains(table, "nobodys-token") {
		t.Errorf("got:\n%s", table)
	}
}
