package config

import (
	"encoding/json"
	"strconv"
)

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

func policyTokenDetails(state map[string]any) (map[string][]byte, error) {
	token := text(state, "token")
	return jsonDetails(token, map[string]map[string]string{
		"cloudCredentials":     {"cloud_access_policy_token": token},
		"basicAuthCredentials": {"basicAuthPassword": token},
	})
}

func accountTokenDetails(state map[string]any) (map[string][]byte, error) {
	key := text(state, "key")
	return jsonDetails(key, map[string]map[string]string{
		"instanceCredentials": {"auth": key, "url": "https://" + text(state, "stack_slug") + ".grafana.net"},
	})
}

// jsonDetails encodes Secret keys that are built around a token. The token is
// known only at create, and without it they would overwrite good values.
func jsonDetails(token string, documents map[string]map[string]string) (map[string][]byte, error) {
	if token == "" {
		return nil, nil
	}
	details := map[string][]byte{}
	for key, document := range documents {
		var err error
		if details[key], err = json.Marshal(document); err != nil {
			return nil, err
		}
	}
	return details, nil
}
