// Package xpkg assembles and publishes Crossplane packages, without Docker.
// The same inputs always give the same bytes.
package xpkg

import (
	"bytes"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const (
	// CARoots is where Go looks for roots first.
	CARoots = "etc/ssl/certs/ca-certificates.crt"

	// VersionLabel holds the version of a package's program.
	VersionLabel = "org.opencontainers.image.version"

	nonRootUser = "65532:65532"
)

// A Package lists what goes into one platform's image.
type Package struct {
	// Binary is the path of a static Linux program, the entrypoint.
	Binary, Architecture, Version string
	// Manifests are the files of the metadata and the CRDs.
	Manifests []string
	Examples  []string
}

// Build returns the package's image.
func (p Package) Build() (v1.Image, error) {
	binary, err := os.ReadFile(p.Binary)
	if err != nil {
		return nil, err
	}
	manifests, err := joinYAML(p.Manifests)
	if err != nil {
		return nil, err
	}
	examples, err := joinYAML(p.Examples)
	if err != nil {
		return nil, err
	}
	entrypoint := "usr/local/bin/" + filepath.Base(p.Binary)

	labels := map[string]string{VersionLabel: p.Version, "org.opencontainers.image.licenses": "Apache-2.0"}
	d := draft{config: &v1.ConfigFile{
		OS: "linux", Architecture: p.Architecture, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{Entrypoint: []string{"/" + entrypoint}, User: nonRootUser, Labels: labels},
	}}
	return d.withLayers(
		newLayer{files: []file{{CARoots, 0o644, caRoots()}, {entrypoint, 0o755, binary}}},
		newLayer{mark: manifestsMark, files: []file{{manifestsFile, 0o644, manifests}}},
		newLayer{mark: "upbound", files: []file{{".up/examples.yaml", 0o644, examples}}})
}

func joinYAML(paths []string) ([]byte, error) {
	var stream []byte
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		stream = fmt.Appendf(stream, "---\n%s\n", bytes.TrimSpace(bytes.TrimPrefix(content, []byte("---\n"))))
	}
	return stream, nil
}

// caRoots are Mozilla's, at the version that go.mod pins.
func caRoots() []byte {
	var roots []byte
	for root := range bundle.Roots() {
		// A PEM file cannot say that a root is trusted only in part.
		if root.Constraint == nil {
			roots = append(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return roots
}
