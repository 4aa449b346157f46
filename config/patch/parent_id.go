package patch

import (
	"slices"
	"strings"
)

var parentID = Patch{
	Name:     "parent-id",
	Symptom:  "A policy given by its external name, `<region>:<id>`, is not found, or never equals the stored bare ID.",
	DropWhen: "Upstream accepts both forms.",
	Fields: slices.Concat(
		across("access_policy_id", accessPolicyToken, accessPolicyRotatingToken),
		fields(pdcNetworkToken, "pdc_network_id"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(func(id string) string { return trimAndLower(id[strings.LastIndex(id, ":")+1:]) }),
}
