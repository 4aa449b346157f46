package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func pluginInstallation(r *ujconfig.Resource) {
	r.ExternalName.GetIDFn = derivedID("stack_slug", "slug")
	r.References["stack_slug"] = stackSlugReference
}
