package function_test

import (
	"encoding/json"
	"testing"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// A default such as "stable" would be sent to the catalogue, and never equal the installed version.
func TestTheProviderConvergesOnTheOutput(t *testing.T) {
	for _, c := range []struct{ reason, fields, wantSent, installed string }{
		{"An omitted version floats.", "", "latest", "1.0.0"},
		{"So does latest.", "version: ' Latest'", "latest", "1.0.0"},
		{"A policy leaves a release beyond it alone.", "upgradePolicy: Minor", "latest", "1.0.0"},
		{"A pin is sent as the catalogue spells it.", "version: 'V1.2.3-RC.1 '", "1.2.3-rc.1", "1.2.3-rc.1"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			rsp := run(t, args{composite: teamSet("{slug: Clock, " + c.fields + "}")}.request(t))
			manifest, err := rsp.GetDesired().GetResources()[clock].GetResource().MarshalJSON()
			must(t, err)
			child := &v1alpha1.PluginInstallation{}
			must(t, json.Unmarshal(manifest, child))

			create := changes(t, child, &terraform.InstanceState{})
			for field, want := range map[string]string{"stack_slug": "shop", "slug": "clock", "version": c.wantSent} {
				if create[field] != want {
					t.Errorf("a create sends %s = %q, want %q", field, create[field], want)
				}
			}
			stored := &terraform.InstanceState{ID: "shop:clock", Attributes: map[string]string{
				"stack_slug": "shop", "stack_id": "7", "slug": "clock", "plugin_id": "5",
				"version": c.installed, "latest_version": "2.0.0", "upgrade_policy": create["upgrade_policy"],
			}}
			if steady := changes(t, child, stored); len(steady) != 0 {
				t.Errorf("every poll would write %v", steady)
			}
		})
	}
}

// changes takes Upjet's steps from an object to its diff, and returns the new values.
func changes(t *testing.T, child *v1alpha1.PluginInstallation, stored *terraform.InstanceState) map[string]string {
	t.Helper()
	provider, err := config.NewProvider(upstream.Provider(), patch.All())
	must(t, err)
	r := provider.Resources[upstream.PluginInstallation]
	parameters, err := child.GetParameters()
	must(t, err)
	parameters, err = r.ApplyTFConversions(parameters, ujconfig.ToTerraform)
	must(t, err)
	wanted := terraform.NewResourceConfigRaw(parameters)
	diff, err := schema.InternalMap(r.TerraformResource.Schema).Diff(t.Context(), stored, wanted, r.TerraformResource.CustomizeDiff, nil, false)
	must(t, err)
	if r.TerraformCustomDiff != nil {
		diff, err = r.TerraformCustomDiff(diff, stored, wanted)
		must(t, err)
	}
	values := map[string]string{}
	if diff != nil {
		for field, change := range diff.Attributes {
			values[field] = change.New
		}
	}
	return values
}
