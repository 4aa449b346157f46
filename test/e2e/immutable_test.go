package e2e

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestImmutablePluginFields(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		reason, field, from, to string
	}{
		"Slug":      {"Another plugin is another installation.", "slug", clock, "other-panel"},
		"StackSlug": {"So is the same plugin on another stack.", "stackSlug", homeStack, "other"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, f *fixture) {
				t.Log(tc.reason)
				f.Cloud.Publish("other-panel", newest)
				f.addForeignStack("other")
				refused := harness.Blocked("ImmutableField", "spec.forProvider."+tc.field+" is immutable: ", `"`+tc.from+`"`, `"`+tc.to+`"`, "Restore it")
				p := f.plugin(clock, nil)
				f.expectSteady(p, install)

				f.Edit(p, fields{tc.field: tc.to})
				f.Await(p, refused)
				f.Edit(p, fields{tc.field: tc.from})
				f.Converge(p)

				f.Edit(p, fields{tc.field: tc.to})
				f.Await(p, refused)
				f.Delete(p)
				f.ExpectWrites(uninstall)
				f.expectInstalled("")
			})
		})
	}
}

func TestImmutableStackRegion(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.expectSteady(s, createStack)

		f.Edit(s, fields{"regionSlug": "us"})
		f.Await(s, harness.Blocked("ImmutableField", "spec.forProvider.regionSlug is immutable: ", `"eu"`, `"us"`, "Restore it"))
		f.Delete(s)
		f.ExpectWrites(deleteStack)
	})
}
