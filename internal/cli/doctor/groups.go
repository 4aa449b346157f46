package doctor

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// namespacedConfig is the kind that the namespace rule applies to.
var namespacedConfig = schema.GroupKind{Group: "grafana.m.crossplane.io", Kind: "ProviderConfig"}

// isReleased reports whether a group holds resources of the released provider.
// Its provider configs and their usages are one level up, in groups such as
// grafana.crossplane.io, so they do not match.
func isReleased(group string) bool {
	return strings.HasSuffix(group, ".grafana.crossplane.io") || strings.HasSuffix(group, ".grafana.m.crossplane.io") || isObserveOnly(group)
}

// isObserveOnly reports whether a group holds the released provider's data
// sources. Unlike its other resources, they are not in the category "managed".
func isObserveOnly(group string) bool {
	return strings.HasSuffix(group, ".grafana.o.crossplane.io")
}

// isServed reports whether one of this provider's packages has resources in a group.
func isServed(group string) bool {
	switch strings.TrimSuffix(strings.TrimSuffix(group, ".crossplane.io"), ".m") {
	case "cloud.grafana", "cloud.grafanacloud":
		return true
	default:
		return false
	}
}
