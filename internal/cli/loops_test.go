package cli

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// healthy is an object of that age and generation. The writers are fragments of its managed fields.
func healthy(age time.Duration, generation int, writers ...string) string {
	metadata := fmt.Sprintf("q, uid: u1, generation: %d, creationTimestamp: '%s', managedFields: [%s]", generation, ago(age), strings.Join(writers, ", "))
	return queue(metadata, "zone: A, size: 1, tags: [x, z], rule: [{a: 1, keyRef: {name: k}}], password: p", "zone: a, size: 1, tags: [z, x], rule: [{a: 1, id: 2}]",
		conditionAt(longAgo, "Synced", "True", ""), conditionAt(longAgo, "Ready", "True", ""))
}

func ago(d time.Duration) string { return time.Now().Add(-d).UTC().Format(time.RFC3339) }

func wrote(manager string, since time.Duration, fields ...string) string {
	return fmt.Sprintf("{manager: %s, time: '%s', fieldsV1: {'f:spec': {'f:forProvider': {'f:%s': {}}}}}", manager, ago(since), strings.Join(fields, "': {}, 'f:"))
}

func updated(count int, first, last time.Duration) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Event, metadata: {name: e}, reason: UpdatedExternalResource, involvedObject: {uid: u1}, count: %d, firstTimestamp: '%s', lastTimestamp: '%s', eventTime: null}\n",
		count, ago(first), ago(last))
}

func TestSilentLoops(t *testing.T) {
	const day, year = 24 * time.Hour, 365 * 24 * time.Hour
	var (
		helm      = wrote("helm", 30*day, "zone", "size")
		present   = "---\n{apiVersion: v1, kind: Event, metadata: {name: other}, reason: Pulled, lastTimestamp: '" + ago(0) + "'}\n"
		newerForm = fmt.Sprintf("---\n{apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: e}, reason: UpdatedExternalResource, regarding: {uid: u1}, eventTime: '%s', series: {count: 60, lastObservedTime: '%s'}}\n", ago(time.Hour), ago(0))
	)
	for reason, c := range map[string]struct{ input, want string }{
		"An update at every poll.":                {healthy(year, 2, helm) + updated(144, day, time.Minute), "UpdateLoop [zone] [helm]"},
		"Old edits account for no new update.":    {updated(12, 2*time.Hour, 0) + healthy(year, 90, helm), "UpdateLoop [zone] [helm]"},
		"The newer form of events.":               {healthy(year, 2) + newerForm, "UpdateLoop [zone] []"},
		"Updates that follow edits.":              {healthy(year, 14, wrote("helm", time.Minute, "zone")) + updated(12, time.Hour, 0), ""},
		"A repair now and then.":                  {healthy(year, 2, helm) + updated(20, 20*day, 0), ""},
		"A loop that has ended.":                  {healthy(year, 2, helm) + updated(60, 2*time.Hour, time.Hour) + present, ""},
		"Another object's events.":                {healthy(year, 2, helm) + strings.Replace(updated(144, day, 0), "u1", "u2", 1), ""},
		"A fight over a field.":                   {healthy(60*day, 518499, wrote("helm", 0, "zone", "size"), wrote("provider", time.Second, "tags"), wrote("kubectl", day, "rule")), "RunawayGeneration [tags] [helm provider]"},
		"A write at every poll, by nobody known.": {healthy(10*day, 1400), "RunawayGeneration [] []"},
		"Many honest edits.":                      {healthy(3*year, 9000, wrote("helm", time.Minute, "zone")), ""},
		"A busy start, long ago.":                 {healthy(2*year, 120, wrote("helm", 2*year-2*day, "zone")), ""},
		"A few tries after an edit.":              {healthy(year, 2, helm) + updated(6, 10*time.Minute+20*time.Second, 10*time.Minute) + present, ""},
		"A fight that began late in life.":        {healthy(2*year, 20000, wrote("helm", time.Second, "zone")) + updated(10000, 7*day, 0), "UpdateLoop [zone] [helm]"},
		"A busy first day.":                       {healthy(time.Hour, 40, wrote("helm", time.Minute, "zone")), ""},
		"A fight that is over.":                   {healthy(60*day, 518499, helm) + present, ""},
	} {
		var got string
		for _, f := range diagnose(t, c.input, min(len(c.want), report.Findings)).Failures {
			got += fmt.Sprint(f.Class, " ", f.Objects[0].Fields, " ", f.Objects[0].Writers)
		}
		if got != c.want {
			t.Errorf("%s Got %q, want %q", reason, got, c.want)
		}
	}
}

