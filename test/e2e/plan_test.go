package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A plannedStep is what the test reads of "plan -o json".
type plannedStep struct {
	Action, ExternalName string
	Object               struct{ Kind, Name string }
	Changes              []struct{ Field, New string }
}

// A cloudWrite is a call that a step must cause.
type cloudWrite struct {
	method string
	// phrases are in its path or body.
	phrases []string
}

// write derives the call from the step alone.
func (s plannedStep) write() cloudWrite {
	w := cloudWrite{method: http.MethodPost, phrases: []string{map[string]string{
		"Stack": "/stacks", "PluginInstallation": "/plugins", harness.MemberKind: "/members", harness.PolicyKind: "/accesspolicies", harness.NetworkKind: "/accesspolicies", harness.AccountKind: "/serviceaccounts",
	}[s.Object.Kind]}}
	if strings.HasSuffix(s.Object.Kind, "Token") {
		w.phrases = []string{"/tokens"}
	}
	if s.Action == "delete" {
		w.method = http.MethodDelete
	}
	if s.Action == "rotate" {
		// Both rotating tokens have this prefix.
		w.phrases = append(w.phrases, `"agent-`)
	} else if s.Object.Kind != "Stack" {
		w.phrases = append(w.phrases, s.ExternalName[strings.LastIndex(s.ExternalName, ":")+1:])
	}
	for _, change := range s.Changes {
		if slices.Contains([]string{"name", "displayName", "description", "role", "slug", "version", "scopes"}, strings.TrimPrefix(change.Field, "spec.forProvider.")) {
			w.phrases = append(w.phrases, change.New)
		}
	}
	return w
}

func (w cloudWrite) matches(r cloudsim.Request) bool {
	return r.Method == w.method && !slices.ContainsFunc(w.phrases, func(phrase string) bool { return !strings.Contains(r.String(), phrase) })
}

// makeDue widens a rotating policy token's window to nearly all of its token's life, and waits until
// that window opens. The successor lives twice as long, and so is not due.
func (f *fixture) makeDue(o *object) {
	f.T.Helper()
	f.Refresh(o)
	created, createdErr := time.Parse(time.RFC3339, local.Field(o, "status.atProvider.createdAt"))
	expiry, expiryErr := time.Parse(time.RFC3339, local.Field(o, "status.atProvider.expiresAt"))
	f.Must(errors.Join(createdErr, expiryErr))
	// A token lives less than its spec says, by the time that its mint was under way. A window
	// that covered all of that life would be taken as meant for the successors.
	opens := created.Add(2 * time.Second)
	f.Edit(o, fields{"expireAfter": (2 * month).String(), "earlyRotationWindow": expiry.Sub(opens).String()})
	time.Sleep(time.Until(opens))
}

