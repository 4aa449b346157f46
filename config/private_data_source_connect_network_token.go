package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func init() { register("grafana_cloud_private_data_source_connect_network_token", pdcNetworkToken) }

func pdcNetworkToken(r *ujconfig.Resource) {
	r.References["pdc_network_id"] = reference(pdcNetworkResource, "PdcNetwork", fromStatus("pdc_network_id"))
}
