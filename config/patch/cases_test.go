package patch_test

import upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"

const plugin, stack = upstream.PluginInstallation, upstream.Stack

func upgrade(reason, policy, installed, newest string, want state) diffCase {
	return diffCase{reason, plugin, state{"version": installed, "latest_version": newest}, spec{"upgrade_policy": policy}, want}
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
		{"A pin moves down.", plugin, state{"version": "2.0.0"}, spec{"version": "1.0.0"}, state{"version": "1.0.0"}},
	},
	"upgrade-policy": {
		upgrade("Never stays.", "Never", "1.0.0", "1.0.1", nil),
		upgrade("Patch takes a patch.", "Patch", "1.0.9", "1.0.10", state{"version": "1.0.10"}),
		upgrade("Patch refuses a minor.", "Patch", "1.0.0", "1.1.0", nil),
		upgrade("Patch refuses a major with the same minor.", "Patch", "1.0.0", "2.0.1", nil),
		upgrade("Minor takes a minor.", "Minor", "1.9.0", "1.10.0", state{"version": "1.10.0"}),
		upgrade("Minor refuses a major.", "Minor", "1.0.0", "2.0.0", nil),
		upgrade("Always takes a major.", "Always", "1.0.0", "2.0.0", state{"version": "2.0.0"}),
		upgrade("No policy downgrades.", "Always", "1.10.0", "1.9.0", nil),
		upgrade("Versions without an order stay.", "Always", "nightly", "2.0.0", nil),
		{"A pin ignores the policy.", plugin, state{"version": "1.0.0", "latest_version": "2.0.0"}, spec{"version": "1.0.0", "upgrade_policy": "Always"}, nil},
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
	"stack-url": {
		{"A create sends the address.", stack, nil, spec{"slug": "shop", "url": "https://g.example.com"}, state{"slug": "shop", "url": "https://g.example.com"}},
		{"A late-initialized default follows the slug.", stack, state{"slug": "new", "url": "https://new.grafana.net"}, spec{"slug": "new", "url": "https://old.grafana.net"}, nil},
		{"An old address that was pushed back stays.", stack, state{"slug": "new", "url": "https://old.grafana.net"}, spec{"slug": "new", "url": "https://old.grafana.net"}, nil},
		{"A slash or a missing scheme means nothing.", stack, state{"url": "https://g.example.com"}, spec{"url": "G.example.com/"}, nil},
	},
}
