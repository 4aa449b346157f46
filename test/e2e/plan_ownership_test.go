package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestPlanShowsTheRulesOfOwnership(t *testing.T) {
	t.Parallel()
	env := environmentWith(t)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	f.Cloud.SetPlugin(homeStack, clock, newest)
	f.Cloud.AddMember(cloudsim.Member{Username: "founder", Role: "Admin"})
	f.Cloud.AddMember(cloudsim.Member{Username: "boss", Role: "Admin"})
	account := func(name string) *object {
		return f.managed(harness.AccountKind, name, fields{"stackSlug": homeStack, "name": "robot", "role": "Admin"}, nil, nil)
	}
	pruned := []*object{account("old"), f.plugin(clock, nil), f.member("founder", "Admin")}
	f.convergeAll(append(pruned, f.stack("shop", fields{"description": "for now"})))
	harness.Must(t, env.StopProvider())

	for _, o := range pruned {
		f.RequestDeletion(o)
	}
	heir, boss, stack := account("new"), f.member("boss", "Viewer"), f.stack("shop", nil)
	f.Cloud.ResetLog()

	shell, command := f.doctorShell(), "GRAFANA_CLOUD_API_URL="+f.Cloud.URL+" kubectl grafana-cloud plan --calls-per-second 1000 --read-secrets"
	var planned struct{ Steps []plannedStep }
	harness.Must(t, json.Unmarshal([]byte(shell(command+" -o json", 1)), &planned))
	actions := map[string]string{}
	for _, step := range planned.Steps {
		actions[strings.TrimPrefix(step.Object.Name, f.Name+"-")] += step.Action
	}
	text := shell(command, 1, heir.GetName(), "takes the resource over", "nothing is deleted", "NameTaken", "description", "for now", "Writes: 1 (")
	if diff := cmp.Diff(map[string]string{"old": "handover", clock: "release", "founder": "release", "boss": "blocked", "shop": "update"}, actions); diff != "" {
		t.Fatalf("-want +got:\n%s\n%s", diff, text)
	}

	t.Log("The provider does as planned")
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	f.AwaitGone(pruned...)
	f.Await(boss, harness.Blocked("NameTaken"))
	f.Converge(heir)
	f.expectSteady(stack, updateStack)
	if got := f.remoteStack("shop").Description; got != "" {
		t.Errorf("want the dropped description cleared, got %q", got)
	}
}
