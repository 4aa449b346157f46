package diffs

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

func TestExplain(t *testing.T) {
	explainer, err := NewExplainer(patch.All())
	if err != nil {
		t.Fatal(err)
	}
	stored := &terraform.InstanceState{ID: "shop:clock", Attributes: map[string]string{"stack_slug": "shop", "slug": "clock", "version": "1.0.0"}}
	standing := Changes{"slug": {Old: "clock", New: "glc_pasted"}, "token": {Old: "a", New: "b", Sensitive: true}}
	got, err := explainer.Explain(t.Context(), upstream.PluginInstallation, stored, map[string]any{"stack_slug": "Shop", "slug": "glc_pasted"}, standing)
	want := []Difference{
		{"slug", "clock", masked, ""},
		{"stack_slug", "shop", "Shop", "identifier-spelling"},
		{"token", masked, masked, ""},
		{"version", "1.0.0", "latest", "floating-version"},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error: %v, -want, +got:\n%s", err, diff)
	}
}

func TestADifferenceThatNoPatchSuppressesIsUnstated(t *testing.T) {
	explainer, err := NewExplainer(patch.All())
	if err != nil {
		t.Fatal(err)
	}
	stored := &terraform.InstanceState{ID: "shop:clock", Attributes: map[string]string{"stack_slug": "shop", "slug": "clock", "version": "2.0.0"}}
	got, err := explainer.Explain(t.Context(), upstream.PluginInstallation, stored, map[string]any{"stack_slug": "shop", "slug": "clock", "version": "1.0.0"}, nil)
	if diff := cmp.Diff([]Difference{{"version", "2.0.0", "1.0.0", "unstated"}}, got); diff != "" || err != nil {
		t.Errorf("error: %v, -want, +got:\n%s", err, diff)
	}
}
