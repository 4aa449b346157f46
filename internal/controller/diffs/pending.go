package diffs

import (
	"context"
	"fmt"
	"maps"
	"slices"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
	"k8s.io/apimachinery/pkg/runtime"
)

// Changes are the entries of a diff, by Terraform path.
type Changes = map[string]*terraform.ResourceAttrDiff

// Pending runs the provider's own diff on a stored status, in place of a read.
func Pending(ctx context.Context, r *ujconfig.Resource, status, spec map[string]any) (_ Changes, err error) {
	// The SDK panics on a value of the wrong type, and a dump can hold anything.
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("a value does not fit the schema of %s", r.Kind)
		}
	}()
	value, err := schema.JSONMapToStateValue(status, r.TerraformResource.CoreConfigSchema())
	if err != nil {
		return nil, err
	}
	stored := terraform.NewInstanceStateShimmedFromValue(value, r.TerraformResource.SchemaVersion)
	if slices.ContainsFunc(slices.Collect(maps.Values(status)), isList) {
		// This gives the items of a set the keys that the diff expects. It costs as much as the diff itself.
		if stored, err = r.TerraformResource.ShimInstanceStateFromValue(value); err != nil {
			return nil, err
		}
	}
	return compare(ctx, r, stored, spec)
}

func isList(value any) bool {
	_, ok := value.([]any)
	return ok
}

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
