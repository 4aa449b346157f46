package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

const serviceAccountResource = "grafana_cloud_stack_service_account"

func init() { register(serviceAccountResource, serviceAccount) }

func serviceAccount(r *ujconfig.Resource) {
	r.References["stack_slug"] = stackSlugReference
}
