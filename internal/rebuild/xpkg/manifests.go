package xpkg

import (
	"archive/tar"
	"errors"
	"io"
	"path"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
)

// Manifests returns an image's package.yaml, found as Crossplane finds it. The
// function that does so in crossplane-runtime would bring Sigstore and three
// clouds' SDKs into this module.
func Manifests(image v1.Image) (content []byte, err error) {
	files, err := filesWithManifests(image)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, files.Close()) }()
	for archive := tar.NewReader(files); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("it has no " + manifestsFile)
		}
		if err != nil {
			return nil, err
		}
		if path.Base(header.Name) == manifestsFile {
			return io.ReadAll(archive)
		}
	}
}

// filesWithManifests returns the marked layer, or else the whole file system.
func filesWithManifests(image v1.Image) (io.ReadCloser, error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	for _, descriptor := range manifest.Layers {
		if descriptor.Annotations[layerAnnotation] == manifestsMark {
			layer, err := image.LayerByDigest(descriptor.Digest)
			if err != nil {
				return nil, err
			}
			return layer.Uncompressed()
		}
	}
	return mutate.Extract(image), nil
}
