package main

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

func folderWith(t *testing.T, content string) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "crds.yaml"), []byte(content), 0o600))
	return folder
}

// expect runs the gate, and returns what it said. An empty failure means that it must pass.
func expect(t *testing.T, g gate, failure string) string {
	t.Helper()
	var said strings.Builder
	g.say = func(line string) { said.WriteString(line) }
	err := g.run()
	if (err == nil) != (failure == "") || err != nil && !strings.Contains(err.Error(), failure) {
		t.Errorf("got error %v, want %q", err, failure)
	}
	return said.String()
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
			g := gate{base: folderWith(t, string(base)), revision: folderWith(t, string(revision))}
			switch {
			case c.Want == "":
				expect(t, g, "")
			case strings.HasPrefix(c.Want, "kind "):
				expect(t, g, "kites.example.org: "+c.Want)
			default:
				expect(t, g, "kites.example.org "+c.Want)
			}
		})
	}
}
