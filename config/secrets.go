package config

import "encoding/json"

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
