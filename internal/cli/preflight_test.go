package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

func config(name, secretNamespace string) string {
	return fmt.Sprintf("---\n{apiVersion: grafana.m.crossplane.io/v1beta1, kind: ProviderConfig, metadata: {namespace: team, name: %s}, "+
		"spec: {credentials: {source: Secret, secretRef: {namespace: %s}}}}\n", name, secretNamespace)
}

func TestPreflight(t *testing.T) {
	if got := diagnose(t, plugin("a", "1.0.0", "latest").String()+bucket("", "").String(), report.NothingFound, "--preflight"); got.Preflight.Package != "drop-in" {
		t.Errorf("got %+v", got.Preflight)
	}

	writtenBy := func(name, manager string) dump {
		return plugin(name, "1.10.0", "1.9.0").writtenBy(manager, "'f:version': {}")
	}
	notApplied, readOnly, paused, deleted := plugin("z3", "2.0.0", "1.0.0"), plugin("b", "2.0.0", "1.0.0"), plugin("c", "2.0.0", "1.0.0"), plugin("d", "1.0.0", "latest")
	notApplied.metadata += `, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"forProvider":{}}}'}`
	readOnly.spec = "managementPolicies: [Observe, Create]"
	paused.metadata += ", annotations: {crossplane.io/paused: 'true'}"
	deleted.metadata += pendingDeletion
	shortLived := rotatingToken("p", 200*time.Hour)
	shortLived.forProvider = strings.NewReplacer("720h", "5s", "168h", "1s").Replace(shortLived.forProvider)
	expiry := func(name, wanted string) dump {
		return dump{grafana, "AccessPolicyToken", "name: " + name, "", "expiresAt: '" + wanted + "'", "expiresAt: '2099-01-01T08:00:00Z'", ""}
	}
	got := diagnose(t, joined(
		plugin("a", "1.0.0", "2.0.0"), writtenBy("z1", "provider"), writtenBy("z2", "argocd"), notApplied, readOnly, paused, deleted, shortLived,
		plugin("e", "1.0.0", "v1.0.0"), plugin("f", "latest", "1.0.0"), rotatingToken("g", time.Hour), rotatingToken("h", 200*time.Hour),
		expiry("i", "2099-01-01T10:00:00+02:00"), expiry("j", "2098-01-01T08:00:00Z"),
		dump{grafana, "Stack", "name: m", "", "slug: a, description: new", "slug: a", ""},
		dump{grafana, "Stack", "name: o", "", "regionSlug: us", "slug: o, regionSlug: eu", ""},
		dump{apiVersion: grafana, kind: "OrgMember", metadata: "name: k", forProvider: "org: shop, user: ann, role: Viewer"},
		dump{apiVersion: "oss.grafana.crossplane.io/v1alpha1", kind: "Folder", metadata: "name: l"},
	)+config("own", "team")+config("foreign", "other"), report.Findings, "--preflight").Preflight

	var lines []string
	for _, w := range got.Writes {
		lines = append(lines, strings.Join(strings.Fields(strings.Join([]string{w.Object.Name, w.Action, w.From, w.To, w.PinnedBy}, " ")), " "))
	}
	lines = append(lines, string(got.Package), strings.Join(got.UnservedKinds, " "))
	for _, refused := range got.RefusedConfigs {
		lines = append(lines, refused.Object.Name)
	}
	for _, blocked := range got.Blocked {
		lines = append(lines, blocked.Object.Name)
	}
	if diff := cmp.Diff([]string{
		"c DOWNGRADE 2.0.0 1.0.0 unknown: dump with --show-managed-fields",
		"z2 DOWNGRADE 1.10.0 1.9.0 argocd",
		"z3 DOWNGRADE 2.0.0 1.0.0 unknown: dump with --show-managed-fields",
		"f MAY DOWNGRADE latest 1.0.0 unknown: dump with --show-managed-fields",
		"g mint a successor",
		"j update 2099-01-01T08:00:00Z 2098-01-01T08:00:00Z",
		"k create, unless it exists",
		"a upgrade 1.0.0 2.0.0 unknown: dump with --show-managed-fields",
		"d delete, unless another object takes it over",
		"m update new",
		"rebuilt", "Folder.oss.grafana.crossplane.io", "foreign", "p", "o",
	}, lines); diff != "" {
		t.Error(diff)
	}
}

