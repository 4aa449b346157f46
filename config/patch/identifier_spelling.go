package patch

import (
	"slices"
	"strings"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var identifierSpelling = Patch{
	Name:     "identifier-spelling",
	Symptom:  "A slug or region with capitals or stray white space is not found, or never equals the stored one.",
	DropWhen: "Upstream normalizes the field.",
	Fields: slices.Concat(
		fields(upstream.PluginInstallation, "stack_slug", "slug"),
		fields(upstream.Stack, "slug", "region_slug"),
		across("region",
			upstream.AccessPolicy, upstream.AccessPolicyToken, upstream.AccessPolicyRotatingToken,
			upstream.PDCNetwork, upstream.PDCNetworkToken,
		),
		across("stack_slug", upstream.ServiceAccount, upstream.ServiceAccountToken, upstream.ServiceAccountRotatingToken),
		fields(upstream.PDCNetwork, "stack_identifier"),
		fields(upstream.OrgMember, "org"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(trimAndLower),
}

func trimAndLower(text string) string {
	return strings.ToLower(strings.TrimSpace(text))
}
