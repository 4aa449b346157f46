package crdgate

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"sigs.k8s.io/yaml"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fixture(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return string(content)
}

func setOf(t *testing.T, content []byte) Set {
	t.Helper()
	set := Set{}
	must(t, set.AddFile("crds.yaml", content))
	return set
}

func TestChanges(t *testing.T) {
	const specProperties = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties"
	var cases []struct {
		Name, Want string
		Patch      json.RawMessage
	}
	must(t, yaml.UnmarshalStrict([]byte(fixture(t, "cases.yaml")), &cases))
	base, err := yaml.YAMLToJSON([]byte(fixture(t, "base.yaml")))
	must(t, err)

	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			patch, err := jsonpatch.DecodePatch([]byte(strings.ReplaceAll(string(c.Patch), "@", specProperties)))
			must(t, err)
			revision, err := patch.Apply(base)
			must(t, err)
			breaks := Compare(setOf(t, base), setOf(t, revision))
			want := "kites.example.org " + c.Want
			if strings.HasPrefix(c.Want, "kind ") {
				want = "kites.example.org: " + c.Want
			}
			if got := strings.Join(breaks, "\n"); c.Want == "" && got != "" || c.Want != "" && !strings.Contains(got, want) {
				t.Errorf("got %q, want %q", got, c.Want)
			}
		})
	}
}
