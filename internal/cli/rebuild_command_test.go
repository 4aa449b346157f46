package cli

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// A workshop is a registry with base:v1 and ours:v1 for two platforms, and an empty working folder.
// The registry refuses every login under private/, and has lost the blobs of lossy/.
type workshop struct {
	t            *testing.T
	host, inputs string
	crds         []string
	pushes       atomic.Int32
}

func (w *workshop) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func newWorkshop(t *testing.T) *workshop {
	w := &workshop{t: t, inputs: t.TempDir()}
	for _, pattern := range []string{"grafana.*", "*_orgmembers.yaml"} {
		absolute, err := filepath.Abs("../../package/crds/" + pattern)
		w.check(err)
		files, err := filepath.Glob(absolute)
		w.check(err)
		w.crds = append(w.crds, files...)
	}
	lost, err := w.image("provider-grafana", "arm64", "v2").Layers()
	w.check(err)
	lostDigest, err := lost[0].Digest()
	w.check(err)
	store := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/v2/private/"):
			http.Error(reply, "<html>\nLog in\n</html>", http.StatusUnauthorized)
		case r.Method == http.MethodGet && r.URL.Path == "/v2/lossy/base/blobs/"+lostDigest.String():
			http.NotFound(reply, r)
		default:
			if r.Method == http.MethodPut {
				w.pushes.Add(1)
			}
			store.ServeHTTP(reply, r)
		}
	}))
	t.Cleanup(server.Close)
	w.host = strings.TrimPrefix(server.URL, "http://")
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	for repository, name := range map[string]string{"base": "provider-grafana", "lossy/base": "provider-grafana", "ours": "provider-grafana-cloud"} {
		_, err := xpkg.Push(t.Context(), w.host+"/"+repository+":v1", w.image(name, "arm64", "v2"), w.image(name, "amd64", "v2"))
		w.check(err)
	}
	w.pushes.Store(0)
	t.Chdir(t.TempDir())
	return w
}

func (w *workshop) image(name, architecture, release string) v1.Image {
	binary, metadata := filepath.Join(w.inputs, "provider"), filepath.Join(w.inputs, "crossplane.yaml")
	w.check(os.WriteFile(binary, []byte(name+" for "+architecture), 0o600))
	w.check(os.WriteFile(metadata, []byte("{apiVersion: meta.pkg.crossplane.io/v1, kind: Provider, metadata: {name: "+name+"}, spec: {capabilities: [SafeStart]}}"), 0o600))
	image, err := xpkg.Package{Binary: binary, Architecture: architecture, Version: release, Manifests: append([]string{metadata}, w.crds...)}.Build()
	w.check(err)
	return image
}

func (w *workshop) file(name, architecture, release string) string {
	path := filepath.Join(w.inputs, name+architecture+release+".xpkg")
	w.check(xpkg.WriteFile(path, w.image(name, architecture, release)))
	return path
}

// rebuild takes a command line, in which HOST stands for the registry.
func (w *workshop) rebuild(line string) (out, errOut string, status int) {
	streams, _, stdout, stderr := genericiooptions.NewTestIOStreams()
	status = run(w.t.Context(), strings.Fields("rebuild "+strings.ReplaceAll(line, "HOST", w.host)), streams)
	return stdout.String(), stderr.String(), status
}

func (w *workshop) built(line string) []string {
	w.t.Helper()
	out, errOut, status := w.rebuild(line)
	if status != 0 || errOut != "" {
		w.t.Fatalf("%s: exit status %d: %s", line, status, errOut)
	}
	return strings.Fields(out)
}

