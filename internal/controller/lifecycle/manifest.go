package lifecycle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// A manifest is the part of a spec that its author wrote. The rest was copied by late initialization.
type manifest struct {
	decide.Manifest
	// unwanted are the copies that stand where the manifest asks for an empty value or the default.
	unwanted []string
	// floating are the copies that would pass for a pin.
	floating []string
	// tracksCopies is false if a new copy could not be told from the manifest later.
	tracksCopies bool
}

// manifestOf is given the fields that the record says were once stated.
func (r *Reconciler) manifestOf(object ujresource.Terraformed, stated []string) manifest {
	written := authorship.Of(object)
	m := manifest{Manifest: decide.Manifest{States: slices.Clone(r.descriptor.FloatingArguments), Stated: stated}, tracksCopies: written.Tracked}
	for a := range forProviderOf(object).arguments() {
		switch keys := a.keys(); {
		case a.IsNil():
		case r.isResolved(a.name) || !written.Copied(a.field, keys...):
			if m.States = append(m.States, a.name); len(keys) > 0 && written.CopiedEntries(a.field, keys...) {
				m.unwanted = append(m.unwanted, a.name)
			}
		case slices.Contains(r.descriptor.FloatingArguments, a.name):
			m.floating = append(m.floating, a.name)
		case m.Dropped(a.name):
			m.unwanted = append(m.unwanted, a.name)
		}
	}
	if parts := r.descriptor.StatedParts; parts != nil {
		m.States = append(m.States, parts(forProviderOf(object).asTyped())...)
	}
	return m
}

// isResolved reports whether a reference can fill the argument. The provider writes such a value on the manifest's behalf.
func (r *Reconciler) isResolved(argument string) bool {
	for path := range r.schema.References {
		if resources.ArgumentOf(path) == argument {
			return true
		}
	}
	return false
}

// isKept reports whether an argument keeps its value when the manifest drops it.
func (r *Reconciler) isKept(argument string) bool {
	field := r.schema.TerraformResource.Schema[argument]
	return field != nil && field.ForceNew || slices.Contains(r.descriptor.KeptArguments, argument)
}

func (r *Reconciler) canBeCleared(field string) bool {
	argument := r.schema.TerraformResource.Schema[field]
	return (argument == nil || argument.Optional) && !r.isKept(field) && !slices.Contains(r.descriptor.FloatingArguments, field)
}

// isArgument is false for a field that only a status has.
func (r *Reconciler) isArgument(name string) bool {
	field := r.schema.TerraformResource.Schema[name]
	return field != nil && (field.Required || field.Optional)
}

// prepareSpec leaves in a copy of the object what Upjet is to compare, or to create.
func (r *Reconciler) prepareSpec(working ujresource.Terraformed, m manifest, status resources.Arguments) error {
	forProviderOf(working).clear(slices.Concat(m.unwanted, m.floating))
	spec, err := working.GetMergedParameters(true)
	if err != nil {
		return fmt.Errorf("cannot read the spec: %w", err)
	}
	// A resource that is made again gets these as it had them, so a token keeps its expiry and a stack its region.
	kept := maps.Clone(status)
	maps.DeleteFunc(kept, func(name string, value any) bool {
		return spec[name] != nil || value == "" || !r.isArgument(name) || !r.isKept(name)
	})
	if len(kept) == 0 {
		return nil
	}
	return working.SetParameters(kept)
}

// lateInitialize brings the copies in a spec up to date with a status. It
// replaces Upjet's own step, which never changes a copy and brings back what a manifest has dropped.
func (r *Reconciler) lateInitialize(object ujresource.Terraformed, m manifest, status resources.Arguments) error {
	copies := r.kind.Object.DeepCopyObject().(ujresource.Terraformed)
	encoded, err := json.Marshal(status)
	if err == nil {
		_, err = copies.LateInitialize(encoded)
	}
	if err != nil {
		return fmt.Errorf("cannot late-initialize the spec: %w", err)
	}
	for a := range forProviderOf(object).arguments() {
		if !m.Governs(a.name) && !slices.Contains(r.schema.LateInitializer.IgnoredFields, a.name) {
			a.Set(forProviderOf(copies).Field(a.index))
		}
	}
	return nil
}
