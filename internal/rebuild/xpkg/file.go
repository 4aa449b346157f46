package xpkg

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// File returns the content at an absolute path, from the topmost layer that has it.
func File(image v1.Image, name string) ([]byte, error) {
	layers, err := image.Layers()
	if err != nil {
		return nil, explained(err)
	}
	for _, layer := range slices.Backward(layers) {
		content, err := fileInLayer(layer, name)
		if err != nil {
			return nil, explained(err)
		}
		if len(content) > 0 {
			return content, nil
		}
	}
	return nil, fmt.Errorf("it has no file %s", name)
}

func fileInLayer(layer v1.Layer, name string) (content []byte, err error) {
	files, err := layer.Uncompressed()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, files.Close()) }()
	for archive := tar.NewReader(files); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			// A layer is checked against its digest only once it is read to its end.
			_, err = io.Copy(io.Discard, files)
			return content, err
		}
		if err == nil && path.Clean("/"+header.Name) == name {
			content, err = io.ReadAll(archive)
		}
		if err != nil {
			return nil, err
		}
	}
}
