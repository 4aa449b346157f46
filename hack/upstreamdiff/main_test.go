package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

func TestVendoredSchemaEqualsItsReference(t *testing.T) {
	folder := os.Getenv("REFERENCE_DIR")
	if folder == "" {
		t.Skip("REFERENCE_DIR is not set")
	}
	differences, err := compareFile(filepath.Join(folder, "terraform-schema-"+upstream.Version+".json"))
	// The reference may hold only the resources of grafana.com. The released CRDs vouch for the two others.
	differences = slices.DeleteFunc(differences, func(line string) bool {
		return strings.HasPrefix(line, "removed  "+upstream.InstanceRotatingToken+" ") || strings.HasPrefix(line, "removed  "+upstream.MonitoringInstallation+" ")
	})
	if err != nil || len(differences) > 0 {
		t.Errorf("error: %v, differences:\n%s", err, strings.Join(differences, "\n"))
	}
}

func TestDifferencesNameTheirPatches(t *testing.T) {
	resources, err := readSchema(strings.NewReader("\ufeff" + `{"format_version": "1.0", "provider_schemas": {"x/grafana/grafana": {"resource_schemas": {
		"grafana_cloud_plugin_installation": {"block": {"attributes": {
			"id": {"type": "string", "computed": true},
			"slug": {"type": "string", "required": true},
			"version": {"type": "string", "required": true},
			"stack_id": {"type": "number", "computed": true},
			"tags": {"type": ["set", "string"], "optional": true}
		}}}}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	got := compare(resources)
	for _, want := range []string{
		"added    grafana_cloud_plugin_installation.tags: set of string, optional",
		"added    grafana_cloud_plugin_installation.stack_id: number, computed (patches: identifier-alias)",
		"removed  grafana_cloud_plugin_installation.stack_slug: string, required (patches: identifier-spelling, identifier-alias)",
		"changed  grafana_cloud_plugin_installation.version: from string, optional to string, required (patches: floating-version, version-spelling, update-in-place)",
		"removed  grafana_cloud_org_member (patches: identifier-spelling, identifier-alias, name-spacing, role-spelling)",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("the differences lack %q:\n%s", want, strings.Join(got, "\n"))
		}
	}
	if text := strings.Join(got, "\n"); strings.Contains(text, "installation.slug") || strings.Contains(text, "installation.id") {
		t.Errorf("an unchanged field is listed:\n%s", text)
	}
	if _, err := readSchema(strings.NewReader(`{"format_version": "1.0"}`)); err == nil {
		t.Error("a file without the provider was accepted")
	}
}
