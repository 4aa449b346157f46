package cli

// These tests hold the offline tools to the provider's rules of ownership.

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const pendingDeletion = ", deletionTimestamp: '2026-01-01T00:00:00Z'"

func (d dump) withMetadata(more string) dump {
	d.metadata += more
	return d
}

// writtenBy makes the manager the only owner of some fields of spec.forProvider.
func (d dump) writtenBy(manager, fields string) dump {
	return d.withMetadata(", managedFields: [{manager: " + manager + ", operation: Update, fieldsV1: {'f:spec': {'f:forProvider': {" + fields + "}}}}]")
}

// namedByProvider gives the object an external name that no manifest has.
func (d dump) namedByProvider(otherAnnotations string) dump {
	return d.withMetadata(", annotations: {crossplane.io/external-name: 'shop:clock', " + otherAnnotations + "}" +
		", managedFields: [{manager: provider, operation: Update, fieldsV1: {'f:metadata': {'f:annotations': {'f:crossplane.io/external-name': {}}}}}]")
}

// withRecord returns the object as this provider would have stored it.
func (d dump) withRecord(record string) string {
	return strings.Replace(d.String(), "conditions: [", "conditions: [{type: Ownership, status: 'True', message: '"+record+"'}, ", 1)
}

func predicted(t *testing.T, input string) string {
	t.Helper()
	output, _ := doctorSays(t, input, "--preflight", "-o", "json")
	var found report.Report
	if err := json.Unmarshal([]byte(output), &found); err != nil || len(found.Gaps) > 0 {
		t.Fatalf("error: %v; output:\n%s", err, output)
	}
	var lines []string
	for _, w := range found.Preflight.Writes {
		lines = append(lines, strings.TrimSpace(w.Action+" "+w.Field))
	}
	for range found.Preflight.Blocked {
		lines = append(lines, "blocked")
	}
	return strings.Join(lines, "; ")
}

func TestACopiedVersionIsNoPin(t *testing.T) {
	behind := plugin("a", "2.0.0", "1.0.0")
	copied := behind.writtenBy("provider", "'f:version': {}")
	applied := copied.withMetadata(`, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"forProvider":{"version":"1.0.0"}}}'}`)
	const downgrade = "only by a DOWNGRADE from 2.0.0 to 1.0.0"
	for object, want := range map[dump][3]string{
		copied:  {"", "yes, with no write", "floating"},
		applied: {"DOWNGRADE version", downgrade, "pinned"},
		behind:  {"DOWNGRADE version", downgrade + ", unless a provider copied that version: dump with --show-managed-fields", "pinned"},
	} {
		var inventory struct{ Installations []struct{ State string } }
		must(t, json.Unmarshal([]byte(pluginsSay(t, object.String(), 0, "clock", "-o", "json")), &inventory))
		got := [3]string{predicted(t, object.String()), diagnose(t, object.String(), report.Findings).Stuck[0].Heals, inventory.Installations[0].State}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s\n%s", object, diff)
		}
	}
}

