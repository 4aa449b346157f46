// Package xpkg assembles and publishes Crossplane packages, without Docker.
// The same inputs always give the same bytes.
package xpkg

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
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

type file struct {
	name    string
	mode    int64
	content []byte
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
	image := empty.Image
	for _, content := range []struct {
		annotation string
		files      []file
	}{
		{"", []file{{CARoots, 0o644, caRoots()}, {entrypoint, 0o755, binary}}},
		{manifestsMark, []file{{manifestsFile, 0o644, manifests}}},
		{"upbound", []file{{".up/examples.yaml", 0o644, examples}}},
	} {
		layer, err := layerOf(content.files, types.DockerLayer)
		if err != nil {
			return nil, err
		}
		if content.annotation != "" {
			// A tarball has no layer annotations, so they travel as labels until the push.
			digest, err := layer.Digest()
			if err != nil {
				return nil, err
			}
			labels[labelOf(digest)] = content.annotation
		}
		if image, err = mutate.AppendLayers(image, layer); err != nil {
			return nil, err
		}
	}

	config, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	config.OS, config.Architecture = "linux", p.Architecture
	config.Config = v1.Config{Entrypoint: []string{"/" + entrypoint}, User: nonRootUser, Labels: labels}
	return mutate.ConfigFile(image, config)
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

func layerOf(files []file, mediaType types.MediaType) (v1.Layer, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, f := range files {
		// Listed, since a runtime may otherwise make folders that only root can enter.
		var folder string
		for part := range strings.SplitSeq(path.Dir(f.name), "/") {
			if folder += part + "/"; part != "." {
				if err := writer.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: folder, Mode: 0o755}); err != nil {
					return nil, err
				}
			}
		}
		if err := writer.WriteHeader(&tar.Header{Name: f.name, Mode: f.mode, Size: int64(len(f.content))}); err != nil {
			return nil, err
		}
		if _, err := writer.Write(f.content); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return tarball.LayerFromOpener(func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(archive.Bytes())), nil
	}, tarball.WithCompressedCaching, tarball.WithMediaType(mediaType))
}
