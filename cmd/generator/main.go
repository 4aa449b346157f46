// Command generator writes the API types and the controllers. Run it through
// "make generate", which adds deep copies, CRDs and resolvers.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kingpin/v2"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/crossplane/upjet/v2/pkg/pipeline"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

func main() {
	family := kingpin.Flag("family", "First label of the API groups, as in <family>.crossplane.io.").Default("grafana").String()
	kingpin.Parse()
	kingpin.FatalIfError(generate(*family), "cannot generate")
}

func generate(family string) error {
	root, err := os.Getwd()
	if err != nil {
		return err
	}
	cluster, err := provider(family + ".crossplane.io")
	if err != nil {
		return err
	}
	namespaced, err := provider(family + ".m.crossplane.io")
	if err != nil {
		return err
	}
	if err := amendTemplates(); err != nil {
		return err
	}
	for scope, p := range map[string]*ujconfig.Provider{"cluster": cluster, "namespaced": namespaced} {
		if err := writeConfigGroup(root, scope, p); err != nil {
			return fmt.Errorf("cannot write the group of the %s provider configs: %w", scope, err)
		}
	}
	pipeline.Run(cluster, namespaced, root)
	// Upjet derives these from registry documentation, which we do not have.
	return os.RemoveAll(filepath.Join(root, "examples-generated"))
}

func provider(rootGroup string) (*ujconfig.Provider, error) {
	p, err := config.NewProvider(upstream.Provider(), patch.All(),
		ujconfig.WithRootGroup(rootGroup),
		ujconfig.WithBasePackages(ujconfig.BasePackages{APIVersion: []string{configVersion}}),
		ujconfig.WithControllerTemplate(controllerTemplate),
		ujconfig.WithSetupAggregatorTemplate(setupTemplate),
	)
	if err != nil {
		return nil, err
	}
	for _, r := range p.Resources {
		markImmutable(r.TerraformResource)
		for _, field := range r.TerraformResource.Schema {
			// The released CRDs came from schema JSON, which has no integers.
			if field.Type == schema.TypeInt {
				field.Type = schema.TypeFloat
			}
			// A server-side apply that empties a map turns it into null, which the API server would refuse.
			if field.Type == schema.TypeMap && field.Optional {
				field.Description += "\n+nullable"
			}
		}
	}
	return p, nil
}

const configVersion = "v1beta1"

// writeConfigGroup generates the group of the hand-written ProviderConfig
// types, so that no hand-written file names an API group.
func writeConfigGroup(root, scope string, p *ujconfig.Provider) error {
	apis := filepath.Join(root, "apis", scope)
	group := pipeline.NewVersionGenerator(apis, filepath.Join(root, "hack"), filepath.Join(p.ModulePath, "apis", scope), p.RootGroup, configVersion)
	group.DirectoryPath = filepath.Join(apis, configVersion)
	return group.Generate()
}
