package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestPlanShowsTheRulesOfOwnership(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, noPoll)
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	f.cloud.SetPlugin(homeStack, clock, newest)
	f.cloud.AddMember(cloudsim.Member{Username: "founder", Role: "Admin"})
	f.cloud.AddMember(cloudsim.Member{Username: "boss", Role: "Admin"})
	account := func(name string) *object {
		return f.managed(accountKind, name, fields{"stackSlug": homeStack, "name": "robot", "role": "Admin"}, nil, nil)
	}
	pruned := []*object{account("old"), f.plugin(clock, nil), f.member("founder", "Admin")}
	f.convergeAll(append(pruned, f.stack("shop", fields{"description": "for now"})))
	must(t, env.stopProvider())

	for _, o := range pruned {
		f.requestDeletion(o)
	}
	heir, boss, stack := account("new"), f.member("boss", "Viewer"), f.stack("shop", nil)
	f.cloud.ResetLog()

	shell, command := f.doctorShell(), "GRAFANA_CLOUD_API_URL="+f.cloud.URL+" kubectl grafana-cloud plan --calls-per-second 1000 --read-secrets"
	var planned struct{ Steps []plannedStep }
	must(t, json.Unmarshal([]byte(shell(command+" -o json", 1)), &planned))
	actions := map[string]string{}
	for _, step := range planned.Steps {
		actions[strings.TrimPrefix(step.Object.Name, f.id+"-")] += step.Action
	}
	text := shell(command, 1, heir.GetName(), "takes the resource over", "nothing is deleted", "NameTaken", "description", "for now", "Writes: 1 (")
	if diff := cmp.Diff(map[string]string{"old": "release", clock: "release", "founder": "release", "boss": "blocked", "shop": "update"}, actions); diff != "" {
		t.Fatalf("-want +got:\n%s\n%s", diff, text)
	}

	t.Log("The provider does as planned")
	must(t, env.startProvider(t.Context(), patchedBinary, noPoll))
	f.awaitGone(pruned...)
	f.await(boss, blocked("NameTaken"))
	f.converge(heir)
	f.expectSteady(stack, updateStack)
	if got := f.remoteStack("shop").Description; got != "" {
		t.Errorf("want the dropped description cleared, got %q", got)
	}
}
