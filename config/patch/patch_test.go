package patch_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// TestPatch shows that each patch is needed, and that it is enough.
func TestPatch(t *testing.T) {
	for i, p := range patch.All() {
		t.Run(p.Name, func(t *testing.T) {
			needed := false
			for _, c := range cases[p.Name] {
				if diff := cmp.Diff(c.want, c.changes(t, patch.All()), cmpopts.EquateEmpty()); diff != "" {
					t.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
				}
				without := c.changes(t, slices.Delete(patch.All(), i, i+1))
				needed = needed || !cmp.Equal(c.want, without, cmpopts.EquateEmpty())
			}
			if !needed {
				t.Error("no case fails without the patch")
			}
		})
	}
}

func TestPatchesDeclareWhatTheyAdd(t *testing.T) {
	var declared []patch.Field
	for _, p := range patch.All() {
		declared = append(declared, p.Touched()...)
	}
	provider, err := config.NewProvider(upstream.Provider(), patch.All())
	if err != nil {
		t.Fatal(err)
	}
	for resource, vendored := range upstream.Provider().ResourcesMap {
		for name := range provider.Resources[resource].TerraformResource.Schema {
			if vendored.Schema[name] == nil && !slices.Contains(declared, patch.Field{Resource: resource, Name: name}) {
				t.Errorf("no patch lists %s.%s in Adds", resource, name)
			}
		}
	}
}

func TestApplyNamesAPatchWhosePreconditionFails(t *testing.T) {
	sdk := upstream.Provider()
	sdk.ResourcesMap[upstream.PluginInstallation].Schema["version"].ForceNew = false
	_, err := config.NewProvider(sdk, patch.All())
	if err == nil || !strings.Contains(err.Error(), "patch update-in-place needs grafana_cloud_plugin_installation.version to be ForceNew") {
		t.Errorf("NewProvider() = %v, want an error that names the patch and the field", err)
	}
}

type (
	state map[string]string
	spec  map[string]any
)

type diffCase struct {
	reason   string
	resource string
	// stored is nil for a create.
	stored state
	wanted spec
	// want holds the new value of each changed field that the case mentions.
	// A change that needs a replacement starts with "replace:", and a value that only a read can give is "(computed)".
	want state
}

// changes diffs as Upjet does.
func (c diffCase) changes(t *testing.T, patches []patch.Patch) state {
	t.Helper()
	provider, err := config.NewProvider(upstream.Provider(), patches)
	if err != nil {
		t.Fatal(err)
	}
	r := provider.Resources[c.resource]
	arguments, err := r.ApplyTFConversions(maps.Clone(c.wanted), ujconfig.ToTerraform)
	if err != nil {
		t.Fatal(err)
	}
	stored, wanted := &terraform.InstanceState{Attributes: c.stored}, terraform.NewResourceConfigRaw(arguments)
	if c.stored != nil {
		stored.ID = "id"
	}
	diff, err := schema.InternalMap(r.TerraformResource.Schema).Diff(t.Context(), stored, wanted, r.TerraformResource.CustomizeDiff, nil, false)
	if err == nil && r.TerraformCustomDiff != nil {
		diff, err = r.TerraformCustomDiff(diff, stored, wanted)
	}
	if err != nil {
		return state{"error": err.Error()}
	}

	changes := state{}
	if diff == nil {
		return changes
	}
	for path, change := range diff.Attributes {
		field, _, _ := strings.Cut(path, ".")
		if c.wanted[field] == nil && c.stored[field] == "" && c.want[field] == "" {
			continue
		}
		if changes[path] = change.New; change.RequiresNew && c.stored != nil {
			changes[path] = "replace:" + change.New
		} else if change.NewComputed {
			changes[path] = "(computed)"
		}
	}
	return changes
}
