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
		"Stack": "/stacks", "PluginInstallation": "/plugins", memberKind: "/members", policyKind: "/accesspolicies", networkKind: "/accesspolicies", accountKind: "/serviceaccounts",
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
	f.t.Helper()
	must(f.t, f.env.Refresh(f.ctx(), o))
	created, createdErr := time.Parse(time.RFC3339, local.Field(o, "status.atProvider.createdAt"))
	expiry, expiryErr := time.Parse(time.RFC3339, local.Field(o, "status.atProvider.expiresAt"))
	must(f.t, errors.Join(createdErr, expiryErr))
	// A token lives less than its spec says, by the time that its mint was under way. A window
	// that covered all of that life would be taken as meant for the successors.
	opens := created.Add(2 * time.Second)
	f.edit(o, fields{"expireAfter": (2 * month).String(), "earlyRotationWindow": expiry.Sub(opens).String()})
	time.Sleep(time.Until(opens))
}

func TestPlanForetellsEveryWrite(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, "--token-activation-delay=0s")
	f := newFixture(t, env, clusterScope, cloudsim.Options{})
	// The namespaced objects are in the same organization.
	team := f.inScope(namespacedScope)
	shell, ref := f.doctorShell(), func(name string) fields { return fields{"name": f.id + "-" + name} }
	secret := func(name string) []option {
		return []option{withSpec("writeConnectionSecretToRef", fields{"name": name, "namespace": f.id})}
	}

	f.cloud.AddUser("alice")
	f.cloud.Publish("pie", oldest)
	f.cloud.Publish("map", oldest)
	f.stack("shop", fields{"description": "ours"})
	f.plugin("map", nil)
	team.plugin(clock, fields{"version": older})
	team.managed(memberKind, "alice", fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Viewer"}, nil, nil)
	f.managed(accountKind, "account", fields{"stackSlug": homeStack, "name": "robot", "role": "Viewer"}, nil, nil)
	var (
		pie    = team.plugin("pie", nil)
		policy = f.managed(policyKind, "policy", fields{
			"region": region, "name": "agents", "scopes": []string{"logs:write"}, "realm": []fields{{"type": "stack", "stackRef": ref("shop")}},
		}, nil, nil)
		network      = team.managed(networkKind, "network", fields{"region": region, "name": "datacenter", "stackIdentifier": homeStack}, nil, nil)
		networkToken = team.managed(networkTokenKind, "network-token", fields{"region": region, "name": "tunnel", "pdcNetworkRef": ref("network")}, nil, nil)
		policyToken  = f.managed(policyTokenKind, "policy-token", fields{"region": region, "name": "plain", "accessPolicyRef": ref("policy")}, nil, secret("plain"))
		accountToken = f.managed(accountTokenKind, "account-token", fields{"stackSlug": homeStack, "name": "old", "serviceAccountRef": ref("account")}, nil, secret("old"))
		due          = f.managed(rotatingPolicyTokenKind, "due", f.rotatingSpec(rotatingPolicyTokenKind, month, week), nil, secret("due"))
	)
	f.managed(rotatingAccountTokenKind, "wiped", f.rotatingSpec(rotatingAccountTokenKind, month, week), nil, secret("wiped"))
	convergeAll := func() {
		for _, o := range slices.Concat(f.objects, team.objects) {
			f.converge(o)
		}
	}
	convergeAll()
	must(t, env.stopProvider())

	t.Log("The fleet drifts while no provider runs")
	f.makeDue(due)
	f.kubectl("delete", "secret", "-n", f.id, "wiped")
	f.cloud.SetPlugin(homeStack, clock, newest)
	f.cloud.RemovePlugin(homeStack, "map")
	f.cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = "theirs" })
	f.cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"})
	f.converge(policy)
	f.cloud.EditPolicy(local.Field(policy, "status.atProvider.policyId"), func(p *cloudsim.Policy) { p.Scopes = []string{"logs:read"} })
	f.edit(network, fields{"displayName": "Renamed"})
	f.edit(policyToken, fields{"displayName": "Relabelled"})
	gone := []*object{pie, networkToken, accountToken}
	for _, o := range gone {
		f.requestDeletion(o)
		isIt := func(other *object) bool { return other.GetUID() == o.GetUID() }
		f.objects, team.objects = slices.DeleteFunc(f.objects, isIt), slices.DeleteFunc(team.objects, isIt)
	}

	t.Log("A change that is not merged yet adds a stack with children, and edits another")
	manifests := filepath.Join(t.TempDir(), "change.yaml")
	var change strings.Builder
	for _, m := range []struct{ kind, name, forProvider string }{
		{"Stack", "lab", "name: lab, slug: lab, regionSlug: eu"},
		{accountKind, "lab-account", "cloudStackRef: {name: " + f.id + "-lab}, name: builder, role: Editor"},
		{accountTokenKind, "lab-token", "stackSlug: lab, serviceAccountRef: {name: " + f.id + "-lab-account}, name: fresh"},
		{"Stack", "shop", "name: Boutique, slug: shop, regionSlug: eu, description: ours, deleteProtection: false"},
	} {
		fmt.Fprintf(&change, "---\napiVersion: cloud.grafana.crossplane.io/v1alpha1\nkind: %s\nmetadata: {name: %s-%s}\nspec: {providerConfigRef: {name: %[2]s}, forProvider: {%[4]s}}\n",
			m.kind, f.id, m.name, m.forProvider)
	}
	must(t, os.WriteFile(manifests, []byte(change.String()), 0o600))

	// These roles allow no write, and the first no Secret.
	shell(`set -e; kubectl create clusterrole lister --verb list --resource '*.cloud.grafana.crossplane.io,*.cloud.grafana.m.crossplane.io'
		kubectl create clusterrole getter --verb get --resource secrets,providerconfigs.grafana.crossplane.io,providerconfigs.grafana.m.crossplane.io
		kubectl create clusterrolebinding lister --clusterrole lister --user lister --user getter
		kubectl create clusterrolebinding getter --clusterrole getter --user getter`, 0)
	const ownToken = "glc_planner"
	f.cloud.AcceptToken(ownToken)
	command := "GRAFANA_CLOUD_API_URL=" + f.cloud.URL + " kubectl grafana-cloud plan --calls-per-second 1000 -f " + manifests
	withToken, withSecrets := "GRAFANA_CLOUD_ACCESS_POLICY_TOKEN="+ownToken+" "+command+" --as lister", command+" --read-secrets --as getter"
	f.cloud.ResetLog()

	var planned struct{ Steps []plannedStep }
	must(t, json.Unmarshal([]byte(shell(withSecrets+" -o json", 1)), &planned))
	var actions []string
	for _, step := range planned.Steps {
		actions = append(actions, step.Action+" "+strings.TrimPrefix(step.Object.Name, f.id+"-"))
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
	shell(fmt.Sprintf("kubectl get providerconfigs.grafana.crossplane.io %s -o json | sed 's|\"spec\": {|&\"cloudApiUrl\": \"%s\",|' | %s -f -", f.id, env.fallback.URL, withSecrets),
		2, "only a provider config in the cluster may say where a token is sent")
	f.expectWrites()

	t.Log("The change is merged, and the provider starts")
	added, err := env.Apply(f.ctx(), change.String())
	must(t, err)
	f.objects = append(f.objects, added...)
	must(t, env.startProvider(t.Context(), patchedBinary, "--token-activation-delay=0s"))
	for _, o := range gone {
		must(t, env.AwaitGone(f.ctx(), o))
	}
	must(t, local.Poll(f.ctx(), func() error {
		if output, status, err := env.Shell(f.ctx(), "../../bin", withSecrets); err != nil || status != 0 {
			return fmt.Errorf("the plan still exits with %d (%w):\n%s", status, err, output)
		}
		return nil
	}))
	convergeAll()
	shell(withToken, 0, "Writes: 0.")

	writes := f.cloud.Writes()
	for _, step := range planned.Steps {
		i := slices.IndexFunc(writes, step.write().matches)
		if i < 0 {
			t.Fatalf("planned and not written: %+v", step)
		}
		writes = slices.Delete(writes, i, i+1)
	}
	if len(writes) > 0 {
		t.Errorf("written and not planned:\n%s", strings.Join(lines(writes), "\n"))
	}
}
