package rebuild

import (
	"os"
	"testing"

	"github.com/Masterminds/semver/v3"
	pkgmetav1 "github.com/crossplane/crossplane/apis/v2/pkg/meta/v1"
	"sigs.k8s.io/yaml"
)

func constraintIn(t *testing.T, text []byte) string {
	t.Helper()
	var metadata struct {
		Spec pkgmetav1.MetaSpec `json:"spec"`
	}
	must(t, yaml.Unmarshal(text, &metadata))
	if metadata.Spec.Crossplane == nil {
		t.Fatalf("Crossplane's version is not constrained in:\n%s", text)
	}
	return metadata.Spec.Crossplane.Version
}

func TestOurPackagesHaveTheSameConstraint(t *testing.T) {
	for _, path := range []string{"../../package/crossplane.yaml", "../../cmd/function/package/crossplane.yaml"} {
		text, err := os.ReadFile(path)
		must(t, err)
		if got := constraintIn(t, text); got != crossplaneVersions {
			t.Errorf("%s has %q, want %q", path, got, crossplaneVersions)
		}
	}
}

// Crossplane checks its version with the same two calls as this test.
func TestCrossplaneVersions(t *testing.T) {
	cases := map[string]struct {
		base  string
		admit map[string]bool
	}{
		"OursAlone":    {"", map[string]bool{"v1.20.0": false, "v1.20.1-up.1": false, "v2.0.0-rc.1": true, "v2.0.2-up.1": true, "v2.4.3": true, "v3.0.0-rc.1": false}},
		"Wider":        {">=v1.14.0-0", map[string]bool{"v1.20.0": false, "v2.0.2-up.1": true, "v3.0.0": false}},
		"Narrower":     {">= 2.1.0, < 4", map[string]bool{"v2.0.2": false, "v2.1.0": true, "v2.2.0-up.1": true, "v3.0.0": false}},
		"Alternatives": {"~1.20 || 2.2 - 2.3 || ^3", map[string]bool{"v1.20.0": false, "v2.1.0": false, "v2.3.0": true, "v2.4.0": false, "v3.0.0": false}},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			base, err := splitDocuments([]byte(baseMetadata + "  crossplane: {version: '" + c.base + "'}\n"))
			must(t, err)
			edited, err := withRebuiltMetadata(base)
			must(t, err)
			constraint, err := semver.NewConstraint(constraintIn(t, edited[0].text))
			must(t, err)
			for version, want := range c.admit {
				if got := constraint.Check(semver.MustParse(version)); got != want {
					t.Errorf("%s admits %s: got %t, want %t", constraint, version, got, want)
				}
			}
		})
	}
}
