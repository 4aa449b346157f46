package doctor

import (
	"maps"
	"slices"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// stated returns what the object's manifest governs, and the arguments that the provider would compare with the resource.
func (o *object) stated(kind *ujconfig.Resource, s *sighting) (decide.Manifest, resources.Arguments) {
	descriptor, written, wanted := s.kind, authorship.Of(&o.Metadata), maps.Clone(s.spec)
	m := decide.Manifest{Stated: o.record().Stated}
	for argument, value := range s.spec {
		field := fieldName(argument)
		entries, _ := value.(map[string]any)
		keys := slices.Collect(maps.Keys(entries))
		if o.Spec.ForProvider[field] == nil || written.Copied(field, keys...) && !isResolved(kind, argument) {
			if m.Dropped(argument) || slices.Contains(descriptor.FloatingArguments, argument) {
				delete(wanted, argument)
			}
			continue
		}
		m.States = append(m.States, argument)
		if len(keys) > 0 && written.CopiedEntries(field, keys...) {
			// The manifest has an empty map, and applying that leaves copies in the object.
			delete(wanted, argument)
		}
	}
	m.States = append(m.States, descriptor.FloatingArguments...)
	if descriptor.StatedParts != nil {
		m.States = append(m.States, descriptor.StatedParts(wanted)...)
		resources.KeepUnstatedParts(wanted, s.status, m)
	}
	return m, wanted
}

// isResolved reports whether a reference can fill the argument. A provider writes such a value on the manifest's behalf.
func isResolved(kind *ujconfig.Resource, argument string) bool {
	for path := range kind.References {
		if resources.ArgumentOf(path) == argument {
			return true
		}
	}
	return false
}
