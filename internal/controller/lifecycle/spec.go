package lifecycle

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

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
func isArgument(kind *config.Resource, name string) bool {
	field := kind.TerraformResource.Schema[name]
	return field != nil && (field.Required || field.Optional)
}

// prepareSpec leaves in a copy of the object what Upjet is to compare, or to create.
func (r *Reconciler) prepareSpec(working ujresource.Terraformed, m manifest.Manifest, status resources.Arguments) error {
	forProviderOf(working).clear(m.Ignored())
	spec, err := working.GetMergedParameters(true)
	if err != nil {
		return fmt.Errorf("cannot read the spec: %w", err)
	}
	// A resource that is made again gets these as it had them, so a token keeps its expiry and a stack its region.
	kept := maps.Clone(status)
	maps.DeleteFunc(kept, func(name string, value any) bool {
		return spec[name] != nil || value == "" || !isArgument(r.schema, name) || !r.isKept(name)
	})
	if len(kept) == 0 {
		return nil
	}
	return working.SetParameters(kept)
}

// lateInitialize brings the copies in a spec up to date with a status. It
// replaces Upjet's own step, which never changes a copy and brings back what a manifest has dropped.
func (r *Reconciler) lateInitialize(object ujresource.Terraformed, m manifest.Manifest, status resources.Arguments) error {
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