func TestRebuildWritesAndPushes(t *testing.T) {
	w := newWorkshop(t)
	const start = "HOST/base:v1 --kinds orgmember "
	version.Controllers = w.host + "/ours:v1"
	t.Cleanup(func() { version.Controllers = "" })

	files := w.built(start + "-o new.xpkg")
	if !slices.Equal(files, []string{"new-linux-amd64.xpkg", "new-linux-arm64.xpkg"}) {
		t.Fatalf("got the files %q", files)
	}
	var images []v1.Image
	for i, architecture := range []string{"amd64", "arm64"} {
		written, err := xpkg.Find(t.Context(), files[i])
		w.check(err)
		source, err := written.Open(architecture)
		w.check(err)
		program, err := xpkg.File(source.Image, "/opt/provider-grafana-cloud/provider")
		w.check(err)
		if string(program) != "provider-grafana-cloud for "+architecture {
			t.Errorf("%s has the program %q", files[i], program)
		}
		images = append(images, source.Image)
	}

	amd64, arm64 := " --controllers "+w.file("provider-grafana-cloud", "amd64", "v2"), " --controllers "+w.file("provider-grafana-cloud", "arm64", "v2")
	want, err := os.ReadFile(files[1])
	w.check(err)
	for _, onlyARM := range []string{"--platforms linux/arm64", arm64} {
		printed := w.built(start + "-o one.xpkg " + onlyARM)
		got, err := os.ReadFile("one.xpkg")
		w.check(err)
		if !slices.Equal(printed, []string{"one.xpkg"}) || !slices.Equal(got, want) {
			t.Errorf("%s printed %q, or gave other bytes", onlyARM, printed)
		}
	}

	fromFiles, err := xpkg.Push(t.Context(), w.host+"/new:files", images...)
	w.check(err)
	if pushed := w.built(start + "--push HOST/new:v1" + arm64 + amd64); !slices.Equal(pushed, []string{fromFiles}) {
		t.Errorf("the push printed %q, and the files are %s", pushed, fromFiles)
	}
}

func TestRebuildRefusesInOneLineAndWritesNothing(t *testing.T) {
	w := newWorkshop(t)
	const (
		ours   = " --kinds OrgMember --controllers HOST/ours:v1"
		toFile = " -o new.xpkg"
		others = "HOST/base:v1 --kinds OrgMember --push HOST/new:v1 --controllers "
	)
	base, arm64 := w.file("provider-grafana", "amd64", "v2"), w.file("provider-grafana-cloud", "arm64", "v2")
	for line, want := range map[string]string{
		ours + toFile:           "give one BASE",
		"HOST/base:v1" + toFile: "give --kinds",
		"HOST/base:v1" + ours:   "either -o FILE or --push REF",
		"HOST/base:v1 --push HOST/new:v1" + ours + toFile:                                    "either -o FILE or --push REF",
		"HOST/base:v1 --kinds OrgMember" + toFile:                                            "no default for --controllers",
		"HOST/base:v9" + ours + toFile:                                                       "no such repository, tag or digest",
		"HOST/private/base:v1" + ours + toFile:                                               "refused access (HTTP 401)",
		"HOST/lossy/base:v1" + ours + toFile:                                                 "cannot write new-linux-arm64.xpkg",
		"HOST/ours:v1" + ours + toFile:                                                       "it is our drop-in package",
		"HOST/base:v1" + ours + toFile + " --kinds Folder":                                   `--kinds: "Folder" is not a kind`,
		"HOST/base:v1 --platforms linux/s390x" + ours + toFile:                               "--platforms has linux/s390x, but the base has",
		"HOST/base:v1 --platforms darwin/arm64" + ours + toFile:                              "not linux/<architecture>",
		"HOST/base:v1 --push HOST/private/new:v1" + ours:                                     "refused access (HTTP 401)",
		"HOST/base:v1 --push HOST/new" + ours:                                                "not of the form host/path:tag",
		"HOST/base:v1 --push HOST/base:v1" + ours:                                            "--push would replace",
		base + " -o " + base + ours:                                                          "-o would replace",
		base + " -o ." + ours:                                                                "is not a regular file",
		base + " -o absent/new.xpkg" + ours:                                                  "cannot write absent/new.xpkg",
		base + toFile + " --kinds OrgMember --controllers " + arm64:                          "no platform in common",
		others + "HOST/base:v1":                                                              "not our drop-in package",
		others + "absent.xpkg":                                                               "--controllers: the file absent.xpkg does not exist",
		others + "HOST/ours:v1 --controllers " + arm64:                                       "two packages for linux/arm64",
		others + w.file("provider-grafana-cloud-side-by-side", "amd64", "v2"):                "not our drop-in package",
		others + arm64 + " --controllers " + w.file("provider-grafana-cloud", "amd64", "v3"): "mixes the versions v3 and v2",
	} {
		out, errOut, status := w.rebuild(line)
		if status != 2 || out != "" || !strings.Contains(errOut, want) || strings.Count(errOut, "\n") != 1 || strings.Contains(errOut, `\u000a`) {
			t.Errorf("%s: exit status %d, want 2 and one line with %q:\n%s%s", line, status, want, out, errOut)
		}
		if left, err := os.ReadDir("."); len(left) > 0 || err != nil || w.pushes.Load() > 0 {
			t.Fatalf("%s: left the files %v and made %d uploads (%v)", line, left, w.pushes.Load(), err)
		}
	}
}
