package e2e

import (
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	vendedSlug   = "outlet"
	pinnedPlugin = "grafana-piechart-panel"
)

// A vendedStack is the objects that a platform makes for each stack that it hands out.
type vendedStack struct {
	stack, account, accountToken, policy, policyToken, floating, pinned *object
}

func (v vendedStack) objects() []*object {
	return []*object{v.stack, v.account, v.accountToken, v.policy, v.policyToken, v.floating, v.pinned}
}

// secretOwners maps the name of each Secret to the object that writes it.
func (v vendedStack) secretOwners() map[string]*object {
	return map[string]*object{"details": v.stack, "admin": v.accountToken, "telemetry": v.policyToken}
}

// vend applies a vended stack whose objects' names start with a prefix. The tokens
// get their parents' IDs from an earlier stack, or else from their parents' status.
func (f *fixture) vend(prefix string, policies harness.Option, earlier *vendedStack) (v vendedStack) {
	f.T.Helper()
	apply := func(kind, name string, forProvider fields, options ...harness.Option) *object {
		return f.managed(kind, prefix+"-"+name, forProvider, nil, slices.Concat(options, []harness.Option{policies}))
	}
	v.stack = apply("Stack", "stack", fields{
		"name": "The outlet", "slug": vendedSlug, "regionSlug": region, "deleteProtection": true, "labels": fields{"tier": "gold"},
		"waitForReadiness": true, "waitForReadinessTimeout": "10m0s",
	}, harness.WithExternalName(vendedSlug), f.WithSecretNamed("details"))
	stackRef := fields{"name": v.stack.GetName()}
	if earlier == nil {
		f.Cloud.Publish(pinnedPlugin, older)
		f.Cloud.Publish(pinnedPlugin, newest)
		f.Converge(v.stack)
	}
	v.account = apply(harness.AccountKind, "admin", fields{"cloudStackRef": stackRef, "name": "Outlet admin", "role": "Admin", "isDisabled": false})
	v.policy = apply(harness.PolicyKind, "telemetry", fields{
		"region": region, "name": "outlet-telemetry", "displayName": "Telemetry", "scopes": []string{"metrics:write", "logs:write"},
		"realm": []fields{{"type": "stack", "stackRef": stackRef}},
	})
	v.floating = apply(harness.PluginKind, "floating", fields{"cloudStackRef": stackRef, "slug": clock, "version": "latest"})
	v.pinned = apply(harness.PluginKind, "pinned", fields{"cloudStackRef": stackRef, "slug": pinnedPlugin, "version": older})
	if earlier == nil {
		f.convergeAll([]*object{v.account, v.policy})
		earlier = &v
	}
	v.accountToken = apply(harness.RotatingAccountTokenKind, "admin", fields{
		"stackSlug": vendedSlug, "serviceAccountId": local.Field(earlier.account, "status.atProvider.id"), "namePrefix": "admin-",
		"secondsToLive": month.Seconds(), "earlyRotationWindowSeconds": week.Seconds(), "deleteOnDestroy": false,
	}, f.WithSecretNamed("admin"))
	v.policyToken = apply(harness.RotatingPolicyTokenKind, "telemetry", fields{
		"region": region, "accessPolicyId": local.Field(earlier.policy, "status.atProvider.policyId"), "namePrefix": "telemetry-",
		"displayName": "Telemetry token", "expireAfter": "720h", "earlyRotationWindow": "168h", "deleteOnDestroy": false,
	}, f.WithSecretNamed("telemetry"))
	return v
}
