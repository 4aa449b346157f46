// Package config tells Upjet how the Terraform resources become managed
// resources: external names, references and connection Secret keys.
package config

import (
	"encoding/json"
	"fmt"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/crossplane/upjet/v2/pkg/registry"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
)

const modulePath = "github.com/providergrafanacloud/provider-grafana-cloud"

// NewProvider configures every resource of the SDK provider, and applies the
// patches to it.
func NewProvider(sdk *schema.Provider, patches []patch.Patch, options ...ujconfig.ProviderOption) (*ujconfig.Provider, error) {
	index, err := resourceIndex(sdk)
	if err != nil {
		return nil, fmt.Errorf("cannot list the resources for Upjet: %w", err)
	}
	p := ujconfig.NewProvider(index, "grafana", modulePath, nil, append([]ujconfig.ProviderOption{
		ujconfig.WithIncludeList(nil),
		ujconfig.WithTerraformPluginSDKIncludeList([]string{".+"}),
		ujconfig.WithTerraformProvider(sdk),
	}, options...)...)

	for name, r := range p.Resources {
		r.MetaResource = &registry.Resource{Name: name, Description: r.TerraformResource.Description}
		r.ExternalName = ujconfig.IdentifierFromProvider
		// No operation waits, and asynchronous ones lose their result in a restart.
		r.UseAsync = false
		if !configure(r) {
			return nil, fmt.Errorf("resource %s has no configuration", name)
		}
	}
	return p, patch.Apply(p.Resources, patches)
}

// resourceIndex stands in for the output of "terraform providers schema".
// Upjet takes only the names from it, and the fields from the SDK provider.
func resourceIndex(sdk *schema.Provider) ([]byte, error) {
	resources := map[string]*tfjson.Schema{}
	for name := range sdk.ResourcesMap {
		resources[name] = &tfjson.Schema{Block: &tfjson.SchemaBlock{
			// Upjet skips a resource without fields, and does not count "id".
			Attributes: map[string]*tfjson.SchemaAttribute{"name": {AttributeType: cty.String, Computed: true}},
		}}
	}
	return json.Marshal(tfjson.ProviderSchemas{
		FormatVersion: "1.0",
		Schemas:       map[string]*tfjson.ProviderSchema{"grafana": {ResourceSchemas: resources}},
	})
}
