package main

import (
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const (
	// asToolVariable makes the test binary run as the xpkg command, or as the plugin under that name.
	asToolVariable = "RUN_AS_XPKG"

	bothPlatforms = "PLATFORMS=linux/amd64 linux/arm64"
	rebuiltAMD64  = "dist/provider-grafana-rebuilt-linux-amd64.xpkg"
)

func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "kubectl-grafana_cloud" {
		os.Exit(cli.Main())
	}
	if os.Getenv(asToolVariable) != "" {
		main()
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A checkout has the real make targets, and stand-ins for what compiles. It is the home folder too.
type checkout struct {
	t    *testing.T
	root string
}

func newCheckout(t *testing.T) checkout {
	t.Helper()
	c := checkout{t: t, root: t.TempDir()}
	for link, target := range map[string]string{
		"Makefile": "../../Makefile", "package": "../../package", "hack/make": "../make", "hack/rebuild.sh": "../rebuild.sh",
		"hack/package.sh": "testdata/package.sh", "tools/go": "testdata/go",
	} {
		absolute, err := filepath.Abs(target)
		must(t, err)
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(c.root, link)), 0o700))
		must(t, os.Symlink(absolute, filepath.Join(c.root, link)))
	}
	return c
}

// make runs make. An empty failure means that it must succeed.
func (c checkout) make(failure string, args ...string) {
	c.t.Helper()
	tool, err := os.Executable()
	must(c.t, err)
	command := exec.Command("make", append(args, "VERSION=v1.2.3")...)
	command.Dir = c.root
	command.Env = []string{"PATH=" + filepath.Join(c.root, "tools") + ":" + os.Getenv("PATH"), "HOME=" + c.root, "XPKG=" + tool, asToolVariable + "=1"}
	out, err := command.CombinedOutput()
	if (err == nil) != (failure == "") || !strings.Contains(string(out), failure) {
		c.t.Fatalf("make %q: got %v, want the failure %q:\n%s", args, err, failure, out)
	}
}

func (c checkout) expectFiles(pattern string, want int) {
	c.t.Helper()
	files, err := filepath.Glob(filepath.Join(c.root, pattern))
	must(c.t, err)
	if len(files) != want {
		c.t.Errorf("got %q, want %d files", files, want)
	}
}

func baseImage(t *testing.T, architecture string) v1.Image {
	t.Helper()
	crds, err := filepath.Glob("../../package/crds/grafana.*")
	must(t, err)
	image, err := xpkg.Package{Binary: "main.go", Architecture: architecture, Manifests: append(crds, "testdata/base.yaml")}.Build()
	must(t, err)
	return image
}

// registryWithBase returns a registry's host, and the argument that names a base for both platforms in it.
func registryWithBase(t *testing.T) (host, baseArgument string) {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	host = strings.TrimPrefix(server.URL, "http://")
	base, err := xpkg.Push(t.Context(), host+"/base:v1", baseImage(t, "amd64"), baseImage(t, "arm64"))
	must(t, err)
	return host, "BASE=" + base
}

func TestUsersTextIsNeverRun(t *testing.T) {
	const file = "it's \"a\" $HOME $(shell touch ran) `touch ran`; #.xpkg"
	c := newCheckout(t)
	host, _ := registryWithBase(t)
	must(t, xpkg.WriteFile(filepath.Join(c.root, file), baseImage(t, "amd64")))

	c.make("", "rebuild", "BASE="+file, "KINDS=orgmember, AccessPolicy")
	c.expectFiles(rebuiltAMD64, 1)
	c.make("", "push", "REGISTRY="+host+"/org", "BASE=~/"+file, "KINDS=OrgMember")
	c.make("is not a kind", "rebuild", "BASE="+file, "KINDS="+file)
	c.expectFiles("ran", 0)
}

func TestFailedRebuildLeavesNoPackage(t *testing.T) {
	_, base := registryWithBase(t)
	for failure, args := range map[string][]string{
		"does not exist":           {"BASE=mistyped.xpkg"},
		"has linux/s390x, but":     {"PLATFORMS=linux/amd64 linux/arm64 linux/s390x"},
		"not linux/<architecture>": {"PLATFORMS=linux/amd64 linux/arm64 darwin/arm64"},
		"Error":                    {"UNCOMPILABLE=arm64"},
	} {
		t.Run(failure, func(t *testing.T) {
			c, working := newCheckout(t), []string{"rebuild", base, bothPlatforms, "KINDS=OrgMember"}
			c.make("", working...)
			c.expectFiles("dist/*", 2)
			c.make(failure, append(working, args...)...)
			c.expectFiles("dist/*", 0)
		})
	}
}

func TestRefusedBaseIsKeptEvenInDist(t *testing.T) {
	c := newCheckout(t)
	_, base := registryWithBase(t)
	c.make("", "rebuild", base, "KINDS=OrgMember")
	c.make("already rebuilt", "rebuild", "BASE=~/"+rebuiltAMD64)
	c.expectFiles(rebuiltAMD64, 1)
}

func TestPush(t *testing.T) {
	c := newCheckout(t)
	host, base := registryWithBase(t)
	target, err := name.NewRegistry(host)
	must(t, err)
	expectRepositories := func(want int, withRebuilt bool) {
		t.Helper()
		got, err := remote.Catalog(t.Context(), target)
		must(t, err)
		if len(got) != want || slices.Contains(got, "org/provider-grafana-rebuilt") != withRebuilt {
			t.Fatalf("the registry holds %v", got)
		}
	}
	push := []string{"push", "REGISTRY=" + host + "/org", bothPlatforms}

	c.make("is not a kind", append(push, base, "KINDS=Folder")...)
	expectRepositories(1, false)
	c.make("", push...)
	expectRepositories(4, false)
	c.make("", append(push, base, "KINDS=OrgMember")...)
	expectRepositories(5, true)
	pushed, err := xpkg.Find(t.Context(), host+"/org/provider-grafana-rebuilt:v1.2.3")
	must(t, err)
	for _, architecture := range []string{"amd64", "arm64"} {
		_, err := pushed.Open(architecture)
		must(t, err)
	}
}
