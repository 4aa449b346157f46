package cli

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

func rotatingToken(name string, expiresIn time.Duration) dump {
	const settings = "region: us, accessPolicyId: p, namePrefix: ci, expireAfter: 720h, earlyRotationWindow: 168h"
	return dump{
		apiVersion: grafana, kind: "AccessPolicyRotatingToken", metadata: "name: " + name, forProvider: settings,
		atProvider: fmt.Sprintf("id: 'us:1', %s, expiresAt: %q", settings, time.Now().Add(expiresIn).UTC().Format(time.RFC3339)),
	}
}

func TestStuckObjects(t *testing.T) {
	due := rotatingToken("ci", time.Hour)
	due.refusal = refused("ready_for_rotation", "", "true")
	alwaysDue, noCreate, deleted := due, due, due
	alwaysDue.forProvider = strings.Replace(due.forProvider, "168h", "720h", 1)
	noCreate.spec = "managementPolicies: [Observe, Update]"
	deleted.metadata += ", deletionTimestamp: '2026-01-01T00:00:00Z'"
	byID := plugin("clock", "1.0.0", "1.0.0")
	byID.forProvider, byID.refusal = "stackSlug: '7', slug: clock", refused("stack_slug", "shop", "7")
	account := dump{grafana, "StackServiceAccount", "name: ci", "", "role: Admin", "role: Editor", refused("role", "Editor", "Admin")}
	onOurs := account
	onOurs.refusal = `update failed: spec.forProvider.role is immutable: "Editor" is in use, "Admin" is requested. Restore it`
	cases := map[string]struct {
		object                 dump
		values, heals, command string
	}{
		"latest": {plugin("clock", "1.0.0", "latest"), "version 1.0.0 latest", "yes, with no write",
			`kubectl patch plugininstallation.cloud.grafana.crossplane.io clock --type merge -p '{"spec":{"forProvider":{"version":"1.0.0"}}}'`},
		"a pin":                     {plugin("clock", "1.0.0", "2.0.0"), "version 1.0.0 2.0.0", "yes, by an update in place", `"1.0.0"`},
		"a lower pin":               {plugin("clock", "2.0.0", "1.0.0"), "version 2.0.0 1.0.0", "only by a DOWNGRADE from 2.0.0 to 1.0.0, unless a provider copied that version: dump with --show-managed-fields", `"2.0.0"`},
		"a rotation":                {due, "readyForRotation  true", "yes, by rotating it", ""},
		"a rotation without Create": {noCreate, "readyForRotation  true", "no: a rotation needs the Create policy", ""},
		"a window as long as the lifetime": {alwaysDue, "readyForRotation  true", `no: spec.forProvider.earlyRotationWindow is 720h, which is not shorter than ` +
			`spec.forProvider.expireAfter, 720h, so each token would be due at once. Shorten the window. (meanwhile it rotates on its last good settings)`, ""},
		"a deletion":          {deleted, "readyForRotation  true", "yes, by finishing its deletion, which leaves the resource", ""},
		"a numeric ID":        {byID, "stackSlug shop 7", "yes, with no write, if 7 is the ID of shop", `{"stackSlug":"shop"}`},
		"an immutable field":  {account, "role Editor Admin", "no: role is immutable", `{"role":"Editor"}`},
		"this provider's own": {onOurs, "role Editor Admin", "no: role is immutable", `{"role":"Editor"}`},
		"a number elsewhere":  {bucket("", refused("size_gb", "10", "20")), "sizeGb 10 20", "", `logs -n team --type merge -p '{"spec":{"forProvider":{"sizeGb":10}}}'`},
		"a hash of the value": {bucket("", refused("region", "3f78", "89e6")), "region 3f78 89e6", "", ""},
		"an unknown type":     {bucket("", refused("port", "5", "0")), "port 5 0", "", ""},
		"several fields":      {bucket("", `require resource replacement: AttributeName("region"), AttributeName("size_gb"), `), "region, sizeGb  ", "", `{"region":"us","sizeGb":10}`},
		"a nested field":      {bucket("", refused("rule.0.kms_key", "a", "b")), "rule.0.kmsKey a b", "", ""},
		"the framework":       {bucket("", `diff contains fields that require resource replacement: AttributeName("region"), `), "region us eu", "", `{"region":"us"}`},
		"its prefix twice":    {bucket("", `require resource replacement: diff contains fields that require resource replacement: AttributeName("region"), `), "region us eu", "", `{"region":"us"}`},
		"the Terraform CLI":   {bucket("", "cannot run plan: Instance cannot be destroyed: Resource has lifecycle.prevent_destroy set"), "  ", "", ""},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			got := diagnose(t, c.object.String(), report.Findings).Stuck[0]
			command := got.Remedies[0].Command
			if values := got.Field + " " + got.Stored + " " + got.Wanted; values != c.values || got.Heals != c.heals || got.Since != "2026-01-02T03:04:05Z" ||
				!strings.Contains(command, c.command) || (command == "") != (c.command == "") {
				t.Errorf("got %+v", got)
			}
		})
	}
	diagnose(t, joined(plugin("same", "1.0.0", "1.0.0"), plugin("same", "1.0.0", "latest")), report.Findings)
	diagnose(t, plugin("fine", "1.0.0", "1.0.0").String(), report.NothingFound)
}

