package patch_test

import upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"

const (
	plugin, stack                 = upstream.PluginInstallation, upstream.Stack
	policy, policyToken, rotating = upstream.AccessPolicy, upstream.AccessPolicyToken, upstream.AccessPolicyRotatingToken
)

type block = map[string]any

func storedRealms(selector string) state {
	return state{
		"realm.#": "2", "realm.0.type": "org", "realm.0.identifier": "1",
		"realm.1.type": "stack", "realm.1.identifier": "2", "realm.1.label_policy.#": "1", "realm.1.label_policy.0.selector": selector,
	}
}

// wantedRealms are those of storedRealms, in the other order.
func wantedRealms(selector string) spec {
	return spec{"realm": []any{
		block{"type": "stack", "identifier": "2", "label_policy": []any{block{"selector": selector}}},
		block{"type": "org", "identifier": "1"},
	}}
}

// cases are keyed by the name of the patch that they need.
var cases = map[string][]diffCase{
	"floating-version": {
		{"An omitted version accepts the installed one.", plugin, state{"version": "1.0.0"}, spec{}, nil},
		{"So does latest.", plugin, state{"version": "1.0.0"}, spec{"version": "latest"}, nil},
		{"So does an empty version.", plugin, state{"version": "1.0.0"}, spec{"version": ""}, nil},
		{"A create still sends latest.", plugin, nil, spec{"version": "latest"}, state{"version": "latest"}},
	},
	"version-spelling": {
		{"A v and white space mean nothing.", plugin, state{"version": "1.0.0"}, spec{"version": " V1.0.0\n"}, nil},
		{"Nor does a v in the reply.", plugin, state{"version": "v1.0.0"}, spec{"version": "1.0.0"}, nil},
		{"Nor does letter case.", plugin, state{"version": "1.0.0-rc.1"}, spec{"version": "1.0.0-RC.1"}, nil},
		{"The clean form is sent.", plugin, nil, spec{"version": "v2.0.0 "}, state{"version": "2.0.0"}},
		{"An empty version is sent as latest.", plugin, nil, spec{"version": " "}, state{"version": "latest"}},
		{"A word keeps its v.", plugin, nil, spec{"version": "vlatest"}, state{"version": "vlatest"}},
	},
	"update-in-place": {
		{"A pin moves up.", plugin, state{"version": "1.0.0"}, spec{"version": "2.0.0"}, state{"version": "2.0.0"}},
		{"A new publisher key is no replacement.", upstream.MonitoringInstallation, state{"metrics_publisher_key": "old", "stack_sm_api_url": "u"}, spec{"metrics_publisher_key": "new"}, state{"metrics_publisher_key": "new"}},
		{"A pin moves down.", plugin, state{"version": "2.0.0"}, spec{"version": "1.0.0"}, state{"version": "1.0.0"}},
	},
	"upgrade-policy": {
		{"A create leaves the next version to be chosen.", plugin, nil, spec{}, state{"next_version": "(computed)"}},
		{"A rule is no difference.", plugin, state{"version": "1.0.0"}, spec{"minimum_release_age": "3d", "upgrade_window": block{"duration": "3h"}}, nil},
	},
	"managed-version": {
		{"A create leaves the installed version to be read.", plugin, nil, spec{}, state{"installed_version": "(computed)"}},
	},
	"identifier-spelling": {
		{"Case and white space mean nothing.", plugin, state{"stack_slug": "shop"}, spec{"stack_slug": " Shop"}, nil},
		{"Another slug is still a replacement.", plugin, state{"slug": "a"}, spec{"slug": "B"}, state{"slug": "replace:b"}},
	},
	"identifier-alias": {
		{"A stack's ID equals its slug.", plugin, state{"stack_slug": "shop", "stack_id": "7"}, spec{"stack_slug": "7"}, nil},
		{"Another ID does not.", plugin, state{"stack_slug": "shop", "stack_id": "7"}, spec{"stack_slug": "8"}, state{"stack_slug": "replace:8"}},
		{"A plugin's ID equals its slug.", plugin, state{"slug": "clock", "plugin_id": "5"}, spec{"slug": "5"}, nil},
		{"A cluster's slug equals its region's.", stack, state{"region_slug": "us", "cluster_slug": "prod-us-central-0"}, spec{"region_slug": "prod-us-central-0"}, nil},
	},
	"name-spacing": {
		{"White space around a name means nothing.", upstream.ServiceAccount, state{"name": "CI bot"}, spec{"name": "CI bot\n"}, nil},
		{"Its case does.", upstream.ServiceAccount, state{"name": "CI bot"}, spec{"name": "ci bot"}, state{"name": "replace:ci bot"}},
	},
	"role-spelling": {
		{"A role is sent as the API spells it.", upstream.OrgMember, state{"role": "Viewer"}, spec{"role": " admin"}, state{"role": "Admin"}},
	},
	"parent-id": {
		{"A policy's external name equals its ID.", policyToken, state{"access_policy_id": "ab-12"}, spec{"access_policy_id": "us:AB-12"}, nil},
	},
	"same-instant": {
		{"An offset and a fraction mean nothing.", policyToken, state{"expires_at": "2027-03-01T08:00:00Z"}, spec{"expires_at": "2027-03-01T10:00:00.5+02:00"}, nil},
		{"Another instant is an update.", policyToken, state{"expires_at": "2027-03-01T08:00:00Z"}, spec{"expires_at": "2027-03-01T10:00:00+01:00"}, state{"expires_at": "2027-03-01T09:00:00Z"}},
	},
	"same-duration": {
		{"The unit means nothing.", rotating, state{"expire_after": "720h"}, spec{"expire_after": "43200m"}, nil},
	},
	"policy-lists": {
		{"An empty block is no block.", policy, state{"conditions.#": "0"}, spec{"conditions": []any{block{}}}, nil},
		{"Blocks merge, and subnets compare as networks.", policy,
			state{"conditions.#": "1", "conditions.0.allowed_subnets.#": "2", "conditions.0.allowed_subnets.0": "10.0.0.0/8", "conditions.0.allowed_subnets.1": "::1/128"},
			spec{"conditions": []any{block{"allowed_subnets": []any{"0::1/128"}}, block{"allowed_subnets": []any{"10.1.2.3/8"}}}}, nil},
		{"Spaces outside a selector's quotes mean nothing.", policy, storedRealms(`{a="b c"}`), wantedRealms(`{ a = "b c" }`), nil},
	},
	"rotation": {
		{"An open window is no replacement.", rotating, state{"expires_at": "2020-01-01T00:00:00Z", "expire_after": "2h", "early_rotation_window": "1h", "ready_for_rotation": "false"},
			spec{"expire_after": "2h", "early_rotation_window": "1h"}, nil},
	},
	"next-rotation": {
		{"A new lifetime is no replacement.", rotating, state{"expire_after": "2h"}, spec{"expire_after": "3h"}, state{"expire_after": "3h"}},
	},
	"rotating-display-name": {
		{"A late-initialized name is not pushed onto a successor.", rotating, state{"name": "ci-1800000099", "display_name": "ci-1800000099"}, spec{"display_name": "ci-1800000000"}, nil},
		{"Nor is it sent with one.", rotating, nil, spec{"display_name": "ci-1800000000"}, nil},
		{"A chosen one is.", rotating, nil, spec{"display_name": "CI"}, state{"display_name": "CI"}},
	},
	"stack-url": {
		{"A create sends the address.", stack, nil, spec{"slug": "shop", "url": "https://g.example.com"}, state{"slug": "shop", "url": "https://g.example.com"}},
		{"A late-initialized default follows the slug.", stack, state{"slug": "new", "url": "https://new.grafana.net"}, spec{"slug": "new", "url": "https://old.grafana.net"}, nil},
		{"An old address that was pushed back stays.", stack, state{"slug": "new", "url": "https://old.grafana.net"}, spec{"slug": "new", "url": "https://old.grafana.net"}, nil},
		{"A slash or a missing scheme means nothing.", stack, state{"url": "https://g.example.com"}, spec{"url": "G.example.com/"}, nil},
	},
}
