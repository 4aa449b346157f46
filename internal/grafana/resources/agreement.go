package resources

import "slices"

// Agrees reports whether a status has every value that a spec asks of Grafana Cloud, in the same spelling.
func (k Kind) Agrees(spec, status Arguments) bool {
	for name, wanted := range spec {
		isFloating := slices.Contains(k.FloatingArguments, name) && wanted == "latest"
		if !isFloating && !slices.Contains(k.LocalArguments, name) && !contains(status[name], wanted) {
			return false
		}
	}
	return true
}

// contains compares two values as decoded from JSON. A list may be in any order, and a block may have more fields.
func contains(stored, wanted any) bool {
	switch wanted := wanted.(type) {
	case map[string]any:
		block, _ := stored.(map[string]any)
		for name, value := range wanted {
			if !contains(block[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := stored.([]any)
		return len(items) == len(wanted) && !slices.ContainsFunc(wanted, func(value any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return contains(item, value) })
		})
	default:
		return stored == wanted
	}
}
