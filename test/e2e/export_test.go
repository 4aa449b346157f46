package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim/conformance"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// seedAwkwardOrganization has every kind, under names that Kubernetes and YAML take badly.
func (f *fixture) seedAwkwardOrganization() {
	shop := f.Cloud.AddStack(cloudsim.Stack{
		Slug: "shop", Name: "Shop: «ünï» #1", Region: "eu", URL: "https://grafana.shop.example", DeleteProtection: true,
		Description: " two\n---\nlines\u2028 ${upper(\"x\")} \x1b[2J", Labels: map[string]string{"on": "no", "1e3": "007"},
	})
	f.Cloud.AddStack(cloudsim.Stack{Slug: "null", Name: "true", Description: "next\u0085line"})
	for _, stack := range []string{homeStack, "shop", "null"} {
		f.Cloud.SetPlugin(stack, clock, oldest)
	}
	for _, name := range []string{"My Bot", "my-bot", "my_bot", "a:b", "日本語", "0x10", strings.Repeat("long", 45)} {
		f.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: name, Role: "Editor", Disabled: name == "0x10"})
	}
	onShop := cloudsim.Realm{Type: "stack", Identifier: fmt.Sprint(shop.ID)}
	restricted := onShop
	restricted.Selectors = []string{`{team="a"}`, `{env=~"b|c"}`}
	for _, region := range []string{"eu", "au"} {
		f.Cloud.AddPolicy(cloudsim.Policy{
			Region: region, Name: "_readers_", DisplayName: "~", Scopes: []string{"metrics:read", "logs:read"}, AllowedSubnets: []string{"10.0.0.0/8"},
			Realms: []cloudsim.Realm{restricted, {Type: "org", Identifier: fmt.Sprint(cloudsim.OrgID)}},
		})
	}
	f.Cloud.AddPolicy(cloudsim.Policy{Name: "tunnel", Scopes: []string{"set:pdc-signing"}, Realms: []cloudsim.Realm{onShop}})
	old := f.Cloud.AddPolicy(cloudsim.Policy{Name: "old-tunnel", Scopes: []string{"pdc-signing:write"}, Realms: []cloudsim.Realm{onShop}})
	f.Cloud.AddToken(cloudsim.IssuedToken{Parent: old.ID, Name: "forgotten"})
	for _, name := range []string{"Ann.Lee", "ann-lee", "12345"} {
		f.Cloud.AddMember(cloudsim.Member{Username: name, Role: "Admin", Billing: name == "12345"})
	}
}

func TestAnExportIsAppliedWithNoWrite(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, fastPace)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	f.seedAwkwardOrganization()
	shell, folder := f.doctorShell(), t.TempDir()
	plugin := func(verb string) string {
		return fmt.Sprintf("GRAFANA_CLOUD_API_URL=%s kubectl grafana-cloud %s --calls-per-second 1000 --read-secrets", f.Cloud.URL, verb)
	}
	export := plugin("export") + " -n " + f.Namespace + " --provider-config " + f.Name

	t.Log("Objects of another scope manage some of it already, and one has the name that an export would choose")
	other := f.inScope(harness.ClusterScope)
	f.convergeAll([]*object{
		other.plugin(clock, nil), other.managed(harness.AccountKind, "account", fields{"stackSlug": homeStack, "name": "robot", "role": "Admin"}, nil, nil),
		f.ApplyManaged(f.Manifest(harness.StackKind, "shop", fields{"slug": homeStack, "name": homeStack}, harness.WithExternalName(homeStack))),
	})
	f.Converge(other.managed(harness.RotatingAccountTokenKind, "held", fields{
		"stackSlug": homeStack, "serviceAccountId": "1", "namePrefix": "held", "secondsToLive": 3600, "earlyRotationWindowSeconds": 60,
	}, nil, nil))
	f.Cloud.ResetLog()

	manifests := shell(export, 0)
	if again := shell(export, 0); again != manifests {
		t.Fatalf("two exports differ:\n%s", cmp.Diff(manifests, again))
	}
	shell("kubectl create role lister -n "+f.Namespace+" --verb '*' --resource '*.*' && kubectl create rolebinding lister -n "+f.Namespace+" --role lister --user lister", 0)
	shell(export+" --as lister", 2, "cannot tell what is managed already")

	harness.Must(t, os.WriteFile(filepath.Join(folder, "all.yaml"), []byte(manifests), 0o600))
	shell(plugin("plan")+" -f "+folder, 0, "Writes: 0.", "Objects that the files lack: 4.")
	exported, err := env.Apply(f.Ctx(), manifests)
	if harness.Must(t, err); len(exported) != 18 {
		t.Fatalf("%d objects were exported:\n%s", len(exported), manifests)
	}
	for _, o := range exported {
		f.Converge(o)
	}
	if second := shell(export, 0); second != "" {
		t.Errorf("a second export has:\n%s", second)
	}
	shell(export+" -o table", 0, "forgotten", "manages: 0. Tokens that no object holds: 1.")

	shell(plugin("plan")+" -f "+t.TempDir()+" --base "+folder, 0, "RELEASE", "Writes: 0.")
	f.Delete(exported...)
	if third := shell(export, 0); third != manifests {
		t.Errorf("after the prune, the export differs:\n%s", cmp.Diff(manifests, third))
	}
	f.ExpectWrites()
	t.Run("Conformance", func(t *testing.T) {
		shell(export+" -o table", 0)
		conformance.Check(t, f.Cloud.Requests())
	})
}

