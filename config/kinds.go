package config

import (
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// The slug is taken from the spec, so it resolves before the stack exists.
var stackSlugReference = reference(upstream.Stack, "CloudStack", fromSpec("slug"))

var (
	accessPolicyReference   = reference(upstream.AccessPolicy, "AccessPolicy", fromStatus("policy_id"))
	serviceAccountReference = reference(upstream.ServiceAccount, "ServiceAccount", fromExternalName)
	// An Organization is no resource of ours, so its Go type is named instead.
	organizationReference = ujconfig.Reference{
		Type:              modulePath + "/apis/observed/cloud/v1alpha1.Organization",
		RefFieldName:      "OrganizationRef",
		SelectorFieldName: "OrganizationSelector",
	}
)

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
		r.References["org"] = organizationReference
	case upstream.AccessPolicy:
		r.References["realm.identifier"] = reference(upstream.Stack, "Stack", fromStatus("id"))
	case upstream.AccessPolicyToken:
		r.References["access_policy_id"] = accessPolicyReference
		r.Sensitive.AdditionalConnectionDetailsFn = policyTokenDetails
	case upstream.PDCNetwork:
		r.References["stack_identifier"] = reference(upstream.Stack, "CloudStack", fromStatus("id"))
	case upstream.PDCNetworkToken:
		r.References["pdc_network_id"] = reference(upstream.PDCNetwork, "PdcNetwork", fromStatus("pdc_network_id"))
	case upstream.ServiceAccount:
		r.References["stack_slug"] = stackSlugReference
	case upstream.ServiceAccountToken:
		r.References["stack_slug"] = stackSlugReference
		r.References["service_account_id"] = serviceAccountReference
		r.Sensitive.AdditionalConnectionDetailsFn = accountTokenDetails
	// The released API gives the rotating kinds only Upjet's own Secret key.
	case upstream.AccessPolicyRotatingToken:
		r.References["access_policy_id"] = accessPolicyReference
	case upstream.ServiceAccountRotatingToken:
		r.References["stack_slug"] = stackSlugReference
		r.References["service_account_id"] = serviceAccountReference
	case upstream.InstanceRotatingToken:
		r.ShortGroup, r.Kind = "oss", "ServiceAccountRotatingToken"
	case upstream.MonitoringInstallation:
		r.ShortGroup, r.Kind = "sm", "Installation"
		r.ExternalName.GetIDFn = installationID
		r.References["stack_id"] = reference(upstream.Stack, "CloudStack", fromStatus("id"))
	default:
		return false
	}
	return true
}
