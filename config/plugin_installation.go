package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func init() { register("grafana_cloud_plugin_installation", pluginInstallation) }

func pluginInstallation(r *ujconfig.Resource) {
	r.ExternalName.GetIDFn = derivedID("stack_slug", "slug")
	r.References["stack_slug"] = stackSlugReference
}
