package e2e

import "testing"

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
				f.cloud.Publish("other-panel", newest)
				f.addForeignStack("other")
				refused := blocked("ImmutableField", "spec.forProvider."+tc.field+" is immutable: ", `"`+tc.from+`"`, `"`+tc.to+`"`, "Restore it")
				p := f.plugin(clock, nil)
				f.expectSteady(p, install)

				f.edit(p, fields{tc.field: tc.to})
				f.await(p, refused)
				f.edit(p, fields{tc.field: tc.from})
				f.converge(p)

				f.edit(p, fields{tc.field: tc.to})
				f.await(p, refused)
				f.delete(p)
				f.expectWrites(uninstall)
				f.expectInstalled("")
			})
		})
	}
}

func TestImmutableStackRegion(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.expectSteady(s, createStack)

		f.edit(s, fields{"regionSlug": "us"})
		f.await(s, blocked("ImmutableField", "spec.forProvider.regionSlug is immutable: ", `"eu"`, `"us"`, "Restore it"))
		f.delete(s)
		f.expectWrites(deleteStack)
	})
}
