package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func init() { register("grafana_cloud_stack_service_account_token", serviceAccountToken) }

func serviceAccountToken(r *ujconfig.Resource) {
	r.References["stack_slug"] = stackSlugReference
	r.References["service_account_id"] = reference(serviceAccountResource, "ServiceAccount", fromExternalName)
	r.Sensitive.AdditionalConnectionDetailsFn = func(state map[string]any) (map[string][]byte, error) {
		key := text(state, "key")
		return jsonDetails(key, map[string]map[string]string{
			"instanceCredentials": {"auth": key, "url": "https://" + text(state, "stack_slug") + ".grafana.net"},
		})
	}
}
