// Package diffs runs the provider's diff outside a reconcile, to tell the debug
// log which patch suppressed what.
package diffs

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

const (
	masked = "[masked]"
	// unstated is for a value that the manifest's forProvider does not give: it is omitted, a provider's copy, or from initProvider.
	unstated = "unstated"
)

// anyToken takes all up to the next space, which blocked.AnyToken cannot, since that also masks within JSON.
var anyToken = regexp.MustCompile(`gl(c|sa)_\S+`)

// A Difference is one field's stored and wanted value.
type Difference struct {
	Field, Stored, Wanted string
	// SuppressedBy names a patch, or is "unstated". It is empty if the difference stands.
	SuppressedBy string
}

// An Explainer finds the patch behind a suppression by applying them one by one.
type Explainer struct {
	patches []patch.Patch
	// stages[i] has the first i patches.
	stages []*ujconfig.Provider
}

// NewExplainer returns an Explainer for the patches, in their order.
func NewExplainer(patches []patch.Patch) (*Explainer, error) {
	e := &Explainer{patches: patches}
	for i := range len(patches) + 1 {
		stage, err := config.NewProvider(upstream.Provider(), patches[:i])
		if err != nil {
			return nil, err
		}
		e.stages = append(e.stages, stage)
	}
	return e, nil
}

// Explain returns the differences that stand, and those that the unpatched schema sees as well.
func (e *Explainer) Explain(ctx context.Context, resource string, stored *terraform.InstanceState, spec map[string]any, standing Changes) ([]Difference, error) {
	unpatched, err := compare(ctx, e.stages[0].Resources[resource], stored, spec)
	if err != nil {
		return nil, err
	}
	suppressedBy := map[string]string{}
	for i, p := range e.patches {
		if !slices.ContainsFunc(p.Fields, func(f patch.Field) bool { return f.Resource == resource }) || len(suppressedBy) == len(unpatched) {
			continue
		}
		left, err := compare(ctx, e.stages[i+1].Resources[resource], stored, spec)
		if err != nil {
			return nil, err
		}
		for path := range unpatched {
			if left[path] == nil && suppressedBy[path] == "" {
				suppressedBy[path] = p.Name
			}
		}
	}

	all := Changes{}
	maps.Copy(all, unpatched)
	maps.Copy(all, standing)
	var found []Difference
	for _, path := range slices.Sorted(maps.Keys(all)) {
		change := all[path]
		if change.Old == change.New || change.NewComputed {
			continue
		}
		d := Difference{Field: path, Stored: mask(change, change.Old), Wanted: mask(change, change.New)}
		if standing[path] == nil {
			d.SuppressedBy = cmp.Or(suppressedBy[path], unstated)
		}
		found = append(found, d)
	}
	return found, nil
}

// mask also catches a token that was pasted into an ordinary field.
func mask(change *terraform.ResourceAttrDiff, value string) string {
	if change.Sensitive {
		return masked
	}
	return anyToken.ReplaceAllString(value, masked)
}

// Changes are the entries of a diff, by Terraform path.
type Changes = map[string]*terraform.ResourceAttrDiff

// compare takes the same steps as Upjet.
func compare(ctx context.Context, r *ujconfig.Resource, stored *terraform.InstanceState, spec map[string]any) (Changes, error) {
	arguments, err := r.ApplyTFConversions(runtime.DeepCopyJSON(spec), ujconfig.ToTerraform)
	if err != nil {
		return nil, err
	}
	wanted := terraform.NewResourceConfigRaw(arguments)
	diff, err := schema.InternalMap(r.TerraformResource.Schema).Diff(ctx, stored, wanted, r.TerraformResource.CustomizeDiff, nil, false)
	if err == nil && r.TerraformCustomDiff != nil {
		diff, err = r.TerraformCustomDiff(diff, stored, wanted)
	}
	if err != nil || diff == nil {
		return nil, err
	}
	return diff.Attributes, nil
}
