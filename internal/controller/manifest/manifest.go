// Package manifest reads from an object alone what its author has asked for,
// and how it came by its resource. The provider and the doctor both go by it.
package manifest

import (
	"fmt"
	"maps"
	"slices"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Manifest is the part of a spec that its author wrote. The rest was copied by late initialization.
type Manifest struct {
	decide.Manifest
	// Unwanted are the copies that stand where the manifest asks for an empty value or the default.
	Unwanted []string
	// Floating are the copies that would pass for a pin.
	Floating []string
	// TracksCopies is false if a new copy could not be told from the manifest later.
	TracksCopies bool
	// Digest changes with any edit of a value that the manifest states.
	Digest string
}

// Read is given spec.forProvider with its empty lists and maps, and the fields that the record says were once stated.
func Read(object metav1.Object, forProvider resources.Arguments, kind *ujconfig.Resource, stated []string) Manifest {
	descriptor, written := resources.For(kind.Name), authorship.Of(object)
	m := Manifest{Manifest: decide.Manifest{States: slices.Clone(descriptor.FloatingArguments), Stated: stated}, TracksCopies: written.Tracked}
	for argument, value := range forProvider {
		entries, _ := value.(map[string]any)
		switch field, keys := resources.FieldName(argument), slices.Collect(maps.Keys(entries)); {
		case IsResolved(kind, argument) || !written.Copied(field, keys...):
			m.States = append(m.States, argument)
			if len(keys) > 0 && written.CopiedEntries(field, keys...) {
				m.Unwanted = append(m.Unwanted, argument)
			}
		case slices.Contains(descriptor.FloatingArguments, argument):
			m.Floating = append(m.Floating, argument)
		case m.Dropped(argument):
			m.Unwanted = append(m.Unwanted, argument)
		}
	}
	values := maps.Clone(forProvider)
	maps.DeleteFunc(values, func(argument string, _ any) bool {
		return !slices.Contains(m.States, argument) || slices.Contains(m.Floating, argument)
	})
	m.Digest = ownership.Digest(fmt.Sprintf("%q", values))
	m.Restored = slices.Collect(maps.Keys(restoredCopies(object, forProvider)))
	if descriptor.StatedParts != nil {
		m.States = append(m.States, descriptor.StatedParts(forProvider)...)
	}
	return m
}

// Ignored returns the arguments that must be taken out of the spec before it is compared with the resource.
func (m Manifest) Ignored() []string { return slices.Concat(m.Unwanted, m.Floating) }

// IsResolved reports whether a reference can fill the argument. The provider writes such a value on the manifest's behalf.
func IsResolved(kind *ujconfig.Resource, argument string) bool {
	for path := range kind.References {
		if resources.ArgumentOf(path) == argument {
			return true
		}
	}
	return false
}
