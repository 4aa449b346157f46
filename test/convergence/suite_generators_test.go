package convergence

import (
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

// orOmitted gives nil half of the time.
func orOmitted(t *rapid.T, value any) any { return oneOf(t, "present", value, nil) }

func padded(t *rapid.T, text string) string {
	return oneOf(t, "before", "", " ", "\t") + text + oneOf(t, "after", "", " ", "\n")
}

// asTyped spells one of the texts in any case, with stray white space.
func asTyped(t *rapid.T, texts ...string) string {
	text := oneOf(t, "text", texts...)
	return padded(t, oneOf(t, "case", text, strings.ToUpper(text), strings.ToLower(text)))
}

// anyName starts with a letter that no parent and no edit does.
func anyName(t *rapid.T) string { return rapid.StringMatching(`n[a-z0-9]{1,12}`).Draw(t, "name") }

func anyLabel(t *rapid.T) any {
	return orOmitted(t, rapid.StringMatching(`(N[a-zé0-9 "]{0,12}[a-z])?`).Draw(t, "label"))
}

// someOf repeats nothing, as the CRDs refuse that in a set.
func someOf(t *rapid.T, label string, least int, values ...string) []string {
	return append([]string{}, rapid.SliceOfNDistinct(rapid.SampledFrom(values), least, 2, rapid.ID).Draw(t, label)...)
}

func anyDuration(t *rapid.T, hours int) string {
	return asTyped(t, fmt.Sprint(hours, "h"), fmt.Sprint(hours*60, "m"), (time.Duration(hours) * time.Hour).String())
}

func anyInstant(t *rapid.T) string {
	instant := time.Date(2090, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(rapid.Int64Range(0, int64(8760*time.Hour)).Draw(t, "instant")))
	zone := time.FixedZone("", rapid.IntRange(-24, 28).Draw(t, "half hours")*1800)
	return asTyped(t, instant.In(zone).Format(oneOf(t, "layout", time.RFC3339, time.RFC3339Nano, "2006-01-02T15:04:05.000-07:00")))
}

func anyPolicyID(t *rapid.T) string { return asTyped(t, parentPolicy, "us:"+parentPolicy) }

func anyAccountID(t *rapid.T) string {
	return padded(t, oneOf(t, "account", parentAccount, parentStack+":"+parentAccount))
}

func anyParentStack(t *rapid.T) string { return asTyped(t, parentStack, parentStackID) }

func generateStack(t *rapid.T) fields {
	labels := fields{}
	for _, key := range someOf(t, "labels", 0, "team", "cost/centre", "a.b", "Env") {
		labels[key] = anyName(t)
	}
	return fields{
		"name": padded(t, anyName(t)), "slug": asTyped(t, anyName(t)), "description": anyLabel(t), "labels": orOmitted(t, labels),
		"regionSlug":       orOmitted(t, asTyped(t, "us", "eu", "us-azure", "prod-eu-west-2")),
		"url":              orOmitted(t, asTyped(t, "https://grafana.example.com", "grafana.example.com/", "")),
		"deleteProtection": orOmitted(t, rapid.Bool().Draw(t, "protected")), "waitForReadiness": orOmitted(t, rapid.Bool().Draw(t, "waits")),
		"waitForReadinessTimeout": orOmitted(t, anyDuration(t, 1)),
	}
}

func generatePlugin(t *rapid.T) fields {
	return fields{
		"stackSlug": anyParentStack(t), "slug": asTyped(t, clockPlugin, clockPluginID),
		"version":       orOmitted(t, asTyped(t, "1.0.0", "v2.0.0", "latest", "")),
		"upgradePolicy": orOmitted(t, oneOf(t, "policy", "Never", "Patch", "Minor")),
	}
}

func generatePolicy(t *rapid.T) fields {
	scopes := someOf(t, "scopes", 1, "metrics:read", "logs:write", "metrics:write")
	// Label policies need a scope that reads.
	scopes = append(scopes, "logs:read")
	for i := range scopes {
		scopes[i] = asTyped(t, scopes[i])
	}
	realm := realms(asTyped(t, "stack"), anyParentStack(t), someOf(t, "selectors", 0, `{team="a"}`, ` { env = "a b", team != "B" }`)...)
	if rapid.Bool().Draw(t, "org realm") {
		realm = append(realm, realms(asTyped(t, "org"), asTyped(t, cloudsim.OrgSlug, orgID))...)
	}
	conditions := []fields{}
	for range rapid.IntRange(0, 3).Draw(t, "conditions") {
		conditions = append(conditions, subnets(someOf(t, "subnets", 0, "10.0.0.0/8", "192.0.2.7/24", " 198.51.100.0/24", "2001:DB8::/32")...))
	}
	return fields{
		"region": asTyped(t, "us"), "name": padded(t, anyName(t)), "displayName": anyLabel(t),
		"scopes": scopes, "realm": realm, "conditions": orOmitted(t, conditions),
	}
}

func generateNetwork(t *rapid.T) fields {
	return fields{"region": asTyped(t, "us"), "name": padded(t, anyName(t)), "displayName": anyLabel(t), "stackIdentifier": anyParentStack(t)}
}

func generatePolicyToken(t *rapid.T, parentField string) fields {
	return fields{
		"region": asTyped(t, "us"), parentField: anyPolicyID(t), "name": padded(t, anyName(t)),
		"displayName": anyLabel(t), "expiresAt": orOmitted(t, anyInstant(t)),
	}
}

func generateRotatingPolicyToken(t *rapid.T) fields {
	return fields{
		"region": asTyped(t, "us"), "accessPolicyId": anyPolicyID(t), "namePrefix": padded(t, anyName(t)), "displayName": anyLabel(t),
		"expireAfter": anyDuration(t, rapid.IntRange(300, 900).Draw(t, "lifetime")), "earlyRotationWindow": anyDuration(t, rapid.IntRange(0, 99).Draw(t, "window")),
		"deleteOnDestroy": orOmitted(t, rapid.Bool().Draw(t, "revokes")),
	}
}

func generateAccount(t *rapid.T) fields {
	return fields{"stackSlug": anyParentStack(t), "name": padded(t, anyName(t)), "role": asTyped(t, "Editor", "Viewer", "None"), "isDisabled": orOmitted(t, false)}
}

func generateAccountToken(t *rapid.T) fields {
	return fields{
		"stackSlug": anyParentStack(t), "serviceAccountId": anyAccountID(t), "name": padded(t, anyName(t)),
		"secondsToLive": orOmitted(t, oneOf(t, "lifetime", 0, 3600, 31536000)),
	}
}

func generateRotatingAccountToken(t *rapid.T) fields {
	return fields{
		"stackSlug": anyParentStack(t), "serviceAccountId": anyAccountID(t), "namePrefix": padded(t, anyName(t)),
		"secondsToLive": rapid.IntRange(300, 900).Draw(t, "lifetime") * 3600, "earlyRotationWindowSeconds": rapid.IntRange(0, 7000).Draw(t, "window"),
		"deleteOnDestroy": orOmitted(t, rapid.Bool().Draw(t, "revokes")),
	}
}

func generateMember(t *rapid.T) fields {
	return fields{
		"org": asTyped(t, cloudsim.OrgSlug, orgID), "user": padded(t, oneOf(t, "user", "alice", aliceID)),
		"role": asTyped(t, "Editor", "Viewer", "None"), "receiveBillingEmails": orOmitted(t, rapid.Bool().Draw(t, "billing")),
	}
}
