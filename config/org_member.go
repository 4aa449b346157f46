package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func init() { register("grafana_cloud_org_member", orgMember) }

func orgMember(r *ujconfig.Resource) {
	r.ExternalName.GetIDFn = derivedID("org", "user")
}