func TestReplacementRespectsThePolicies(t *testing.T) {
	for spec, want := range map[string]string{
		"":                       "DESTROYS",
		"deletionPolicy: Orphan": "leave the old resource",
		"managementPolicies: [Observe, Create, Update]":                                 "leave the old resource",
		"managementPolicies: [Observe, Create, Update, Delete], deletionPolicy: Orphan": "DESTROYS",
		"managementPolicies: [Observe, Update]":                                         "lack Create",
	} {
		input := bucket(spec, refused("region", "us", "eu")).String()
		if got := diagnose(t, input, report.Findings).Stuck[0].Remedies[1]; !strings.Contains(got.Description, want) || got.Destroys != (want == "DESTROYS") {
			t.Errorf("with %q: got %+v, want %q", spec, got, want)
		}
		if table, _ := doctorSays(t, input); strings.Contains(table, "\nkubectl delete") {
			t.Errorf("pasting the remedies would delete the object:\n%s", table)
		}
	}
}

func TestReplacementKnowsWhatGrafanaKeeps(t *testing.T) {
	kept := plugin("clock", "1.0.0", "2.0.0")
	kept.spec = "deletionPolicy: Orphan"
	if got := diagnose(t, kept.String(), report.Findings).Stuck[0].Remedies[1]; got.Command != "" || !strings.Contains(got.Description, "uninstall") {
		t.Errorf("a new object could not install the plugin again, yet the remedy is %+v", got)
	}
	for _, revokes := range []bool{false, true} {
		token := rotatingToken("ci", 200*time.Hour)
		token.forProvider += fmt.Sprint(", deleteOnDestroy: ", revokes)
		token.refusal = refused("name_prefix", "old", "ci")
		if got := diagnose(t, token.String(), report.Findings).Stuck[0].Remedies[1]; got.Destroys != revokes {
			t.Errorf("with deleteOnDestroy %v: got %+v", revokes, got)
		}
	}
}

func TestTextFromObjectsStaysText(t *testing.T) {
	const hostile = "a'; echo $(id) `id` \\\"\x1b[2J\u009b\u202e\n"
	object := bucket("", refused("region", hostile, "eu"))
	pasted := plugin("pasted", "1.0.0", "glc_pasted")
	table, _ := doctorSays(t, joined(object, pasted))
	asJSON, _ := doctorSays(t, joined(object, pasted), "-o", "json")
	if both := table + asJSON; strings.Contains(both, "glc_pasted") || strings.ContainsFunc(both, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
		t.Errorf("a token or an escape was printed: %q", both)
	}

	command := diagnose(t, object.String(), report.Findings).Stuck[0].Remedies[0].Command
	lastArgument, err := exec.CommandContext(t.Context(), "sh", "-c", `kubectl() { shift $(($# - 1)); printf %s "$1"; }; `+command).Output()
	var patch struct {
		Spec struct{ ForProvider struct{ Region string } }
	}
	if err != nil || json.Unmarshal(lastArgument, &patch) != nil || patch.Spec.ForProvider.Region != hostile {
		t.Errorf("the shell turned %s into %s (error: %v)", command, lastArgument, err)
	}

	object.metadata = "name: '--all'"
	for _, remedy := range diagnose(t, object.String(), report.Findings).Stuck[0].Remedies {
		if remedy.Command != "" {
			t.Errorf("a name that is a flag got the command %s", remedy.Command)
		}
	}
}

func TestTokens(t *testing.T) {
	plain := dump{apiVersion: grafana, kind: "StackServiceAccountToken", metadata: "name: d", atProvider: "expiration: '2020-01-02 15:04:05 +0000 UTC'"}
	alwaysDue := rotatingToken("e", 200*time.Hour)
	alwaysDue.forProvider, alwaysDue.refusal = strings.Replace(alwaysDue.forProvider, "168h", "720h", 1), refused("ready_for_rotation", "", "true")
	var got []string
	input := joined(rotatingToken("a", 200*time.Hour), rotatingToken("b", time.Hour), rotatingToken("c", -time.Hour), plain, alwaysDue)
	for _, token := range diagnose(t, input, report.Findings).Tokens {
		got = append(got, token.Object.Name+" "+token.State)
	}
	if diff := cmp.Diff([]string{"b in its rotation window", "c expired", "e in its rotation window", "d expired"}, got); diff != "" {
		t.Error(diff)
	}
}
