package patch

import (
	"strings"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var versionSpelling = Patch{
	Name:     "version-spelling",
	Symptom:  "`v1.2.3`, `Latest` or stray white space is sent as typed, and never equals the stored version.",
	DropWhen: "Upstream normalizes the version.",
	Fields:   fields(upstream.PluginInstallation, "version"),
	Requires: isTextArgument,
	Apply:    byMeaning(CanonicalVersion),
}

// CanonicalVersion returns a plugin version as the catalogue spells it, or
// "latest" for one that floats.
func CanonicalVersion(version string) string {
	if isFloating(version) {
		return "latest"
	}
	version = trimAndLower(version)
	if len(version) > 1 && version[1] >= '0' && version[1] <= '9' {
		return strings.TrimPrefix(version, "v")
	}
	return version
}
