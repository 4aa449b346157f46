package patch

import (
	"slices"
	"strings"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var nameSpacing = Patch{
	Name:     "name-spacing",
	Symptom:  "A name with stray white space is refused, or never equals the stored one.",
	DropWhen: "Upstream trims the field.",
	Fields: slices.Concat(
		across("name",
			upstream.Stack, upstream.AccessPolicy, upstream.AccessPolicyToken, upstream.PDCNetwork, upstream.PDCNetworkToken,
			upstream.ServiceAccount, upstream.ServiceAccountToken,
		),
		across("name_prefix", upstream.AccessPolicyRotatingToken, upstream.ServiceAccountRotatingToken),
		across("service_account_id", upstream.ServiceAccountToken, upstream.ServiceAccountRotatingToken),
		fields(upstream.OrgMember, "user"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(strings.TrimSpace),
}
