package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// An edit replaces text in the sample release.
type edit struct{ old, new string }

// Building a tree takes seconds, so each test makes all of its edits at once.
func TestEachBreakIsNamed(t *testing.T) {
	t.Parallel()
	cases := []struct {
		edit edit
		want string
	}{
		{edit{"func Register", "func register"}, "Go API ./apis.Register: removed"},
		{edit{"ID int", "ID string"}, "Go API ./apis.Stack.ID: changed from int to string"},
		{edit{`Flag("sync"`, `Flag("resync"`}, "flag --sync of provider: removed"},
		{edit{".Short('d')", ""}, "flag -d of provider: removed"},
		{edit{`Default("10m").Duration()`, `Default("600").Int()`}, "flag --poll of provider: changed from duration to int"},
		{edit{`Bool("preflight"`, `Bool("plan"`}, "flag --preflight of plugin doctor: removed"},
		{edit{`StringArray("filename", nil`, `String("filename", ""`}, "flag --filename of plugin doctor: changed from stringArray to string"},
		{edit{`.Envar("LEADER_ELECTION")`, ""}, "variable LEADER_ELECTION of provider: removed"},
		{edit{"API_URL", "ENDPOINT"}, "variable API_URL of provider: removed"},
		{edit{"demo:", "show:"}, "make target demo: removed"},
		{edit{"slug: {", "name: {"}, "stacks.example.org v1 slug: "},
		{edit{"type: integer", "type: string"}, "stacks.example.org v1 size: "},
		{edit{`Reason = "Unavailable"`, `Reason = "Down"`}, "condition reason Unavailable of Blocked: removed"},
		{edit{`"Resolved"`, `"Fine"`}, "condition reason Resolved: removed"},
		{edit{`"Paused"`, `"Asleep"`}, "condition reason Paused: removed"},
		{edit{`"Revoked", "A message."`, `"Dead", "Revoked"`}, "condition reason Revoked: removed"},
		{edit{`"Creating"`, `"Starting"`}, "condition reason Creating: removed"},
		{edit{`"Expired"`, `"Old"`}, "condition reason Expired: removed"},
		{edit{"xpv2.Deleting()", "xpv2.Available()"}, "condition reason Deleting: removed"},
		{edit{`"heals,`, `"mends,`}, "doctor key .stuck[].heals: removed"},
		{edit{"Examined int", "Examined string"}, "doctor key .examined: changed from integer to string"},
		{edit{`"stuck"`, `"stuck,omitempty"`}, "doctor key .stuck when empty: removed"},
	}
	var edits []edit
	for _, tc := range cases {
		edits = append(edits, tc.edit)
	}
	breaks, err := compare(buildTree(t), buildTree(t, edits...))
	must(t, err)
	for _, tc := range cases {
		if !slices.ContainsFunc(breaks, func(line string) bool { return strings.HasPrefix(line, tc.want) }) {
			t.Errorf("%q became %q: want %q", tc.edit.old, tc.edit.new, tc.want)
		}
	}
	if t.Failed() || len(breaks) != len(cases) {
		t.Errorf("want %d breaks, got %d:\n%s", len(cases), len(breaks), strings.Join(breaks, "\n"))
	}
}

func TestAdditionsAndRewritesBreakNothing(t *testing.T) {
	t.Parallel()
	breaks, err := compare(buildTree(t), buildTree(t,
		edit{"ID int", "ID, OrgID int"},
		edit{`Version = "v1"`, `Version = "v2"`},
		edit{`Default("10m")`, `Default("1h")`},
		edit{`println(os.Getenv("API_URL"))`, "_ = os.Args"},
		edit{"kingpin.Parse()", `kingpin.Flag("url", "").Envar("API_URL").String(); kingpin.Parse()`},
		edit{"demo:", "bench: ## Time it\ndemo:"},
		edit{"slug: {", "name: {type: string}\n            slug: {"},
		edit{"internal/controller", "internal/reconciler"},
		edit{"func Report(", "func report("},
		edit{`NotReady{Reason: "Creating"}`, "xpv2.Creating()"},
		edit{`_ = NotReady{"Revoked", "A message."}`, `const revoked = "Revoked"; notReady(revoked)`},
		edit{"Examined int", "Count int64"},
		edit{"heals,omitempty", "heals"},
	))
	must(t, err)
	if len(breaks) > 0 {
		t.Errorf("want no break, got:\n%s", strings.Join(breaks, "\n"))
	}
}

func TestReleaseWithNothingToCompareIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := bySurface(conditionReasons)(&tree{}, &tree{}); err == nil {
		t.Error("want an error for a release in which no reason was found")
	}
}

// buildTree writes the sample release with the edits, and builds its programs.
func buildTree(t *testing.T, edits ...edit) *tree {
	t.Helper()
	sample, err := os.ReadFile("testdata/release.txtar")
	must(t, err)
	text := string(sample)
	for _, e := range edits {
		if !strings.Contains(text, e.old) {
			t.Fatalf("the sample has no %q", e.old)
		}
		text = strings.ReplaceAll(text, e.old, e.new)
	}
	archive := txtar.Parse([]byte(text))
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join("../..", name))
		must(t, err)
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: data})
	}
	files, err := txtar.FS(archive)
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, files))
	if output, err := exec.Command("go", "-C", dir, "build", "-ldflags=-s -w", "-o", "bin/", "./cmd/...").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	loaded, err := loadTree(dir)
	must(t, err)
	return loaded
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
