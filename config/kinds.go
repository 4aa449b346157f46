package config

import (
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// The slug is taken from the spec, so it resolves before the stack exists.
var stackSlugReference = reference(upstream.Stack, "CloudStack", fromSpec("slug"))

// configure sets what is particular to a kind. It returns false for a resource that it does not know.
func configure(r *ujconfig.Resource) bool {
	switch r.Name {
	case upstream.Stack:
		r.ExternalName.GetExternalNameFn = stackSlug
		r.Sensitive.AdditionalConnectionDetailsFn = stackConnectionDetails
	case upstream.PluginInstallation:
		r.ExternalName.GetIDFn = derivedID("stack_slug", "slug")
		r.References["stack_slug"] = stackSlugReference
	case upstream.OrgMember:
		r.ExternalName.GetIDFn = derivedID("org", "user")
	case upstream.AccessPolicy:
		r.References["realm.identifier"] = reference(upstream.Stack, "Stack", fromStatus("id"))
	case upstream.AccessPolicyToken:
		r.References["access_policy_id"] = reference(upstream.AccessPolicy, "AccessPolicy", fromStatus("policy_id"))
		r.Sensitive.AdditionalConnectionDetailsFn = policyTokenDetails
	case upstream.PDCNetwork:
		r.References["stack_identifier"] = reference(upstream.Stack, "CloudStack", fromStatus("id"))
	case upstream.PDCNetworkToken:
		r.References["pdc_network_id"] = reference(upstream.PDCNetwork, "PdcNetwork", fromStatus("pdc_network_id"))
	case upstream.ServiceAccount:
		r.References["stack_slug"] = stackSlugReference
	case upstream.ServiceAccountToken:
		r.References["stack_slug"] = stackSlugReference
		r.References["service_account_id"] = reference(upstream.ServiceAccount, "ServiceAccount", fromExternalName)
		r.Sensitive.AdditionalConnectionDetailsFn = accountTokenDetails
	case upstream.AccessPolicyRotatingToken, upstream.ServiceAccountRotatingToken:
		// The released API gives these kinds no references, and only Upjet's own Secret key.
	default:
		return false
	}
	return true
}
