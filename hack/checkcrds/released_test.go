package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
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

func TestActionLaysOutTheReference(t *testing.T) {
	reference := os.Getenv("REFERENCE_DIR")
	release, laidOut := unpackRelease(t, reference), filepath.Join(t.TempDir(), "a reference")
	run(t, "../../.github/actions/reference-files/lay-out.sh", release, "v2.13.0", laidOut)

	run(t, "diff", "-r", release, unpackRelease(t, laidOut))
}

func TestUnservedKindsOfTheRelease(t *testing.T) {
	all := filepath.Join(unpackRelease(t, os.Getenv("REFERENCE_DIR")), "crds")
	withoutStack := copyOf(t, ourCRDs, "*")
	must(t, os.Remove(filepath.Join(withoutStack, "cloud.grafana.m.crossplane.io_stacks.yaml")))

	g := gate{base: all, revision: ourCRDs, unserved: parseUnserved(unservedFile)}
	said := expect(t, g, "")
	for _, want := range []string{"not compared (246)", "Stack.cloud.grafana.o.crossplane.io", "CRDs compared: 31."} {
		if !strings.Contains(said, want) {
			t.Errorf("the gate did not say %q:\n%s", want, said)
		}
	}
	g.revision = withoutStack
	expect(t, g, "stacks.cloud.grafana.m.crossplane.io: kind Stack removed")
}
