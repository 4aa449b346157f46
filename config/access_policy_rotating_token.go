package config

// The released API gives this kind no references, and only Upjet's own Secret key.
func init() { register("grafana_cloud_access_policy_rotating_token", defaultsOnly) }
