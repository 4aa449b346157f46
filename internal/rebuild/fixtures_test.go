package rebuild

import (
	"archive/tar"
	"bytes"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const (
	crdFolder = "../../package/crds"
	markKey   = "io.crossplane.xpkg"

	baseMetadata = `apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-grafana
spec:
  capabilities: [SafeStart]
  fieldOfTheFuture: kept
`
	// otherDocuments has a CRD that shares only its kind's name with one of ours.
	otherDocuments = `# A comment, which stays.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: stacks.cloud.grafana.o.crossplane.io}
spec:
  group: cloud.grafana.o.crossplane.io
  names: {kind: Stack, plural: stacks}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: validation}
`
	// baseComment starts each CRD of the base's that we have too.
	baseComment = "# The base's.\n"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// dropIn returns our drop-in package, with a stand-in for its binary.
func dropIn(t *testing.T, architecture string) v1.Image {
	t.Helper()
	crds, err := filepath.Glob(filepath.Join(crdFolder, "*.yaml"))
	must(t, err)
	binary := filepath.Join(t.TempDir(), "any-name")
	must(t, os.WriteFile(binary, []byte("ours"), 0o600))
	image, err := xpkg.Package{Binary: binary, Architecture: architecture, Version: "v1.2.3", Manifests: append(crds, "../../package/crossplane.yaml")}.Build()
	must(t, err)
	return image
}

func ourCRDs(t *testing.T) documents {
	t.Helper()
	ours, err := controllersIn(xpkg.Source{Image: dropIn(t, "amd64")})
	must(t, err)
	return ours.crds
}

// baseManifests returns a package.yaml that every kind can be taken over from.
func baseManifests(t *testing.T) string {
	t.Helper()
	manifests := baseMetadata + separator + otherDocuments
	for _, d := range ourCRDs(t) {
		manifests += separator + baseComment + string(d.text)
	}
	return manifests
}

// A standIn describes an image that is shaped like the released one.
type standIn struct {
	manifests           string
	architecture        string
	oci                 bool
	annotated, labelled bool
	editConfig          func(*v1.Config)
}

func newStandIn(t *testing.T) standIn {
	t.Helper()
	return standIn{manifests: baseManifests(t), architecture: "amd64", labelled: true}
}

func (s standIn) image(t *testing.T) v1.Image {
	t.Helper()
	image, layerType := empty.Image, types.DockerLayer
	if s.oci {
		image, layerType = mutate.ConfigMediaType(mutate.MediaType(image, types.OCIManifestSchema1), types.OCIConfigJSON), types.OCILayer
	}
	config := v1.Config{
		Entrypoint: []string{"provider"}, Cmd: []string{"--debug"}, Env: []string{"PATH=/usr/local/bin"}, WorkingDir: "/home/nonroot",
		User: "65532", Labels: map[string]string{"org.opencontainers.image.version": "v2.13.0", baseNameLabel: "distroless"},
	}
	type content struct{ path, text, mark string }
	contents := []content{{"usr/local/bin/provider", s.architecture, ""}, {"package.yaml", s.manifests, "base"}, {".up/examples.yaml", "", "upbound"}}
	if s.annotated || s.labelled {
		// The marked layer counts, even if a later one covers its file.
		contents = append(contents, content{"package.yaml", "kind: Decoy", ""})
	}
	for _, c := range contents {
		addition := mutate.Addendum{Layer: layerWith(t, c.path, c.text, layerType)}
		digest, err := addition.Layer.Digest()
		must(t, err)
		if s.annotated && c.mark != "" {
			addition.Annotations = map[string]string{markKey: c.mark}
		}
		if s.labelled && c.mark != "" {
			config.Labels[markKey+":"+digest.String()] = c.mark
		}
		image, err = mutate.Append(image, addition)
		must(t, err)
	}
	if s.editConfig != nil {
		s.editConfig(&config)
	}
	configFile := configOf(t, image)
	configFile.OS, configFile.Architecture, configFile.Config = "linux", s.architecture, config
	image, err := mutate.ConfigFile(image, configFile)
	must(t, err)
	return image
}

// layerWith compresses harder than the default, so that compressing again would change the digest.
func layerWith(t *testing.T, path, text string, mediaType types.MediaType) v1.Layer {
	t.Helper()
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	must(t, writer.WriteHeader(&tar.Header{Name: path, Size: int64(len(text))}))
	_, err := io.WriteString(writer, text)
	must(t, err)
	must(t, writer.Close())
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(archive.Bytes())), nil
	}, tarball.WithMediaType(mediaType), tarball.WithCompressionLevel(3), tarball.WithCompressedCaching)
	must(t, err)
	return layer
}

func configOf(t *testing.T, image v1.Image) *v1.ConfigFile {
	t.Helper()
	config, err := image.ConfigFile()
	must(t, err)
	return config.DeepCopy()
}

func manifestOf(t *testing.T, image v1.Image) *v1.Manifest {
	t.Helper()
	manifest, err := image.Manifest()
	must(t, err)
	return manifest
}

func inFile(t *testing.T, image v1.Image) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "base.xpkg")
	must(t, xpkg.WriteFile(path, image))
	return path
}

// newTag returns a tag in a registry of its own.
func newTag(t *testing.T) name.Tag {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	tag, err := name.NewTag(strings.TrimPrefix(server.URL, "http://") + "/org/provider:v1")
	must(t, err)
	return tag
}

func inRegistry(t *testing.T, image v1.Image) string {
	t.Helper()
	tag := newTag(t)
	must(t, remote.Write(tag, image))
	return tag.String()
}

func request(t *testing.T, base, kinds string) Request {
	t.Helper()
	return Request{Base: base, Kinds: kinds, Controllers: []string{inFile(t, dropIn(t, "amd64"))}, Progress: func(string) {}}
}

// rebuiltFile carries out a request for one platform, and returns the path of the package.
func rebuiltFile(t *testing.T, r Request) string {
	t.Helper()
	images, err := r.Build(t.Context())
	must(t, err)
	return inFile(t, images[0])
}

func rebuilt(t *testing.T, r Request) v1.Image {
	t.Helper()
	image, err := tarball.ImageFromPath(rebuiltFile(t, r), nil)
	must(t, err)
	return image
}

func documentsOf(t *testing.T, image v1.Image) documents {
	t.Helper()
	all, err := readDocuments(image)
	must(t, err)
	return all
}

func expectRefusal(t *testing.T, r Request, want ...string) {
	t.Helper()
	_, err := r.Build(t.Context())
	for _, part := range want {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got the error %v, want one line with %q", err, part)
		}
	}
}
