package cli

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const longAgo = "2026-01-02T03:04:05Z"

// queue is an object of another provider, with those parts in flow-style YAML.
func queue(metadata, forProvider, atProvider string, conditions ...string) string {
	return fmt.Sprintf("---\napiVersion: sqs.example.org/v1\nkind: Queue\nmetadata: {name: %s}\nspec: {forProvider: {%s}}\nstatus: {atProvider: {%s}, conditions: [%s]}\n",
		metadata, forProvider, atProvider, strings.Join(conditions, ", "))
}

func conditionAt(since, conditionType, status, message string) string {
	return fmt.Sprintf("{type: %s, status: '%s', lastTransitionTime: '%s', message: %q}", conditionType, status, since, message)
}

func unsynced(message string) string { return conditionAt(longAgo, "Synced", "False", message) }

func TestEveryFailureHasAClassAndAWayOut(t *testing.T) {
	synced := conditionAt(longAgo, "Synced", "True", "")
	async := func(message string) string { return conditionAt(longAgo, "LastAsyncOperation", "False", message) }
	failing := func(conditions ...string) string { return queue("q", "", "", conditions...) }
	taken := strings.NewReplacer("sqs.example.org/v1", grafana, "Queue", "Stack").Replace(
		failing(unsynced("observe failed: it exists"), "{type: Blocked, status: 'True', reason: NameTaken, message: it exists}"))
	for _, c := range []struct {
		input  string
		class  report.Class
		advice string
	}{
		{taken, report.Blocked, "NameTaken"},
		{failing(unsynced("update failed: failed to update the resource: [{0 doesn't support update  []}]")), report.UpdateNotSupported, "Do not delete"},
		{failing(unsynced("cannot determine creation result - remove the annotation if it is safe to proceed")), report.CreationResultUnknown, "Look for it"},
		{failing(synced, async("async update failed: the policy is malformed")), report.AsyncFailure, "may not match"},
		{failing(unsynced("create failed: async create failed: no quota"), async("async create failed: no quota")), report.FailingCreate, "quota"},
		{failing(unsynced("create failed: apply failed: QueueAlreadyExists"), async("apply failed: QueueAlreadyExists")), report.FailingCreate, "external-name"},
		{failing(unsynced("update failed: denied")), report.FailingUpdate, "does not follow"},
		{queue("q"+deleted, "", "", unsynced("connect failed: no provider config")), report.FailingDeletion, "pending"},
		{queue("q"+deleted, "", "", synced), report.FailingDeletion, "pending"},
		{failing(unsynced("cannot resolve references: mg.Spec.ForProvider.Key: referenced field was empty")), report.UnresolvedReference, "selector"},
		{failing(synced, conditionAt(longAgo, "Ready", "False", "")), report.NotReady, "over an hour"},
		{failing(unsynced("connect failed: no credentials")), report.Unclassified, "provider config"},
		{failing(unsynced("something new")), report.Unclassified, "does not know"},
	} {
		got := diagnose(t, c.input, report.Findings).Failures
		if len(got) != 1 || got[0].Class != c.class || !strings.Contains(got[0].Objects[0].Remedies[0].Description, c.advice) {
			t.Errorf("want %s with %q, got %+v for\n%s", c.class, c.advice, got, c.input)
		}
		if table, _ := doctorSays(t, c.input); strings.Contains(table, "\nkubectl") || !strings.Contains(table, "Failing otherwise: 1.") {
			t.Errorf("the table has a live command, or does not count the object:\n%s", table)
		}
	}
	diagnose(t, queue("q, annotations: {crossplane.io/paused: 'true'}", "", "", unsynced("")), report.NothingFound)
}

func TestAFailureThatIsSecondsOldIsShownButIsNoFinding(t *testing.T) {
	now := time.Now().UTC().Format(time.RFC3339)
	young := queue("q", "", "", conditionAt(now, "Synced", "False", "create failed: not yet"))
	if table, status := doctorSays(t, young); status != report.NothingFound || !strings.Contains(table, "not yet") || !strings.Contains(table, "too briefly to tell: 1.") {
		t.Errorf("exit status %d:\n%s", status, table)
	}
	// Each try moves the time of a message that changes.
	diagnose(t, queue("q", "", "", conditionAt(now, "Synced", "False", "update failed: denied, RequestID: 12")), report.Findings)
	diagnose(t, queue("q, creationTimestamp: '"+now+"'", "", "", conditionAt(now, "Synced", "False", "create failed: denied, RequestID: 12")), report.NothingFound)
	diagnose(t, queue("q", "", "", conditionAt(now, "Synced", "False", "create failed: attempt 900"), conditionAt(longAgo, "Ready", "False", "")), report.Findings)
	diagnose(t, queue("q", "", "", conditionAt(now, "Synced", "True", ""), conditionAt(now, "Ready", "False", "")), report.NothingFound)
}

