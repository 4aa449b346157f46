package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

const accessPolicyResource = "grafana_cloud_access_policy"

func init() { register(accessPolicyResource, accessPolicy) }

func accessPolicy(r *ujconfig.Resource) {
	r.References["realm.identifier"] = reference(stackResource, "Stack", fromStatus("id"))
}
