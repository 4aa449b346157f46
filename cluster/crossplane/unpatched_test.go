//go:build crossplane

package crossplane

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// unpatchedCRDs returns the files of the released CRDs, or else of ours
// without the status fields that patches add. The stock binary has our Go
// types, so after a rollback it would read those fields and fail on them.
func (c *cluster) unpatchedCRDs() []string {
	c.t.Helper()
	if reference := os.Getenv("REFERENCE_DIR"); reference != "" {
		return c.manifestsIn(filepath.Join(reference, "crds"))
	}
	c.t.Log("REFERENCE_DIR is not set, so the old package's CRDs are derived from ours")
	folder, vendored := c.t.TempDir(), c.vendoredFieldsByKind()
	for _, path := range c.manifestsIn("../../package/crds") {
		manifest, err := os.ReadFile(path)
		must(c.t, err)
		var crd extv1.CustomResourceDefinition
		must(c.t, yaml.Unmarshal(manifest, &crd))
		observed := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["status"].Properties["atProvider"].Properties
		maps.DeleteFunc(observed, func(field string, _ extv1.JSONSchemaProps) bool {
			return !slices.Contains(vendored[crd.Spec.Names.Kind], field)
		})
		manifest, err = yaml.Marshal(crd)
		must(c.t, err)
		must(c.t, os.WriteFile(filepath.Join(folder, filepath.Base(path)), manifest, 0o600))
	}
	return c.manifestsIn(folder)
}

func (c *cluster) vendoredFieldsByKind() map[string][]string {
	c.t.Helper()
	provider, err := config.NewProvider(upstream.Provider(), nil)
	must(c.t, err)
	fields := map[string][]string{}
	for _, r := range provider.Resources {
		fields[r.Kind] = []string{"id"}
		for argument := range r.TerraformResource.Schema {
			fields[r.Kind] = append(fields[r.Kind], name.NewFromSnake(argument).LowerCamelComputed)
		}
	}
	return fields
}

func (c *cluster) manifestsIn(folder string) []string {
	c.t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.yaml"))
	if err != nil || len(paths) == 0 {
		c.t.Fatalf("%s holds no CRDs", folder)
	}
	return paths
}
