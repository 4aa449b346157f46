package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/doctor/report"
)

func rotatingToken(name string, expiresIn time.Duration) dump {
	const settings = "region: us, accessPolicyId: p, namePrefix: ci, expireAfter: 720h, earlyRotationWindow: 168h"
	return dump{
		apiVersion: grafana, kind: "AccessPolicyRotatingToken", metadata: "name: " + name, forProvider: settings,
		atProvider: fmt.Sprintf("%s, expiresAt: %q", settings, time.Now().Add(expiresIn).UTC().Format(time.RFC3339)),
	}
}

func TestStuckObjects(t *testing.T) {
	due := rotatingToken("ci", time.Hour)
	due.refusal = refused("ready_for_rotation", "", "true")
	account := dump{grafana, "StackServiceAccount", "name: ci", "", "role: Admin", "role: Editor", refused("role", "Editor", "Admin")}
	onOurs := account
	onOurs.refusal = `update failed: spec.forProvider.role is immutable: "Editor" is in use, "Admin" is requested. Restore it`
	cases := map[string]struct {
		object                 dump
		values, heals, command string
	}{
		"latest": {plugin("clock", "1.0.0", "latest"), "version 1.0.0 latest", "yes, with no write",
			`kubectl patch plugininstallation.cloud.grafana.crossplane.io clock --type merge -p '{"spec":{"forProvider":{"version":"1.0.0"}}}'`},
		"a pin":               {plugin("clock", "1.0.0", "2.0.0"), "version 1.0.0 2.0.0", "yes, by an update in place", `"1.0.0"`},
		"a rotation":          {due, "readyForRotation  true", "yes, by rotating it", ""},
		"an immutable field":  {account, "role Editor Admin", "no: role is immutable", `{"role":"Editor"}`},
		"this provider's own": {onOurs, "role Editor Admin", "no: role is immutable", `{"role":"Editor"}`},
		"a number elsewhere":  {bucket("", refused("size_gb", "10", "20")), "sizeGb 10 20", "", `logs -n team --type merge -p '{"spec":{"forProvider":{"sizeGb":10}}}'`},
		"a hash of the value": {bucket("", refused("region", "3f78", "89e6")), "region 3f78 89e6", "", ""},
		"an unknown type":     {bucket("", refused("port", "5", "0")), "port 5 0", "", ""},
		"several fields":      {bucket("", `require resource replacement: AttributeName("region"), AttributeName("size_gb"), `), "region, sizeGb  ", "", ""},
		"a nested field":      {bucket("", refused("rule.0.kms_key", "a", "b")), "rule.0.kmsKey a b", "", ""},
		"the framework":       {bucket("", `diff contains fields that require resource replacement: AttributeName("region"), `), "region us eu", "", `{"region":"us"}`},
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
	diagnose(t, bucket("", "connect failed: no credentials").String()+plugin("fine", "1.0.0", "1.0.0").String(), report.NothingFound)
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
	var got []string
	input := joined(rotatingToken("a", 200*time.Hour), rotatingToken("b", time.Hour), rotatingToken("c", -time.Hour), plain)
	for _, token := range diagnose(t, input, report.Findings).Tokens {
		got = append(got, token.Object.Name+" "+token.State)
	}
	if diff := cmp.Diff([]string{"b in its rotation window", "c expired", "d expired"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPreflight(t *testing.T) {
	if got := diagnose(t, plugin("a", "1.0.0", "latest").String()+bucket("", "").String(), report.NothingFound, "--preflight"); got.Preflight.Package != "drop-in" {
		t.Errorf("got %+v", got.Preflight)
	}

	writtenBy := func(name, manager string) dump {
		d := plugin(name, "1.10.0", "1.9.0")
		d.metadata += ", managedFields: [{manager: " + manager + ", fieldsV1: {'f:spec': {'f:forProvider': {'f:version': {}}}}}]"
		return d
	}
	notApplied, readOnly, paused, deleted := plugin("z3", "2.0.0", "1.0.0"), plugin("b", "2.0.0", "1.0.0"), plugin("c", "2.0.0", "1.0.0"), plugin("d", "1.0.0", "latest")
	notApplied.metadata += `, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"forProvider":{}}}'}`
	readOnly.spec = "managementPolicies: [Observe, Create]"
	paused.metadata += ", annotations: {crossplane.io/paused: 'true'}"
	deleted.metadata += ", deletionTimestamp: '2026-01-01T00:00:00Z'"
	expiry := func(name, wanted string) dump {
		return dump{grafana, "AccessPolicyToken", "name: " + name, "", "expiresAt: '" + wanted + "'", "expiresAt: '2099-01-01T08:00:00Z'", ""}
	}
	config := func(name, secretNamespace string) string {
		return fmt.Sprintf("---\n{apiVersion: grafana.m.crossplane.io/v1beta1, kind: ProviderConfig, metadata: {namespace: team, name: %s}, "+
			"spec: {credentials: {source: Secret, secretRef: {namespace: %s}}}}\n", name, secretNamespace)
	}
	got := diagnose(t, joined(
		plugin("a", "1.0.0", "2.0.0"), writtenBy("z1", "provider"), writtenBy("z2", "argocd"), notApplied, readOnly, paused, deleted,
		plugin("e", "1.0.0", "v1.0.0"), plugin("f", "latest", "1.0.0"), rotatingToken("g", time.Hour), rotatingToken("h", 200*time.Hour),
		expiry("i", "2099-01-01T10:00:00+02:00"), expiry("j", "2098-01-01T08:00:00Z"),
		dump{grafana, "Stack", "name: m", "", "slug: a, description: new", "slug: a", ""},
		dump{grafana, "Stack", "name: o", "", "regionSlug: us", "regionSlug: eu", ""},
		dump{apiVersion: grafana, kind: "OrgMember", metadata: "name: k"},
		dump{apiVersion: "oss.grafana.crossplane.io/v1alpha1", kind: "Folder", metadata: "name: l"},
	)+config("own", "team")+config("foreign", "other"), report.Findings, "--preflight").Preflight

	var lines []string
	for _, w := range got.Writes {
		lines = append(lines, strings.Join(strings.Fields(strings.Join([]string{w.Object.Name, w.Action, w.From, w.To, w.PinnedBy}, " ")), " "))
	}
	lines = append(lines, got.Package, strings.Join(got.UnservedKinds, " "))
	for _, refused := range got.RefusedConfigs {
		lines = append(lines, refused.Object.Name)
	}
	for _, blocked := range got.Blocked {
		lines = append(lines, blocked.Name)
	}
	if diff := cmp.Diff([]string{
		"c DOWNGRADE 2.0.0 1.0.0 unknown: dump with --show-managed-fields",
		"z1 DOWNGRADE 1.10.0 1.9.0 late initialization",
		"z2 DOWNGRADE 1.10.0 1.9.0 argocd",
		"z3 DOWNGRADE 2.0.0 1.0.0 probably late initialization",
		"f MAY DOWNGRADE latest 1.0.0 unknown: dump with --show-managed-fields",
		"g mint a successor",
		"j update 2099-01-01T08:00:00Z 2098-01-01T08:00:00Z",
		"k create, unless it exists",
		"a upgrade 1.0.0 2.0.0 unknown: dump with --show-managed-fields",
		"d delete",
		"m update new",
		"side-by-side", "Folder.oss.grafana.crossplane.io", "foreign", "o",
	}, lines); diff != "" {
		t.Error(diff)
	}
}
