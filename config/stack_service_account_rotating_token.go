package config

// The released API gives this kind no references, and only Upjet's own Secret key.
func init() { register("grafana_cloud_stack_service_account_rotating_token", defaultsOnly) }