func TestAThousandObjectsWithOneCauseAreOneFinding(t *testing.T) {
	var fleet strings.Builder
	for i := range 1000 {
		name := fmt.Sprint("orders-", i)
		fleet.WriteString(plugin(name, fmt.Sprint("1.0.", i), "latest").String())
		fleet.WriteString(queue(name, "", "", unsynced(fmt.Sprintf("update failed: updating queue (%s): StatusCode: 403, RequestID: a%db", name, i))))
	}
	fleet.WriteString(queue("other", "", "", unsynced("update failed: updating queue (other): StatusCode: 400, RequestID: a1b")))
	table, _ := doctorSays(t, fleet.String())
	if strings.Count(table, "\n1000 objects, such as") != 2 || strings.Count(table, "\n") > 30 || !strings.Contains(table, "Queue.sqs.example.org other") {
		t.Errorf("got:\n%.3000s", table)
	}
	if all, _ := doctorSays(t, fleet.String(), "--all"); strings.Count(all, "\nkubectl patch") != 1000 {
		t.Errorf("--all has %d patches", strings.Count(all, "\nkubectl patch"))
	}
}

func TestPatchesForNestedAndJSONValuedFields(t *testing.T) {
	const framework = "update failed: diff contains fields that require resource replacement: "
	for reason, c := range map[string]struct{ spec, status, message, patch string }{
		"an embedded object": {"limits: {maxSize: 5, other: 1}", "limits: {maxSize: 9}", refused("limits.0.max_size", "9", "5"), `merge -p '{"spec":{"forProvider":{"limits":{"maxSize":9}}}}'`},
		"a list of blocks": {
			"rule: [{a: x}, {a: w}]", "rule: [{a: x}, {a: z}]", refused("rule.1.a", "z", "w"),
			`json -p '[{"op":"test","path":"/spec/forProvider/rule/1/a","value":"w"},{"op":"replace","path":"/spec/forProvider/rule/1/a","value":"z"}]'`,
		},
		"a map's key":          {"tags: {cost_centre: b}", "tags: {cost_centre: a}", refused("tags.cost_centre", "a", "b"), `{"tags":{"cost_centre":"a"}}`},
		"a list's length":      {"zones: [a, b]", "zones: [a]", refused("zones.#", "1", "2"), `{"zones":["a"]}`},
		"an item that is new":  {"zones: [a, b, c]", "zones: [a, b]", refused("zones.2", "", "c"), `{"zones":["a","b"]}`},
		"an item that is gone": {"zones: [a]", "zones: [a, b]", refused("zones.1", "b", ""), `{"zones":["a","b"]}`},
		"a key with dots":      {"tags: {a.b/c: w}", "tags: {a.b/c: z}", refused("tags.a.b/c", "z", "w"), `{"tags":{"a.b/c":"z"}}`},
		"a block that is new":  {"", "limits: {maxSize: 9}", refused("limits.0.max_size", "9", "5"), `{"limits":{"maxSize":9}}`},
		"JSON, as it is typed": {`policy: '{ "b": 2,  "a": 1 }'`, `policy: '{"a":1,"b":3}'`, refused("policy", `{"a":1,"b":3}`, `{"a":1,"b":2}`), `{"policy":"{\"a\":1,\"b\":3}"}`},
		"the framework's path": {"limits: {maxSize: 5}", "limits: {maxSize: 9, id: x}", framework + `AttributeName("limits").AttributeName("max_size"), `, `{"limits":{"maxSize":9}}`},
		"never a whole block":  {"limits: {maxSize: 5}", "limits: {maxSize: 9, id: x}", framework + `AttributeName("limits"), `, ""},
		"nor a set of blocks":  {"rule: [{a: w}]", "rule: [{a: z}]", refused("rule.91827364.a", "z", "w"), ""},
		"nor a secret":         {"key: new", "key: old", `refuse to update the external resource: cannot change the value of the argument "key"`, ""},
	} {
		command := diagnose(t, queue("q", c.spec, c.status, unsynced(c.message)), report.Findings).Stuck[0].Remedies[0].Command
		if !strings.Contains(command, c.patch) || (command == "") != (c.patch == "") {
			t.Errorf("%s: got %q, want %q", reason, command, c.patch)
		}
	}
}

