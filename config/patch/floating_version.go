package patch

import (
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// FloatingVersion makes a plugin installation's omitted, empty or "latest"
// version equal to whatever version is installed.
//
// This file depends on nothing else in its package, so that it can be copied
// into another Upjet provider and used as
//
//	p.AddResourceConfigurator("grafana_cloud_plugin_installation", patch.FloatingVersion)
func FloatingVersion(r *config.Resource) {
	version := r.TerraformResource.Schema["version"]
	earlier := version.DiffSuppressFunc
	version.DiffSuppressFunc = func(key, stored, wanted string, d *schema.ResourceData) bool {
		// A create has no stored version. Suppressing there would send an empty one.
		if stored != "" && isFloating(wanted) {
			return true
		}
		return earlier != nil && earlier(key, stored, wanted, d)
	}
	version.Description += " Omitted, empty or latest installs the newest release and then accepts whichever version is installed."

	// A version copied into the spec would be a pin, and undo Grafana's next upgrade.
	r.LateInitializer.IgnoredFields = append(r.LateInitializer.IgnoredFields, "version")
}

func isFloating(version string) bool {
	version = strings.TrimSpace(version)
	return version == "" || strings.EqualFold(version, "latest")
}
