package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func orgMember(r *ujconfig.Resource) {
	r.ExternalName.GetIDFn = derivedID("org", "user")
}