func TestPlanForAPullRequestAgreesWithKubectl(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, fastPace), harness.NamespacedScope, cloudsim.Options{})
	policy := func(name, inCloud, team string) string {
		return harness.JSON(f.Manifest(harness.PolicyKind, name, fields{
			"region": region, "name": inCloud, "scopes": []string{"logs:write"}, "realm": []fields{{"type": "stack", "identifier": homeStack}},
		}, func(metadata, _ fields) { metadata["labels"] = fields{"team": team} })) + "\n"
	}
	folderWith := func(manifests ...string) string {
		folder := t.TempDir()
		harness.Must(t, os.WriteFile(filepath.Join(folder, "all.json"), []byte(strings.Join(manifests, "")), 0o600))
		return folder
	}
	base := folderWith(policy("kept", "kept", "a"), policy("pruned", "pruned", "a"), policy("old", "renamed", "a"), policy("theirs", "theirs", "b"))
	head := folderWith(policy("kept", "kept", "a"), policy("new", "renamed", "a"))
	shell, plan := f.doctorShell(), "GRAFANA_CLOUD_API_URL="+f.Cloud.URL+" kubectl grafana-cloud plan --calls-per-second 1000 --read-secrets -f "+head
	const resource = "accesspolicies.cloud.grafana.m.crossplane.io"
	shell("kubectl apply -f "+base+" && echo '"+policy("created", "created", "a")+"' | kubectl create -f - && kubectl wait --timeout 2m --for condition=Ready --all -A "+resource, 0)
	for _, p := range f.Cloud.Policies() {
		f.Cloud.AddToken(cloudsim.IssuedToken{Parent: p.ID, Name: "of-" + p.Name})
		if p.Name == "kept" {
			f.Cloud.EditPolicy(p.ID, func(p *cloudsim.Policy) { p.Scopes = []string{"logs:read"} })
		}
	}
	f.Cloud.ResetLog()
	steps := func(flags string) (got []string) {
		var planned struct{ Steps []plannedStep }
		harness.Must(t, json.Unmarshal([]byte(shell(plan+flags+" -o json", 1)), &planned))
		for _, step := range planned.Steps {
			got = append(got, step.Action+" "+step.Object.Name)
		}
		return got
	}
	for flags, want := range map[string][]string{
		"":                   {"update kept", "blocked new"},
		" --base " + base:    {"delete pruned", "delete theirs", "handover old"},
		" --prune -l team=a": {"delete pruned", "update kept", "handover old"},
	} {
		if diff := cmp.Diff(want, steps(flags)); diff != "" {
			t.Errorf("%q: -want +got:\n%s", flags, diff)
		}
	}
	shell(plan, 1, "Objects that the files lack: 4.")
	shell(plan+" --prune -l team=a -o markdown", 1, "With it goes AccessPolicyToken of-pruned")

	shell("kubectl apply -f "+head+" --prune -l team=a --prune-allowlist cloud.grafana.m.crossplane.io/v1alpha1/AccessPolicy && kubectl wait --timeout 2m --for delete -n "+f.Namespace+" "+resource+"/old "+resource+"/pruned", 0)
	shell("kubectl get -A -o name "+resource, 0, "/created", "/theirs", "/new", "/kept")
	f.ExpectWrites("DELETE /v1/accesspolicies/")
}

func TestDoctorFindsAnUpdateAtEveryPoll(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, fastPoll))
	f := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	// The API merges the two blocks, which Grafana's schema takes for a difference.
	looping := f.managed(harness.PolicyKind, "looping", fields{
		"region": region, "name": "looping", "scopes": []string{"logs:write"}, "realm": []fields{{"type": "org", "identifier": fmt.Sprint(cloudsim.OrgID)}},
		"conditions": []fields{{"allowedSubnets": []string{"10.0.0.0/8"}}, {"allowedSubnets": []string{"192.168.0.0/16"}}},
	}, nil, nil)
	f.Converge(looping)
	f.Eventually(func() error {
		output, status, err := env.Shell(f.Ctx(), "../../bin", "kubectl grafana-cloud doctor")
		if status != 1 || !strings.Contains(output, "Updated at every poll") || !strings.Contains(output, "Fields: conditions. Written by: ") {
			return fmt.Errorf("exit status %d (%w):\n%s", status, err, output)
		}
		return nil
	})
}