func TestPreflightNeedsTheConfigsThatObjectsUse(t *testing.T) {
	p := plugin("a", "1.0.0", "1.0.0")
	p.apiVersion, p.metadata = "cloud.grafana.m.crossplane.io/v1alpha1", "name: a, namespace: team"
	p.spec = "providerConfigRef: {kind: ClusterProviderConfig, name: own}"
	diagnose(t, p.String(), report.NothingFound, "--preflight")

	p.spec = "providerConfigRef: {kind: ProviderConfig, name: own}"
	diagnose(t, p.String(), report.NothingFound)
	diagnose(t, p.String()+config("own", "team"), report.NothingFound, "--preflight")
	if gaps := diagnose(t, p.String()+config("other", "team"), report.CouldNotTell, "--preflight").Gaps; !strings.Contains(gaps[0], "team/own") {
		t.Errorf("the gaps %q do not name the missing config", gaps)
	}
}

func TestPreflightNamesEveryObstacleToARotation(t *testing.T) {
	invalid := rotatingToken("ci", 200*time.Hour)
	invalid.forProvider = strings.Replace(invalid.forProvider, "720h", "30d", 1)
	noUpdate, notCreated, moved := invalid, invalid, invalid
	noUpdate.spec = "managementPolicies: [Observe, Create, Delete]"
	notCreated.atProvider = ""
	moved.forProvider = strings.Replace(invalid.forProvider, "region: us", "region: eu", 1)
	for token, want := range map[dump]string{noUpdate: "30d", notCreated: "30d", moved: "region is immutable; spec.forProvider.expireAfter"} {
		got := diagnose(t, token.String(), report.Findings, "--preflight").Preflight
		if len(got.Writes) > 0 || len(got.Blocked) != 1 || !strings.Contains(got.Blocked[0].Reason, want) {
			t.Errorf("want no write and the reason %q, got %+v for:\n%s", want, got, token)
		}
	}
}

func TestPreflightGoesByTheProvidersRead(t *testing.T) {
	managed := plugin("a", "2.0.0", "1.0.0")
	managed.refusal, managed.atProvider = "", managed.atProvider+", managementStrategy: assigned, targetVersion: 2.0.0"
	due, requested := rotatingToken("ci", time.Hour), rotatingToken("ci", 200*time.Hour).withMetadata(", annotations: {grafanacloud.crossplane.io/rotate: now}")
	staged := fmt.Sprintf(`{"id":"us:1","endpoint":"abcd","org":"42","claim":{"name":"us:p:ci-1","settings":%q,"sentAt":"2026-01-01T00:00:00Z"}}`, ownership.Digest(""))
	protected := dump{grafana, "Stack", "name: a" + pendingDeletion, "", "slug: a", "id: '7', slug: a, deleteProtection: true", ""}
	for name, c := range map[string]struct{ input, want string }{
		"a pin that Grafana would undo": {managed.String(), "blocked"},
		"a due token":                   {due.withRecord(`{"id":"us:1","endpoint":"abcd","org":"42"}`), "mint a successor"},
		"a staged successor":            {due.withRecord(staged), ""},
		"a requested rotation":          {requested.String(), "mint a successor"},
		"a protected stack":             {protected.String(), "blocked"},
		"a spec that lacks a field":     {dump{grafana, "OrgMember", "name: a", "", "org: shop, user: ann", "", ""}.String(), "blocked"},
		"an unresolved reference":       {dump{grafana, "PluginInstallation", "name: a", "", "slug: clock, cloudStackRef: {name: b}", "", ""}.String(), "create, unless it exists"},
		"an observer without a status":  {dump{grafana, "Stack", "name: a", "managementPolicies: [Observe]", "slug: a", "", ""}.String(), ""},
		"an edited external name":       {plugin("a", "1.0.0", "1.0.0").withMetadata(", annotations: {crossplane.io/external-name: 'shop:7'}").String(), ""},
	} {
		if got := predicted(t, c.input); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAValueThatFitsNoSchemaIsAGap(t *testing.T) {
	// The first cannot be decoded, and the second makes the SDK panic.
	for _, atProvider := range []string{"labels: 3", "orgId: 1.5"} {
		input := dump{grafana, "Stack", "name: a", "", "slug: a", "id: '7', slug: a, " + atProvider, ""}.String()
		if gaps := diagnose(t, input, report.CouldNotTell, "--preflight").Gaps; !strings.Contains(gaps[0], "cannot tell what this provider would do") {
			t.Errorf("with %s: got %q", atProvider, gaps)
		}
	}
}
