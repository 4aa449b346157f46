package patch

import (
	"slices"
	"strings"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var parentID = Patch{
	Name:     "parent-id",
	Symptom:  "A policy given by its external name, `<region>:<id>`, is not found, or never equals the stored bare ID.",
	DropWhen: "Upstream accepts both forms.",
	Fields: slices.Concat(
		across("access_policy_id", upstream.AccessPolicyToken, upstream.AccessPolicyRotatingToken),
		fields(upstream.PDCNetworkToken, "pdc_network_id"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(func(id string) string { return trimAndLower(id[strings.LastIndex(id, ":")+1:]) }),
}
