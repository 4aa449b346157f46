package read

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// prepareSpec leaves in a copy of the object what Upjet is to compare, or to create.
func (r *Reader) prepareSpec(working ujresource.Terraformed, m manifest.Manifest, status resources.Arguments) error {
	mr.ForProvider(working).Clear(m.Ignored())
	spec := mr.Parameters(working)
	// A resource that is made again gets these as it had them, so a token keeps its expiry and a stack its region.
	kept := maps.Clone(status)
	maps.DeleteFunc(kept, func(name string, value any) bool {
		return spec[name] != nil || value == "" || !r.IsArgument(name) || !r.IsKept(name)
	})
	if len(kept) == 0 {
		return nil
	}
	return working.SetParameters(kept)
}

// lateInitialize brings the copies in a spec up to date with a status. It
// replaces Upjet's own step, which never changes a copy and brings back what a manifest has dropped.
func (r *Reader) lateInitialize(object ujresource.Terraformed, m manifest.Manifest, status resources.Arguments) error {
	copies := mr.Clone(r.Object)
	encoded, err := json.Marshal(status)
	if err == nil {
		_, err = copies.LateInitialize(encoded)
	}
	if err != nil {
		return fmt.Errorf("cannot late-initialize the spec: %w", err)
	}
	copied := maps.Collect(mr.ForProvider(copies).Arguments())
	for name, value := range mr.ForProvider(object).Arguments() {
		if !m.Governs(name) && !slices.Contains(r.Schema.LateInitializer.IgnoredFields, name) {
			value.Set(copied[name])
		}
	}
	return nil
}
