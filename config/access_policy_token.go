package config

import ujconfig "github.com/crossplane/upjet/v2/pkg/config"

func init() { register("grafana_cloud_access_policy_token", accessPolicyToken) }

func accessPolicyToken(r *ujconfig.Resource) {
	r.References["access_policy_id"] = reference(accessPolicyResource, "AccessPolicy", fromStatus("policy_id"))
	r.Sensitive.AdditionalConnectionDetailsFn = func(state map[string]any) (map[string][]byte, error) {
		token := text(state, "token")
		return jsonDetails(token, map[string]map[string]string{
			"cloudCredentials":     {"cloud_access_policy_token": token},
			"basicAuthCredentials": {"basicAuthPassword": token},
		})
	}
}
