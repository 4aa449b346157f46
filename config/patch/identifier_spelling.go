package patch

import (
	"slices"
	"strings"
)

var identifierSpelling = Patch{
	Name:     "identifier-spelling",
	Symptom:  "A slug or region with capitals or stray white space is not found, or never equals the stored one.",
	DropWhen: "Upstream normalizes the field.",
	Fields: slices.Concat(
		fields(pluginInstallation, "stack_slug", "slug"),
		fields(stack, "slug", "region_slug"),
		across("region", accessPolicy, accessPolicyToken, accessPolicyRotatingToken, pdcNetwork, pdcNetworkToken),
		across("stack_slug", serviceAccount, serviceAccountToken, serviceAccountRotatingToken),
		fields(pdcNetwork, "stack_identifier"),
		fields(orgMember, "org"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(trimAndLower),
}

func trimAndLower(text string) string {
	return strings.ToLower(strings.TrimSpace(text))
}
