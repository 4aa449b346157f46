package patch

import (
	"github.com/crossplane/upjet/v2/pkg/config"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var managedVersion = Patch{
	Name:     "managed-version",
	Symptom:  "The status does not show that Grafana manages a plugin's version.",
	DropWhen: "Never, as it adds to the API. Upstream's later schema has `installed_version`, with the same meaning.",
	Fields:   fields(upstream.PluginInstallation, "installed_version", "version_managed_by", "management_strategy", "target_version"),
	Requires: isAbsent,
	Apply: func(r *config.Resource, field string) {
		addAttribute(r, field, map[string]string{
			"installed_version":   "The version that is installed.",
			"version_managed_by":  "Who chooses the version: Grafana or User.",
			"management_strategy": "How Grafana manages the version, if it does: assigned or major-aligned.",
			"target_version":      "The version at which Grafana wants a plugin that it manages.",
		}[field])
	},
}