func TestRefusedPoliciesGetASetThatWorks(t *testing.T) {
	const unsupported = "`spec.managementPolicies` is set to a value([...]) which is not supported. Check docs for supported policies"
	for _, c := range []struct{ metadata, refused, message, want string }{
		{"q", "[Create, Update]", unsupported, `["Observe","Create","Update"]`},
		{"q", "[Observe, Update]", unsupported, `["Observe","Create","Update"]`},
		{"q", "[Observe, Update, Delete]", unsupported, `["Observe","Create","Update","Delete"]`},
		{"q", "[LateInitialize]", unsupported, `["Observe"]`},
		{"q" + deleted, "[Observe, Delete]", unsupported, `["Observe","Create","Delete"]`},
		{"q", "[Observe]", "`spec.managementPolicies` is set to a non-default value but the feature is not enabled: [Observe]", ""},
	} {
		input := strings.Replace(queue(c.metadata, "", "", unsynced(c.message)), "spec: {", "spec: {managementPolicies: "+c.refused+", ", 1)
		found := diagnose(t, input, report.Findings).Failures[0]
		if remedy := found.Objects[0].Remedies[1]; found.Class != report.RefusedPolicies || !strings.Contains(remedy.Command, c.want) || c.want == "" && remedy.Command != "" || remedy.Destroys != (c.metadata != "q") {
			t.Errorf("%s: got %+v", c.refused, found)
		}
	}
}

func TestTheCauseOfAFailureIsShown(t *testing.T) {
	const createFailed = "q, annotations: {crossplane.io/external-create-failed: '" + longAgo + "'}"
	synced, quota := conditionAt(longAgo, "Synced", "True", ""), conditionAt(longAgo, "LastAsyncOperation", "False", "async create failed: 1 error:\n\t* no quota\n")
	for want, input := range map[string]string{
		"create failed: 1 error: * no quota":                             queue(createFailed, "", "", unsynced("create failed: 1 error:\r\n\t* no quota")),
		"failed with: async create failed: 1 e":                          queue(createFailed, "", "", unsynced("cannot determine creation result"), quota),
		`cannot read C:\new`:                                             queue("q", "", "", unsynced(`cannot read C:\new`)),
		"has never been Ready":                                           queue("q", "", "", synced),
		"state: failed; status.atProvider.releaseDescription: timed out": queue("q", "", "state: failed, status: {a: b}, releaseDescription: timed out", synced, conditionAt(longAgo, "Ready", "False", "")),
	} {
		if table, status := doctorSays(t, input); status != report.Findings || !strings.Contains(table, want) || strings.Contains(table, `\u00`) {
			t.Errorf("want %q, got exit status %d:\n%s", want, status, table)
		}
	}
}

func TestTimesAsYAMLLibrariesWriteThem(t *testing.T) {
	clean := healthy(60*24*time.Hour, 518499, wrote("helm", 0, "zone")) + queue("r"+deleted, "", "", unsynced("delete failed: in use"))
	want, _ := doctorSays(t, clean)
	for _, form := range []string{"$1 ${2}Z", "$1 $2+00:00", "$1 $2", "$1 $2.000000000 Z"} {
		if got, _ := doctorSays(t, regexp.MustCompile(`'([\d-]{10})T([\d:]{8})Z'`).ReplaceAllString(clean, form)); got != want {
			t.Errorf("with %s, got:\n%s\nwant:\n%s", form, got, want)
		}
	}
}
