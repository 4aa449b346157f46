package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var rootGroups = []string{"grafana.crossplane.io", "grafana.m.crossplane.io"}

func TestCRDsMarkExactlyTheForceNewArguments(t *testing.T) {
	patched, err := config.NewProvider(upstream.Provider(), patch.All())
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range patched.Resources {
		for _, root := range rootGroups {
			group := r.ShortGroup + "." + root
			t.Run(r.Kind+"."+group, func(t *testing.T) {
				got := markedPaths(forProvider(t, group, r.Kind))
				if diff := cmp.Diff(forceNewPaths(r.TerraformResource), got); diff != "" {
					t.Errorf("-ForceNew in the patched schema, +marked in the CRD:\n%s", diff)
				}
			})
		}
	}
}

// The version is ForceNew upstream, so it shows that the marks follow the patches.
func TestPluginVersionIsNotMarked(t *testing.T) {
	for _, root := range rootGroups {
		got := markedPaths(forProvider(t, "cloud."+root, "PluginInstallation"))
		if diff := cmp.Diff([]string{"slug", "stackSlug"}, got); diff != "" {
			t.Errorf("%s: -want +got:\n%s", root, diff)
		}
	}
}

func forceNewPaths(resource *schema.Resource) []string {
	var paths []string
	for snake, field := range resource.Schema {
		path := name.NewFromSnake(snake).LowerCamelComputed
		if field.Sensitive {
			path += "SecretRef"
		}
		if field.ForceNew && (field.Required || field.Optional) {
			paths = append(paths, path)
		}
		if block, ok := field.Elem.(*schema.Resource); ok {
			for _, nested := range forceNewPaths(block) {
				paths = append(paths, path+"."+nested)
			}
		}
	}
	slices.Sort(paths)
	return paths
}

func markedPaths(object extv1.JSONSchemaProps) []string {
	var paths []string
	for path, field := range object.Properties {
		if strings.Contains(field.Description, immutableMark) {
			paths = append(paths, path)
		}
		if field.Items != nil {
			field = *field.Items.Schema
		}
		for _, nested := range markedPaths(field) {
			paths = append(paths, path+"."+nested)
		}
	}
	slices.Sort(paths)
	return paths
}

func forProvider(t *testing.T, group, kind string) extv1.JSONSchemaProps {
	t.Helper()
	files, err := filepath.Glob(fmt.Sprintf("../../package/crds/%s_*.yaml", group))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var crd extv1.CustomResourceDefinition
		if err := yaml.Unmarshal(content, &crd); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		if crd.Spec.Names.Kind == kind {
			return crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties["forProvider"]
		}
	}
	t.Fatalf("package/crds has no %s.%s", kind, group)
	return extv1.JSONSchemaProps{}
}