func TestAdviceFitsTheCause(t *testing.T) {
	const (
		lastYear, justBefore = "2025-01-01T00:00:00Z", "2026-01-02T03:04:00Z"
		created              = ", creationTimestamp: '" + lastYear + "', annotations: {crossplane.io/external-create-succeeded: '" + lastYear + "'}"
		composed             = ", ownerReferences: [{kind: XQueue, name: orders, controller: true}]"
	)
	writtenBy := func(manager, at string) string {
		return fmt.Sprintf(", managedFields: [{manager: %s, time: '%s', fieldsV1: {'f:spec': {'f:forProvider': {'f:zone': {}}}}}]", manager, at)
	}
	for reason, c := range map[string]struct {
		metadata, spec, stored string
		cause                  report.Cause
		says, neverSays        string
	}{
		"an edit":           {created + writtenBy("kustomize-controller", justBefore), "zone: b", "a", report.Edit, "written by kustomize-controller, which will undo", "Do not delete"},
		"a composite's":     {created + composed + writtenBy("apiextensions.crossplane.io/composed/1f", justBefore), "zone: b", "a", report.Edit, "comes from the composite XQueue orders", "Do not delete"},
		"the console":       {created + writtenBy("helm", "2025-06-01T00:00:00Z"), "zone: b", "a", report.ChangedOutside, "console", "kubectl delete"},
		"a late value":      {created + composed + writtenBy("provider", lastYear), "zone: b", "a", report.ChangedOutside, "The provider itself", "XQueue"},
		"a new default":     {created, "", "", report.ChangedDefault, "upgrade of the provider", "kubectl"},
		"an import":         {", generation: 1, creationTimestamp: '" + justBefore + "', annotations: {crossplane.io/external-name: q}", "zone: b", "a", report.Import, "imported", "kubectl delete"},
		"a quick edit":      {", creationTimestamp: '" + justBefore + "', annotations: {crossplane.io/external-create-succeeded: '" + justBefore + "'}" + writtenBy("helm", justBefore), "zone: b", "a", report.Undecided, "It may be an edit", "another form"},
		"another spelling":  {", generation: 1, creationTimestamp: '" + justBefore + "', annotations: {crossplane.io/external-create-succeeded: '" + justBefore + "'}", "zone: b", "B", report.Respelled, "another form", "kubectl delete"},
		"no evidence":       {"", "zone: b", "a", report.Undecided, "It may be an edit of the spec, an import, a change in the console", "kubectl delete"},
		"a silent composer": {composed, "zone: b", "a", report.Undecided, "If the composite XQueue orders sets this field", "undo that edit"},
	} {
		input := queue("q"+c.metadata, c.spec, "zone: '"+c.stored+"'", unsynced(refused("zone", c.stored, "b")))
		table, _ := doctorSays(t, input)
		if got := diagnose(t, input, report.Findings).Stuck[0].Cause; got != c.cause || !strings.Contains(table, c.says) || strings.Contains(table, c.neverSays) {
			t.Errorf("%s: the cause is %s, and the advice:\n%s", reason, got, table)
		}
	}
}

func TestAnEditInsideASetIsNotTakenForADefault(t *testing.T) {
	input := queue("q", "disk: [{name: a}, {name: b}]", "disk: [{name: a}]", unsynced(refused("disk.2576023345.name", "", "b")))
	if got := diagnose(t, input, report.Findings).Stuck[0]; got.Cause != report.Undecided || strings.Contains(got.Remedies[0].Description, "does not set") {
		t.Errorf("got %+v", got)
	}
}

func TestAPendingDeletionComesFirstAndHasNoLiveCommand(t *testing.T) {
	input := queue("q"+deleted, "zone: b", "zone: a", unsynced(refused("zone", "a", "b")))
	table, _ := doctorSays(t, input)
	remedies := diagnose(t, input, report.Findings).Stuck[0].Remedies
	if !strings.HasPrefix(remedies[0].Description, "The deletion of this object is pending") || !remedies[2].Destroys || strings.Contains(table, "\nkubectl") {
		t.Errorf("got:\n%s", table)
	}
}

func TestKubectlIsGivenCompletions(t *testing.T) {
	for typed, want := range map[string]string{"doc": "doctor", "plan --output ": "json", "doctor --pre": "--preflight"} {
		var out strings.Builder
		arguments := argumentsOf(append([]string{"/bin/kubectl_complete-grafana_cloud"}, strings.Split(typed, " ")...))
		if run(t.Context(), arguments, genericiooptions.IOStreams{Out: &out, ErrOut: io.Discard}); !strings.Contains(out.String(), want) {
			t.Errorf("after %q: want %s, got:\n%s", typed, want, &out)
		}
	}
}