func TestOnlyWhatIsStatedIsUpdated(t *testing.T) {
	stack := func(forProvider string) dump {
		return dump{
			grafana, "Stack", "name: a", "managementPolicies: [Observe, Update]", "slug: a, " + forProvider,
			"id: '7', slug: a, regionSlug: eu, description: old, deleteProtection: false, labels: {team: a}", "",
		}
	}
	policy := func(labelPolicy string) string {
		const realm = "realm: [{type: stack, identifier: '7', %s}]"
		return dump{grafana, "AccessPolicy", "name: a", "", fmt.Sprintf(realm, labelPolicy), fmt.Sprintf(realm, "labelPolicy: [{selector: '{a=\"b\"}'}]"), ""}.String()
	}
	copiedLabels := stack("labels: {team: a}").writtenBy("provider", "'f:labels': {.: {}, 'f:team': {}}")
	initial := plugin("a", "2.0.0", "2.0.0")
	initial.forProvider, initial.spec = "stackSlug: shop, slug: clock", "initProvider: {version: 1.0.0}"
	token := dump{grafana, "AccessPolicyToken", "name: a", "", "accessPolicyId: new", "accessPolicyId: old", ""}

	for name, c := range map[string]struct{ input, want string }{
		"omitted fields, one with a default": {stack("").String(), ""},
		"a stated field":                     {stack("description: new").String(), "update description"},
		"a stale copy":                       {stack("description: new").writtenBy("provider", "'f:description': {}").String(), ""},
		"a stale copy of an immutable field": {stack("regionSlug: us").writtenBy("provider", "'f:regionSlug': {}").String(), ""},
		"a resolved reference":               {token.writtenBy("provider", "'f:accessPolicyId': {}").String(), "blocked"},
		"a dropped field":                    {stack("").withRecord(`{"id":"7","stated":["description"]}`), "update description"},
		"a copy of a dropped field":          {copiedLabels.withRecord(`{"id":"7","stated":["labels"]}`), "update labels"},
		"the record of another resource":     {stack("").withRecord(`{"id":"8","stated":["description"]}`), ""},
		"an emptied map": {
			copiedLabels.withMetadata(`, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"forProvider":{"labels":{}}}}'}`).String(), "update labels",
		},
		"an initial version":      {initial.String(), ""},
		"an omitted label policy": {policy(""), ""},
		"an emptied label policy": {policy("labelPolicy: []"), "update realm"},
	} {
		if got := predicted(t, c.input); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatWasFoundIsNotPredictedToBeDeleted(t *testing.T) {
	const deletion = "delete, unless another object takes it over"
	gone := plugin("a", "1.0.0", "1.0.0").withMetadata(pendingDeletion)
	neverRead := gone
	neverRead.atProvider = ""
	for name, c := range map[string]struct{ input, want string }{
		"named by the provider, with no create": {gone.namedByProvider("").String(), ""},
		"recorded as found":                     {gone.withRecord(`{"id":"shop:clock","origin":"found"}`), ""},
		"let go already":                        {gone.withMetadata(", finalizers: [example.org/backup]").String(), ""},
		"never read":                            {neverRead.String(), ""},
		"created":                               {gone.namedByProvider("crossplane.io/external-create-pending: '2025-01-01T00:00:00Z'").String(), deletion},
		"imported":                              {gone.withMetadata(", annotations: {crossplane.io/external-name: 'shop:clock'}").String(), deletion},
		"inherited":                             {gone.namedByProvider("").withRecord(`{"id":"shop:clock","origin":"own"}`), deletion},
	} {
		if got := predicted(t, c.input); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRemediesKnowWhichProviderWouldDelete(t *testing.T) {
	released := plugin("a", "1.0.0", "1.0.0")
	released.forProvider, released.refusal = "stackSlug: shop, slug: other", refused("slug", "clock", "other")
	ours := released
	ours.refusal = `update failed: spec.forProvider.slug is immutable: "clock" is installed, "other" is requested. Restore it`
	for _, metadata := range []string{"", pendingDeletion} {
		for name, c := range map[string]struct {
			object   dump
			origin   string
			destroys bool
			says     string
		}{
			"Grafana's provider leaves nothing": {released, "found", true, "and its data."},
			"ours leaves what it found":         {ours, "found", false, "was there before the object"},
			"ours may find an heir":             {ours, "own", true, "unless another object takes it over"},
		} {
			remedies := diagnose(t, c.object.withMetadata(metadata).withRecord(`{"id":"shop:clock","origin":"`+c.origin+`"}`), report.Findings).Stuck[0].Remedies
			if got := remedies[len(remedies)-1]; got.Destroys != c.destroys || !strings.Contains(got.Description, c.says) {
				t.Errorf("%s%s: got %+v", name, metadata, got)
			}
		}
	}
}

func TestATokenWithABadEditGoesOnRotating(t *testing.T) {
	edited := func(expiresIn time.Duration, from, to string) dump {
		token := rotatingToken("ci", expiresIn)
		token.forProvider = strings.Replace(token.forProvider, from, to, 1)
		return token
	}
	const rotates = "mint a successor; blocked"
	invalid := edited(time.Hour, "720h", "30d")
	neverGood, noCreate := invalid, edited(time.Hour, "region: us", "region: eu")
	neverGood.atProvider = strings.Replace(invalid.atProvider, "720h", "30d", 1)
	noCreate.spec = "managementPolicies: [Observe, Update]"
	for name, c := range map[string]struct{ input, want string }{
		"an invalid edit":          {invalid.String(), rotates},
		"an immutable edit":        {edited(time.Hour, "region: us", "region: eu").String(), rotates},
		"due only by the bad edit": {edited(200*time.Hour, "168h", "720h").String(), "blocked"},
		"no good settings":         {neverGood.String(), "blocked"},
		"good settings on record":  {neverGood.withRecord(`{"id":"us:1","settings":{"good":{"region":"us","access_policy_id":"p","name_prefix":"ci","expire_after":"720h","early_rotation_window":"168h"}}}`), rotates},
		"a pending deletion":       {invalid.withMetadata(pendingDeletion).String(), ""},
		"no Create policy":         {noCreate.String(), "blocked"},
	} {
		if got := predicted(t, c.input); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
	if tokens := diagnose(t, invalid.String(), report.Findings).Tokens; len(tokens) != 1 {
		t.Errorf("the token is due, yet the findings are %+v", tokens)
	}
}
