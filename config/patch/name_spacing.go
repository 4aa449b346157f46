package patch

import (
	"slices"
	"strings"
)

var nameSpacing = Patch{
	Name:     "name-spacing",
	Symptom:  "A name with stray white space is refused, or never equals the stored one.",
	DropWhen: "Upstream trims the field.",
	Fields: slices.Concat(
		across("name", stack, accessPolicy, accessPolicyToken, pdcNetwork, pdcNetworkToken, serviceAccount, serviceAccountToken),
		across("name_prefix", accessPolicyRotatingToken, serviceAccountRotatingToken),
		across("service_account_id", serviceAccountToken, serviceAccountRotatingToken),
		fields(orgMember, "user"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(strings.TrimSpace),
}
