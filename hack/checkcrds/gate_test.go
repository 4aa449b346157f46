package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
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

func kitesAndBalls(t *testing.T) (kites, both string) {
	t.Helper()
	content, err := os.ReadFile("../../internal/rebuild/crdgate/testdata/base.yaml")
	must(t, err)
	kites = string(content)
	return kites, kites + "---\n" + strings.NewReplacer("kite", "ball", "Kite", "Ball").Replace(kites)
}

func git(t *testing.T, r repository, args ...string) {
	t.Helper()
	_, err := r.git(append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"}, args...)...)
	must(t, err)
}

func commitCRDs(t *testing.T, r repository, content string) {
	t.Helper()
	folder := filepath.Join(string(r), crdFolder)
	must(t, os.MkdirAll(folder, 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "crds.yaml"), []byte(content), 0o600))
	git(t, r, "add", crdFolder)
	git(t, r, "commit", "--allow-empty", "-m", "Change the CRDs")
}

func newRepository(t *testing.T) repository {
	t.Helper()
	r := repository(t.TempDir())
	git(t, r, "init", "-b", "main")
	git(t, r, "commit", "--allow-empty", "-m", "Start")
	return r
}

func TestFolders(t *testing.T) {
	kites, both := kitesAndBalls(t)
	for name, c := range map[string]struct{ base, unserved, failure string }{
		"BOM and CRLF":           {base: "\ufeff" + strings.ReplaceAll(both+"---\n", "\n", "\r\n"), failure: "kind Ball removed"},
		"list":                   {base: "kind: List\nitems:\n- " + strings.ReplaceAll(kites, "\n", "\n  ")},
		"empty file":             {failure: "holds no CRDs"},
		"another kind":           {base: "kind: Pod", failure: "not a v1 CustomResourceDefinition"},
		"duplicate":              {base: kites + "---\n" + kites, failure: "defined twice"},
		"unserved kind":          {base: both, unserved: "# Kite.*\nBall.*\r\n"},
		"same kind, other group": {base: both, unserved: "Ball.example.com", failure: "kind Ball removed"},
		"served and yet named":   {base: kites, unserved: "*.example.org", failure: "serves Kite"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, gate{base: folderWith(t, c.base), revision: folderWith(t, kites), unserved: parseUnserved(c.unserved)}, c.failure)
		})
	}
}

func TestMissingBases(t *testing.T) {
	kites, _ := kitesAndBalls(t)
	r, revision := newRepository(t), folderWith(t, kites)
	commitCRDs(t, r, kites)

	said := expect(t, gate{repository: r, revision: revision}, "")
	if !strings.Contains(said, "REFERENCE_DIR is not set") || !strings.Contains(said, "has no package/crds") {
		t.Errorf("the skips are not announced: %q", said)
	}
	expect(t, gate{repository: r, revision: revision, base: t.TempDir()}, "holds no CRDs")
	expect(t, gate{repository: r, revision: revision, base: "mistyped"}, "neither a folder nor a commit")
	expect(t, gate{repository: r, revision: revision, base: "HEAD^"}, "has no package/crds")
	expect(t, gate{repository: r, revision: "mistyped"}, "cannot read the folder mistyped")
	expect(t, gate{repository: r, revision: revision, referenceDir: t.TempDir()}, "REFERENCE_DIR is set")

	shallow := t.TempDir()
	git(t, r, "clone", "--depth=1", "file://"+string(r), shallow)
	expect(t, gate{repository: repository(shallow), revision: revision}, "cannot find the previous commit")
}

func TestPreviousCommit(t *testing.T) {
	kites, both := kitesAndBalls(t)
	r := newRepository(t)
	g := gate{repository: r, revision: folderWith(t, kites), unserved: unservedKinds{"Ball.*"}}
	commitCRDs(t, r, both)

	git(t, r, "switch", "-c", "topic")
	commitCRDs(t, r, kites)
	commitCRDs(t, r, kites)
	expect(t, g, "kind Ball removed") // Only the merge base has it.

	git(t, r, "switch", "main")
	commitCRDs(t, r, kites)
	expect(t, g, "kind Ball removed") // At main's tip, the parent has it.

	git(t, r, "branch", "-m", "trunk")
	expect(t, g, "kind Ball removed")

	commitCRDs(t, r, kites)
	expect(t, g, "")
	g.base = "HEAD~2"
	expect(t, g, "kind Ball removed")
}
