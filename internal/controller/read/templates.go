package read

import (
	"maps"
	"reflect"
	"strings"
)

// hideTemplates keeps Upjet from evaluating text such as ${upper("x")} as HCL,
// which it does to every string while it connects, with no way to turn that
// off. The returned function puts the arguments back as they were typed.
func hideTemplates(arguments map[string]any) (restore func()) {
	typed := map[string]any{}
	for name, value := range arguments {
		if hidden := withoutTemplates(value); !reflect.DeepEqual(hidden, value) {
			typed[name], arguments[name] = value, hidden
		}
	}
	return func() { maps.Copy(arguments, typed) }
}

func withoutTemplates(value any) any {
	switch value := value.(type) {
	case string:
		return strings.ReplaceAll(value, "${", "$ {")
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutTemplates(item)
		}
		return items
	case map[string]any:
		entries := make(map[string]any, len(value))
		for key, entry := range value {
			entries[key] = withoutTemplates(entry)
		}
		return entries
	default:
		return value
	}
}
