package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

const pdcNetworkResource = "grafana_cloud_private_data_source_connect_network"

func init() { register(pdcNetworkResource, pdcNetwork) }

func pdcNetwork(r *ujconfig.Resource) {
	r.References["stack_identifier"] = reference(stackResource, "CloudStack", fromStatus("id"))
}
