package rebuild

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

func TestInspect(t *testing.T) {
	inspect := func(reference string) Package {
		t.Helper()
		found, err := Inspect(t.Context(), reference)
		must(t, err)
		return found
	}
	amd64, arm64 := newStandIn(t), newStandIn(t)
	arm64.architecture = "arm64"
	base, err := xpkg.Push(t.Context(), newTag(t).String(), arm64.image(t), amd64.image(t))
	must(t, err)
	theirs := inspect(base)
	if theirs.Kinds != nil || theirs.Rebuilt || theirs.Base != "" || len(theirs.CRDs) != len(ourCRDs(t))+1 {
		t.Errorf("Grafana's package has the kinds %v, the base %q and %d CRDs", theirs.Kinds, theirs.Base, len(theirs.CRDs))
	}

	inspectRebuilt := func(base string) Package {
		pushed, err := xpkg.Push(t.Context(), newTag(t).String(), rebuilt(t, request(t, base, "Stack,OrgMember")))
		must(t, err)
		return inspect(pushed)
	}
	want := Package{Kinds: []string{"OrgMember", "Stack"}, Rebuilt: true, Base: base, BaseDigest: theirs.Digest}
	if diff := cmp.Diff(want, inspectRebuilt(base), cmpopts.IgnoreFields(Package{}, "Digest", "CRDs")); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
	if fromFile := inspectRebuilt(inFile(t, amd64.image(t))); !fromFile.Rebuilt || fromFile.Base != "" {
		t.Errorf("a package that was rebuilt from a file has the base %q", fromFile.Base)
	}
	if ours := inspect(inRegistry(t, dropIn(t, "arm64"))); len(ours.Kinds) != 13 || ours.Rebuilt {
		t.Errorf("the drop-in package has the kinds %v", ours.Kinds)
	}
}

func TestInspectRefuses(t *testing.T) {
	with := func(manifests string) v1.Image { return standIn{manifests: manifests, architecture: "amd64"}.image(t) }
	sideBySide := strings.ReplaceAll(baseManifests(t), "grafana.", "grafanacloud.")
	for reference, want := range map[string]string{
		inRegistry(t, with(sideBySide)): "is not Grafana's provider",
		inRegistry(t, with("{")):        "as a Crossplane package",
		newTag(t).String():              "no such repository, tag or digest",
		inFile(t, dropIn(t, "amd64")):   "is not a registry reference",
	} {
		if _, err := Inspect(t.Context(), reference); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got the error %v, want one line with %q", err, want)
		}
	}
}
