package xpkg

import (
	"archive/tar"
	"bytes"
	"io"
	"path"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

type file struct {
	name    string
	mode    int64
	content []byte
}

// A newLayer is yet to be built. Its mark may be empty.
type newLayer struct {
	mark  string
	files []file
}

// Overlay returns the base's layers, unchanged, with two more on top: a program at an absolute
// path, and another package.yaml. Of the base's config, it changes only the labels that mark layers.
func Overlay(base v1.Image, programPath string, program, manifests []byte) (v1.Image, error) {
	image, err := withMarks(base, func(layer v1.Descriptor) string {
		// Crossplane reads the first layer with this mark, which must be ours.
		if mark := layer.Annotations[layerAnnotation]; mark != manifestsMark {
			return mark
		}
		return ""
	})
	if err != nil {
		return nil, err
	}
	return withLayers(image,
		newLayer{files: []file{{strings.TrimPrefix(programPath, "/"), 0o755, program}}},
		newLayer{mark: manifestsMark, files: []file{{manifestsFile, 0o644, manifests}}})
}

// withLayers adds layers in the format that the image has.
func withLayers(image v1.Image, layers ...newLayer) (v1.Image, error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	mediaType := types.DockerLayer
	if hasOCILayers(manifest) {
		mediaType = types.OCILayer
	}
	for _, layer := range layers {
		var addition mutate.Addendum
		if addition.Layer, err = layerOf(layer.files, mediaType); err != nil {
			return nil, err
		}
		if layer.mark != "" {
			addition.Annotations = map[string]string{layerAnnotation: layer.mark}
		}
		if image, err = mutate.Append(image, addition); err != nil {
			return nil, err
		}
	}
	return labelMarks(image)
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
		if err := writeEntry(writer, f); err != nil {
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
