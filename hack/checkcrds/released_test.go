package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	releasedArchive = "released-package-v2.13.0.tar.gz"
	ourCRDs         = "../../" + crdFolder
)

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %s (%v)", program, args, out, err)
	}
}

func unpackRelease(t *testing.T, referenceDir string) string {
	t.Helper()
	if referenceDir == "" {
		t.Skip("set REFERENCE_DIR to a folder with " + releasedArchive + " to check against the whole release")
	}
	folder := t.TempDir()
	run(t, "tar", "-xzf", filepath.Join(referenceDir, releasedArchive), "-C", folder)
	return folder
}

// copyOf returns a folder with the files that match any of the patterns.
func copyOf(t *testing.T, folder string, patterns ...string) string {
	t.Helper()
	target := t.TempDir()
	for _, pattern := range patterns {
		files, err := filepath.Glob(filepath.Join(folder, pattern))
		must(t, err)
		run(t, "cp", append(files, target)...)
	}
	return target
}

func filesIn(t *testing.T, folder string) []string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

func TestActionLaysOutTheReference(t *testing.T) {
	reference := os.Getenv("REFERENCE_DIR")
	release, laidOut := unpackRelease(t, reference), filepath.Join(t.TempDir(), "a reference")
	run(t, "../../.github/actions/reference-files/lay-out.sh", release, "v2.13.0", laidOut)

	run(t, "diff", "-r", release, unpackRelease(t, laidOut))
	if diff := cmp.Diff(filesIn(t, filepath.Join(reference, "crds")), filesIn(t, filepath.Join(laidOut, "crds"))); diff != "" {
		t.Errorf("crds: -want, +got:\n%s", diff)
	}
}

func TestUnservedKindsOfTheRelease(t *testing.T) {
	all := filepath.Join(unpackRelease(t, os.Getenv("REFERENCE_DIR")), "crds")
	withoutStack := copyOf(t, ourCRDs, "*")
	must(t, os.Remove(filepath.Join(withoutStack, "cloud.grafana.m.crossplane.io_stacks.yaml")))

	for count, base := range map[int]string{277: all, 38: copyOf(t, all, "cloud.grafana.*", "grafana.*")} {
		g := gate{base: base, revision: ourCRDs, unserved: parseUnserved(unservedFile)}
		said := expect(t, g, "")
		for _, want := range []string{fmt.Sprintf("not compared (%d)", count-releasedCRDCount), "Stack.cloud.grafana.o.crossplane.io", "CRDs compared: 27."} {
			if !strings.Contains(said, want) {
				t.Errorf("against %d CRDs, the gate did not say %q:\n%s", count, want, said)
			}
		}
		g.revision = withoutStack
		expect(t, g, "stacks.cloud.grafana.m.crossplane.io: kind Stack removed")
	}
}
