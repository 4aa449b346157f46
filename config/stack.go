package config

import (
	"errors"
	"strconv"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
)

const stackResource = "grafana_cloud_stack"

func init() { register(stackResource, stack) }

// The slug is taken from the spec, so it resolves before the stack exists.
var stackSlugReference = reference(stackResource, "CloudStack", fromSpec("slug"))

func stack(r *ujconfig.Resource) {
	r.ExternalName.GetExternalNameFn = func(state map[string]any) (string, error) {
		if slug := text(state, "slug"); slug != "" {
			return slug, nil
		}
		return "", errors.New("the stack has no slug")
	}
	r.Sensitive.AdditionalConnectionDetailsFn = stackConnectionDetails
}

// stackConnectionDetails publishes every non-empty string and every number.
func stackConnectionDetails(state map[string]any) (map[string][]byte, error) {
	details := map[string][]byte{}
	for name, value := range state {
		switch value := value.(type) {
		case string:
			if value != "" {
				details[name] = []byte(value)
			}
		case float64:
			details[name] = strconv.AppendFloat(nil, value, 'f', -1, 64)
		}
	}
	// A ProviderConfig's stackSecretRef merges every key of this Secret, and
	// these three would override its endpoints.
	for _, name := range []string{"sm_url", "cloud_provider_url", "connections_api_url"} {
		delete(details, name)
	}
	return details, nil
}
