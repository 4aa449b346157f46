package xpkg

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, architecture string, modified time.Time) v1.Image {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "provider")
	must(t, os.WriteFile(binary, []byte(architecture), 0o600))
	must(t, os.Chtimes(binary, modified, modified))
	image, err := Package{Binary: binary, Architecture: architecture, Version: "v1.2.3", Manifests: []string{"../../../package/crossplane.yaml"}}.Build()
	must(t, err)
	return image
}

func TestPushIsReproducibleAndMultiArch(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	push := func(tag string, modified time.Time) string {
		pushed, err := Push(t.Context(), strings.TrimPrefix(server.URL, "http://")+"/org/provider:"+tag, build(t, "amd64", modified), build(t, "arm64", modified))
		must(t, err)
		return pushed
	}
	pushed := push("a", time.Unix(1, 0))
	if again := push("b", time.Now()); again != pushed {
		t.Errorf("two builds gave %s and %s", pushed, again)
	}

	reference, err := name.ParseReference(pushed)
	must(t, err)
	for _, architecture := range []string{"amd64", "arm64"} {
		image, err := remote.Image(reference, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: architecture}))
		must(t, err)
		config, err := image.ConfigFile()
		must(t, err)
		if config.Architecture != architecture || config.Config.User != "65532:65532" || !slices.Equal(config.Config.Entrypoint, []string{"/usr/local/bin/provider"}) {
			t.Errorf("the %s image has the config %+v", architecture, config)
		}
		manifest, err := image.Manifest()
		must(t, err)
		if got := manifest.Layers[1].Annotations[layerAnnotation]; got != "base" {
			t.Errorf("the manifests' layer is annotated %q", got)
		}
	}
}

func TestCARootsHoldThePublicAuthorities(t *testing.T) {
	var names []string
	for block, rest := pem.Decode(caRoots()); block != nil; block, rest = pem.Decode(rest) {
		root, err := x509.ParseCertificate(block.Bytes)
		must(t, err)
		names = append(names, root.Subject.CommonName)
	}
	for _, want := range []string{"ISRG Root X1", "GTS Root R1", "DigiCert Global Root G2", "Amazon Root CA 1"} {
		if !slices.Contains(names, want) {
			t.Errorf("%s is not among the %d roots", want, len(names))
		}
	}
}
