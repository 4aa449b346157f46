package patch

import (
	"strings"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var roleSpelling = Patch{
	Name:     "role-spelling",
	Symptom:  "`admin` is refused, or never equals the stored `Admin`.",
	DropWhen: "Upstream normalizes the role.",
	Fields:   across("role", upstream.ServiceAccount, upstream.OrgMember),
	Requires: isTextArgument,
	Apply:    byMeaning(canonicalRole),
}

func canonicalRole(role string) string {
	for _, known := range []string{"Admin", "Editor", "Viewer", "None"} {
		if strings.EqualFold(strings.TrimSpace(role), known) {
			return known
		}
	}
	return role
}
