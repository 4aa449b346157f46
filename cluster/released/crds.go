// Package released gives tests the CRDs of the released provider.
package released

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// ServedCRDs returns a folder with the released CRDs of the kinds that we serve
// too. Without REFERENCE_DIR, it derives them from ours, in the scratch folder.
func ServedCRDs(ours, scratch string) (string, error) {
	reference := os.Getenv("REFERENCE_DIR")
	if reference == "" {
		return scratch, deriveCRDs(ours, scratch)
	}
	files, err := os.ReadDir(ours)
	if err != nil {
		return "", err
	}
	var members []string
	for _, file := range files {
		members = append(members, "crds/"+file.Name())
	}
	return Unpack(reference, scratch, members...)
}

// AllCRDs is like ServedCRDs, but with REFERENCE_DIR it has the CRDs of every released kind.
func AllCRDs(ours, scratch string) (string, error) {
	reference := os.Getenv("REFERENCE_DIR")
	if reference == "" {
		return ServedCRDs(ours, scratch)
	}
	return Unpack(reference, scratch)
}

// Unpack takes the named files out of the released package, or all of them, and returns the folder of its CRDs.
func Unpack(reference, scratch string, members ...string) (string, error) {
	arguments := []string{"-xzf", filepath.Join(reference, "released-package-v2.13.0.tar.gz"), "-C", scratch}
	output, err := exec.Command("tar", append(arguments, members...)...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("cannot unpack the released package: %w: %s", err, output)
	}
	return filepath.Join(scratch, "crds"), nil
}

// deriveCRDs copies our CRDs without the status fields that the released ones lack.
func deriveCRDs(ours, folder string) error {
	vendored, err := vendoredFieldsByKind()
	if err != nil {
		return err
	}
	files, err := os.ReadDir(ours)
	if err != nil {
		return err
	}
	for _, file := range files {
		manifest, err := os.ReadFile(filepath.Join(ours, file.Name()))
		if err != nil {
			return err
		}
		var crd extv1.CustomResourceDefinition
		if err := yaml.Unmarshal(manifest, &crd); err != nil {
			return err
		}
		status := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["status"].Properties
		delete(status, "lastHandledReconcileAt")
		maps.DeleteFunc(status["atProvider"].Properties, func(field string, _ extv1.JSONSchemaProps) bool {
			return !slices.Contains(vendored[crd.Spec.Names.Kind], field)
		})
		if manifest, err = yaml.Marshal(crd); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, file.Name()), manifest, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func vendoredFieldsByKind() (map[string][]string, error) {
	provider, err := config.NewProvider(upstream.Provider(), nil)
	if err != nil {
		return nil, err
	}
	fields := map[string][]string{}
	for _, r := range provider.Resources {
		fields[r.Kind] = []string{"id"}
		for argument := range r.TerraformResource.Schema {
			fields[r.Kind] = append(fields[r.Kind], name.NewFromSnake(argument).LowerCamelComputed)
		}
	}
	return fields, nil
}
