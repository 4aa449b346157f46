package xpkg

import (
	"archive/tar"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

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
	content, err = firstIn(files, func(entry string) bool { return path.Base(entry) == manifestsFile })
	if err == nil && content == nil {
		return nil, errors.New("it has no " + manifestsFile)
	}
	return content, err
}

// filesWithManifests returns the marked layer, or else the whole file system.
func filesWithManifests(image v1.Image) (io.ReadCloser, error) {
	layers, err := layersOf(image)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(layers, func(l layer) bool { return l.mark == manifestsMark }); i >= 0 {
		return layers[i].Uncompressed()
	}
	return mutate.Extract(image), nil
}

// File returns the content at an absolute path of an image's file system.
func File(image v1.Image, name string) ([]byte, error) {
	files := mutate.Extract(image)
	content, err := firstIn(files, func(entry string) bool { return path.Clean("/"+entry) == name })
	// A layer is checked against its digest only once it is read to its end.
	_, layerErr := io.Copy(io.Discard, files)
	if err := cmp.Or(layerErr, err, files.Close()); err != nil {
		return nil, explained(err)
	}
	if len(content) == 0 {
		return nil, fmt.Errorf("it has no file %s", name)
	}
	return content, nil
}

// firstIn returns nil if no entry of the archive matches.
func firstIn(files io.Reader, matches func(entry string) bool) ([]byte, error) {
	for archive := tar.NewReader(files); ; {
		switch header, err := archive.Next(); {
		case errors.Is(err, io.EOF):
			return nil, nil
		case err != nil:
			return nil, err
		case matches(header.Name):
			return io.ReadAll(archive)
		}
	}
}
