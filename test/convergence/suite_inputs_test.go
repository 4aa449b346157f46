package convergence

import (
	"strings"

	"pgregory.net/rapid"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// inputs are what the suite needs to know of a kind.
type inputs struct {
	// example is a spec in its plainest spelling.
	example  fields
	generate func(*rapid.T) fields
	variants []variant
	// edits and bad are keyed by Terraform path, and hold the value of the whole top-level field.
	edits map[string]change
	bad   map[string][]any
	held  func(*subject) holding
}

// A variant is the example in another spelling, and then perhaps an event that changes nothing.
type variant struct {
	name string
	spec fields
	then func(*subject)
}

// An effect is where an edit shows.
type effect int

const (
	never effect = iota
	inCloud
	inStatus
	atNextRotation
	// steersOnly is for a field that is stored nowhere.
	steersOnly
)

// A change has a value that no example or generator gives.
type change struct {
	value  any
	effect effect
	// held is what the simulator must then hold.
	held string
}

func applied(text string) change { return change{text, inCloud, text} }

func realms(realmType, identifier string, selectors ...string) []fields {
	realm := fields{"type": realmType, "identifier": identifier}
	var policies []fields
	for _, selector := range selectors {
		policies = append(policies, fields{"selector": selector})
	}
	if policies != nil {
		realm["labelPolicy"] = policies
	}
	return []fields{realm}
}

func subnets(list ...string) fields { return fields{"allowedSubnets": append([]string{}, list...)} }

var regionAsTyped = variant{name: "`region` and the name with capitals or white space", spec: fields{"region": " US", "name": "shop "}}

var suiteInputs = map[string]inputs{
	upstream.Stack: {
		example: fields{
			"name": "Shop", "slug": "shop", "regionSlug": "us", "description": "Ours", "labels": fields{"team": "a"},
			"deleteProtection": false, "waitForReadinessTimeout": "5m", "url": "https://shop.grafana.net",
		},
		generate: generateStack, held: heldStack,
		variants: []variant{
			{name: "`slug` and `regionSlug` with capitals or white space", spec: fields{"slug": "Shop ", "regionSlug": "US"}},
			{name: "`regionSlug` rewritten as the cluster's slug", then: func(s *subject) { s.set("regionSlug", "prod-us-central-0") }},
			{name: "A region without some tenant", spec: fields{"regionSlug": "us-azure"}},
			{name: "`url` omitted", spec: fields{"url": nil}},
			{name: "A custom `url` at create", spec: fields{"url": "https://grafana.example.com"}},
		},
		edits: map[string]change{
			"name": applied("Edited"), "slug": applied("edited"), "description": applied("Edited"), "url": applied("https://edited.example.com"),
			"region_slug": {value: "au"}, "labels": {fields{"edited": "yes"}, inCloud, "edited=yes"},
			"delete_protection": {true, inCloud, "true"}, "wait_for_readiness": {value: false, effect: steersOnly},
			"wait_for_readiness_timeout": {value: "7m", effect: inStatus},
		},
		bad: map[string][]any{"slug": {"my-shop", strings.Repeat("a", 30)}, "labels": {fields{"team": "a b"}}, "wait_for_readiness_timeout": {"1d"}},
	},
	upstream.PluginInstallation: {
		example:  fields{"stackSlug": parentStack, "slug": clockPlugin, "version": "1.0.0"},
		generate: generatePlugin, held: heldPlugin,
		variants: []variant{
			{"`version` omitted, then a new release", fields{"version": nil}, publishRelease},
			{"`version: latest`, then a new release", fields{"version": "latest"}, publishRelease},
			{name: "`version: v1.0.0`", spec: fields{"version": "v1.0.0"}},
			{name: "`stackSlug` and `slug` hold numeric IDs", spec: fields{"stackSlug": parentStackID, "slug": clockPluginID}},
		},
		edits: map[string]change{
			"stack_slug": {value: otherStack}, "slug": {value: otherPlugin}, "version": applied("1.1.0"),
			"upgrade_policy": {value: "Always", effect: steersOnly}, "upgrade_constraint": {value: "< 2", effect: steersOnly},
			"minimum_release_age":        {value: "3d", effect: steersOnly},
			"upgrade_after.match_labels": {value: fields{"matchLabels": fields{"example.org/ring": "canary"}}, effect: steersOnly},
			"upgrade_after.soak":         {value: fields{"matchLabels": fields{"ring": "canary"}, "soak": "1d"}, effect: steersOnly},
			"upgrade_window.schedule":    {value: fields{"schedule": "0 2 * * SAT", "duration": "1h"}, effect: steersOnly},
			"upgrade_window.duration":    {value: fields{"schedule": "0 0 * * *", "duration": "3h"}, effect: steersOnly},
			"upgrade_window.time_zone":   {value: fields{"schedule": "0 0 * * *", "duration": "1h", "timeZone": "Asia/Tokyo"}, effect: steersOnly},
		},
	},
	upstream.AccessPolicy: {
		example: fields{
			"region": "us", "name": "shop", "displayName": "Shop", "scopes": []string{"metrics:read", "logs:read"},
			"realm": realms("stack", parentStackID, `{team="a", env="prod"}`), "conditions": []fields{subnets("10.0.0.7/24", "192.0.2.0/24")},
		},
		generate: generatePolicy, held: heldPolicy,
		variants: []variant{
			regionAsTyped,
			{name: "An empty `conditions` block", spec: fields{"conditions": []fields{subnets()}}},
			{name: "Two `conditions` blocks", spec: fields{"conditions": []fields{subnets("10.0.0.0/24"), subnets("192.0.2.0/24")}}},
			{name: "A realm given by slug", spec: fields{"realm": realms("org", cloudsim.OrgSlug)}},
		},
		edits: map[string]change{
			"region": {value: "au"}, "name": {value: "edited"}, "display_name": applied("Edited"),
			"scopes":                      {[]string{"traces:read", "logs:read"}, inCloud, "logs:read traces:read"},
			"realm.type":                  {realms("org", orgID), inCloud, "org"},
			"realm.identifier":            {realms("stack", otherStackID), inCloud, otherStackID},
			"realm.label_policy.selector": {realms("stack", parentStackID, `{edited="yes"}`), inCloud, `{edited="yes"}`},
			"conditions.allowed_subnets":  {[]fields{subnets("203.0.113.0/24")}, inCloud, "203.0.113.0/24"},
		},
		bad: map[string][]any{
			"region": {""}, "scopes": {[]string{"metrics"}}, "realm.type": {realms("team", parentStackID)},
			"conditions.allowed_subnets": {[]fields{subnets("10.0.0.1")}},
		},
	},
	upstream.PDCNetwork: {
		example:  fields{"region": "us", "name": "shop", "displayName": "Shop", "stackIdentifier": parentStackID},
		generate: generateNetwork, held: heldPolicy,
		variants: []variant{regionAsTyped, {name: "`stackIdentifier` holds the slug", spec: fields{"stackIdentifier": parentStack}}},
		edits: map[string]change{
			"region": {value: "au"}, "name": {value: "edited"}, "display_name": applied("Edited"), "stack_identifier": applied(otherStackID),
		},
		bad: map[string][]any{"region": {""}},
	},
	upstream.AccessPolicyToken: policyTokenInputs("access_policy_id", "accessPolicyId"),
	upstream.PDCNetworkToken:   policyTokenInputs("pdc_network_id", "pdcNetworkId"),
	upstream.AccessPolicyRotatingToken: {
		example: fields{
			"region": "us", "accessPolicyId": parentPolicy, "namePrefix": "shop", "displayName": "Shop",
			"expireAfter": "720h", "earlyRotationWindow": "168h", "deleteOnDestroy": true,
		}, generate: generateRotatingPolicyToken, held: heldToken,
		variants: []variant{
			{name: "`accessPolicyId` as `<region>:<id>`", spec: fields{"accessPolicyId": "us:" + parentPolicy}},
			{name: "`720h` rewritten as `43200m`", then: func(s *subject) { s.set("expireAfter", "43200m") }},
		},
		edits: map[string]change{
			"region": {value: "au"}, "access_policy_id": {value: otherPolicy}, "display_name": applied("Edited"),
			"name_prefix": {"edited", atNextRotation, "edited-"}, "expire_after": {"1000h", atNextRotation, "1000h0m0s"},
			"early_rotation_window": {value: "100h", effect: inStatus}, "delete_on_destroy": {value: false, effect: inStatus},
		},
		bad: map[string][]any{"region": {""}, "name_prefix": {""}, "expire_after": {"30d"}, "early_rotation_window": {"7d", "721h"}},
	},
	upstream.ServiceAccount: {
		example:  fields{"stackSlug": parentStack, "name": "shop", "role": "Editor", "isDisabled": false},
		generate: generateAccount, held: heldAccount,
		variants: []variant{
			{name: "`role: editor`", spec: fields{"role": "editor"}},
			{name: "`stackSlug` holds the numeric ID", spec: fields{"stackSlug": parentStackID}},
		},
		edits: map[string]change{"stack_slug": {value: otherStack}, "name": {value: "edited"}, "role": {value: "Admin"}, "is_disabled": {value: true}},
		bad:   map[string][]any{"role": {"Owner"}},
	},
	upstream.ServiceAccountToken: {
		example:  fields{"stackSlug": parentStack, "serviceAccountId": parentAccount, "name": "shop", "secondsToLive": 3600},
		generate: generateAccountToken, held: heldToken,
		variants: []variant{accountByExternalName, {name: "`secondsToLive: 0` added later", spec: fields{"secondsToLive": nil}, then: func(s *subject) { s.set("secondsToLive", 0) }}},
		edits: map[string]change{
			"stack_slug": {value: otherStack}, "service_account_id": {value: otherAccount}, "name": {value: "edited"}, "seconds_to_live": {value: 7200},
		},
	},
	upstream.ServiceAccountRotatingToken: {
		example: fields{
			"stackSlug": parentStack, "serviceAccountId": parentAccount, "namePrefix": "shop",
			"secondsToLive": 720 * 3600, "earlyRotationWindowSeconds": 168 * 3600, "deleteOnDestroy": true,
		}, generate: generateRotatingAccountToken, held: heldToken,
		variants: []variant{accountByExternalName},
		edits: map[string]change{
			"stack_slug": {value: otherStack}, "service_account_id": {value: otherAccount},
			"name_prefix": {"edited", atNextRotation, "edited-"}, "seconds_to_live": {250 * 3600, atNextRotation, "250h0m0s"},
			"early_rotation_window_seconds": {value: 7200, effect: inStatus}, "delete_on_destroy": {value: false, effect: inStatus},
		},
		bad: map[string][]any{"seconds_to_live": {-1}, "early_rotation_window_seconds": {-1, 721 * 3600}},
	},
	upstream.InstanceRotatingToken: {
		example: fields{
			"serviceAccountId": parentAccount, "namePrefix": "shop", "secondsToLive": 720 * 3600, "earlyRotationWindowSeconds": 168 * 3600, "deleteOnDestroy": true,
		},
		generate: func(t *rapid.T) fields {
			return merged(generateRotatingAccountToken(t), fields{"stackSlug": nil, "serviceAccountId": padded(t, oneOf(t, "account", parentAccount, "1:"+parentAccount))})
		},
		held:     heldToken,
		variants: []variant{{name: "`serviceAccountId` as `<orgId>:<id>`", spec: fields{"serviceAccountId": "1:" + parentAccount}}},
		edits: map[string]change{
			"service_account_id": {value: otherAccount},
			"name_prefix":        {"edited", atNextRotation, "edited-"}, "seconds_to_live": {250 * 3600, atNextRotation, "250h0m0s"},
			"early_rotation_window_seconds": {value: 7200, effect: inStatus}, "delete_on_destroy": {value: false, effect: inStatus},
		},
		bad: map[string][]any{"seconds_to_live": {-1}, "early_rotation_window_seconds": {-1, 721 * 3600}},
	},
	upstream.OrgMember: {
		example:  fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Editor", "receiveBillingEmails": false},
		generate: generateMember, held: heldMember,
		variants: []variant{
			{name: "`role: editor`", spec: fields{"role": "editor"}},
			{name: "`org` and `user` rewritten as numeric IDs", then: func(s *subject) { s.edit(fields{"org": orgID, "user": aliceID}) }},
		},
		edits: map[string]change{
			"org": {value: "edited"}, "user": {value: "bob"}, "role": applied("Admin"), "receive_billing_emails": {true, inCloud, "true"},
		},
		bad: map[string][]any{"role": {"Owner"}},
	},
}

var accountByExternalName = variant{name: "`serviceAccountId` as `<stack>:<id>`", spec: fields{"serviceAccountId": parentStack + ":" + parentAccount}}

func publishRelease(s *subject) { s.w.Cloud.Publish(clockPlugin, "3.0.0") }

func policyTokenInputs(parentPath, parentField string) inputs {
	return inputs{
		example:  fields{"region": "us", parentField: parentPolicy, "name": "shop", "displayName": "Shop", "expiresAt": "2097-03-01T08:00:00Z"},
		generate: func(t *rapid.T) fields { return generatePolicyToken(t, parentField) }, held: heldToken,
		variants: []variant{
			regionAsTyped,
			{name: "`expiresAt` with an offset", spec: fields{"expiresAt": "2097-03-01T10:00:00+02:00"}},
			{name: "`expiresAt` with a fraction", spec: fields{"expiresAt": "2097-03-01T08:00:00.250Z"}},
			{name: "`" + parentField + "` as `<region>:<id>`", spec: fields{parentField: "us:" + parentPolicy}},
		},
		edits: map[string]change{
			"region": {value: "au"}, parentPath: {value: otherPolicy}, "name": {value: "edited"},
			"display_name": applied("Edited"), "expires_at": applied("2099-01-01T00:00:00Z"),
		},
		bad: map[string][]any{"region": {""}, "expires_at": {"tomorrow"}},
	}
}