func TestPlanForetellsEveryWrite(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, "--token-activation-delay=0s", fastPoll, fastPace)
	f := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	// The namespaced objects are in the same organization.
	team := f.inScope(harness.NamespacedScope)
	shell, ref := f.doctorShell(), func(name string) fields { return fields{"name": f.Name + "-" + name} }
	secret := func(name string) []harness.Option {
		return []harness.Option{harness.WithSpec("writeConnectionSecretToRef", fields{"name": name, "namespace": f.Name})}
	}

	f.Cloud.AddUser("alice")
	f.Cloud.Publish("pie", oldest)
	f.Cloud.Publish("map", oldest)
	f.stack("shop", fields{"description": "ours"})
	f.plugin("map", nil)
	team.plugin(clock, fields{"version": older})
	team.managed(harness.MemberKind, "alice", fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Viewer"}, nil, nil)
	f.managed(harness.AccountKind, "account", fields{"stackSlug": homeStack, "name": "robot", "role": "Viewer"}, nil, nil)
	var (
		pie    = team.plugin("pie", nil)
		policy = f.managed(harness.PolicyKind, "policy", fields{
			"region": region, "name": "agents", "scopes": []string{"logs:write"}, "realm": []fields{{"type": "stack", "stackRef": ref("shop")}},
		}, nil, nil)
		network      = team.managed(harness.NetworkKind, "network", fields{"region": region, "name": "datacenter", "stackIdentifier": homeStack}, nil, nil)
		networkToken = team.managed(harness.NetworkTokenKind, "network-token", fields{"region": region, "name": "tunnel", "pdcNetworkRef": ref("network")}, nil, nil)
		policyToken  = f.managed(harness.PolicyTokenKind, "policy-token", fields{"region": region, "name": "plain", "accessPolicyRef": ref("policy")}, nil, secret("plain"))
		accountToken = f.managed(harness.AccountTokenKind, "account-token", fields{"stackSlug": homeStack, "name": "old", "serviceAccountRef": ref("account")}, nil, secret("old"))
		due          = f.managed(harness.RotatingPolicyTokenKind, "due", f.rotatingSpec(harness.RotatingPolicyTokenKind, month, week), nil, secret("due"))
	)
	f.managed(harness.RotatingAccountTokenKind, "wiped", f.rotatingSpec(harness.RotatingAccountTokenKind, month, week), nil, secret("wiped"))
	convergeAll := func() {
		for _, o := range slices.Concat(f.Objects, team.Objects) {
			f.Converge(o)
		}
	}
	convergeAll()
	harness.Must(t, env.StopProvider())

	t.Log("The fleet drifts while no provider runs")
	f.makeDue(due)
	f.Kubectl("delete", "secret", "-n", f.Name, "wiped")
	f.Cloud.SetPlugin(homeStack, clock, newest)
	f.Cloud.RemovePlugin(homeStack, "map")
	f.Cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = "theirs" })
	f.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"})
	f.Converge(policy)
	f.Cloud.EditPolicy(local.Field(policy, "status.atProvider.policyId"), func(p *cloudsim.Policy) { p.Scopes = []string{"logs:read"} })
	f.Edit(network, fields{"displayName": "Renamed"})
	f.Edit(policyToken, fields{"displayName": "Relabelled"})
	gone := []*object{pie, networkToken, accountToken}
	for _, o := range gone {
		f.RequestDeletion(o)
		isIt := func(other *object) bool { return other.GetUID() == o.GetUID() }
		f.Objects, team.Objects = slices.DeleteFunc(f.Objects, isIt), slices.DeleteFunc(team.Objects, isIt)
	}

	t.Log("A change that is not merged yet adds a stack with children, and edits another")
	manifests := filepath.Join(t.TempDir(), "change.yaml")
	var change strings.Builder
	for _, m := range []struct{ kind, name, forProvider string }{
		{"Stack", "lab", "name: lab, slug: lab, regionSlug: eu"},
		{harness.AccountKind, "lab-account", "cloudStackRef: {name: " + f.Name + "-lab}, name: builder, role: Editor"},
		{harness.AccountTokenKind, "lab-token", "stackSlug: lab, serviceAccountRef: {name: " + f.Name + "-lab-account}, name: fresh"},
		{"Stack", "shop", "name: Boutique, slug: shop, regionSlug: eu, description: ours, deleteProtection: false"},
	} {
		fmt.Fprintf(&change, "---\napiVersion: cloud.grafana.crossplane.io/v1alpha1\nkind: %s\nmetadata: {name: %s-%s}\nspec: {providerConfigRef: {name: %[2]s}, forProvider: {%[4]s}}\n",
			m.kind, f.Name, m.name, m.forProvider)
	}
	harness.Must(t, os.WriteFile(manifests, []byte(change.String()), 0o600))

	// These roles allow no write, and the first no Secret.
	shell(`set -e; kubectl create clusterrole lister --verb list --resource '*.cloud.grafana.crossplane.io,*.cloud.grafana.m.crossplane.io,*.oss.grafana.crossplane.io,*.oss.grafana.m.crossplane.io,*.sm.grafana.crossplane.io,*.sm.grafana.m.crossplane.io'
		kubectl create clusterrole getter --verb get --resource secrets,providerconfigs.grafana.crossplane.io,providerconfigs.grafana.m.crossplane.io
		kubectl create clusterrolebinding lister --clusterrole lister --user lister --user getter
		kubectl create clusterrolebinding getter --clusterrole getter --user getter`, 0)
	const ownToken = "glc_planner"
	f.Cloud.AcceptToken(ownToken)
	command := "GRAFANA_CLOUD_API_URL=" + f.Cloud.URL + " kubectl grafana-cloud plan --calls-per-second 1000 -f " + manifests
	withToken, withSecrets := "GRAFANA_CLOUD_ACCESS_POLICY_TOKEN="+ownToken+" "+command+" --as lister", command+" --read-secrets --as getter"
	f.Cloud.ResetLog()

	var planned struct{ Steps []plannedStep }
	harness.Must(t, json.Unmarshal([]byte(shell(withSecrets+" -o json", 1)), &planned))
	var actions []string
	for _, step := range planned.Steps {
		actions = append(actions, step.Action+" "+strings.TrimPrefix(step.Object.Name, f.Name+"-"))
	}
	if diff := cmp.Diff([]string{
		"downgrade " + clock, "delete pie", "delete network-token", "delete account-token", "mint lab-token", "rotate due", "rotate wiped",
		"create map", "create lab", "create lab-account", "update policy", "update policy-token", "update alice", "update network", "update shop",
	}, actions); diff != "" {
		t.Fatalf("-want +got:\n%s\n%s", diff, shell(withSecrets, 1))
	}
	// Only the Secret shows that one token is lost.
	shell(withToken, 1, "Writes: 14 (", "Every connection Secret is intact")
	shell(command+" --read-secrets --as lister", 2, "forbidden")
	shell(fmt.Sprintf("kubectl get providerconfigs.grafana.crossplane.io %s -o json | sed 's|\"spec\": {|&\"cloudApiUrl\": \"%s\",|' | %s -f -", f.Name, env.Fallback.URL, withSecrets),
		2, "only a provider config in the cluster may say where a token is sent")
	f.ExpectWrites()

	t.Log("The change is merged, and the provider starts")
	added, err := env.Apply(f.Ctx(), change.String())
	harness.Must(t, err)
	f.Objects = append(f.Objects, added...)
	harness.Must(t, env.Run(t.Context(), patchedBinary, "--token-activation-delay=0s", fastPoll, fastPace))
	for _, o := range gone {
		harness.Must(t, env.AwaitGone(f.Ctx(), o))
	}
	f.Eventually(func() error {
		if output, status, err := env.Shell(f.Ctx(), "../../bin", withSecrets); err != nil || status != 0 {
			return fmt.Errorf("the plan still exits with %d (%w):\n%s", status, err, output)
		}
		return nil
	})
	convergeAll()
	shell(withToken, 0, "Writes: 0.")

	writes := f.Cloud.Writes()
	for _, step := range planned.Steps {
		i := slices.IndexFunc(writes, step.write().matches)
		if i < 0 {
			t.Fatalf("planned and not written: %+v", step)
		}
		writes = slices.Delete(writes, i, i+1)
	}
	if len(writes) > 0 {
		t.Errorf("written and not planned:\n%s", strings.Join(harness.Lines(writes), "\n"))
	}
}
