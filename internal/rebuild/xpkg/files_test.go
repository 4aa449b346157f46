package xpkg

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func TestFindExplainsWhatIsNoPackage(t *testing.T) {
	// The context is cancelled, so that no mistake here can reach a registry.
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	t.Setenv("HOME", t.TempDir())
	for location, want := range map[string]string{
		"base.xpkg":            "the file base.xpkg does not exist",
		"downloads/base":       "the file downloads/base does not exist",
		"org/provider:v1":      "the file org/provider:v1 does not exist",
		"v2.13/base":           "the file v2.13/base does not exist",
		"v2.13/base:copy.xpkg": "the file v2.13/base:copy.xpkg does not exist",
		"../base:v1":           "the file ../base:v1 does not exist",
		"~/base.xpkg":          "the file " + os.Getenv("HOME") + "/base.xpkg does not exist",
		"build.go":             "cannot read build.go as an .xpkg file",
		".":                    "is a directory",
	} {
		if _, err := Find(ctx, location); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want %q", location, err, want)
		}
	}
}

func TestManifestsOfAnImageThatIsNoPackage(t *testing.T) {
	if _, err := Manifests(empty.Image); err == nil || !strings.Contains(err.Error(), "no package.yaml") {
		t.Errorf("got the error %v", err)
	}
}

func TestFailedWriteLeavesNothing(t *testing.T) {
	source := filepath.Join(t.TempDir(), "source.xpkg")
	must(t, WriteFile(source, build(t, "amd64", time.Now())))
	image, err := tarball.ImageFromPath(source, nil)
	must(t, err)
	// The layers are read only when they are written.
	must(t, os.Remove(source))

	folder := t.TempDir()
	failure := WriteFile(filepath.Join(folder, "copy.xpkg"), image)
	left, err := os.ReadDir(folder)
	must(t, err)
	if failure == nil || len(left) > 0 {
		t.Errorf("got the error %v, and the files %v", failure, left)
	}
}
