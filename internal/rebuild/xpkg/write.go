package xpkg

import (
	"archive/tar"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

const partialSuffix = ".partial"

// WriteFile writes an image as a package file. A failure leaves no part of one.
func WriteFile(path string, image v1.Image) error {
	return WriteFiles(map[string]v1.Image{path: image})
}

// WriteFiles writes package files by path. None of them appears until all are whole.
func WriteFiles(images map[string]v1.Image) error {
	paths := slices.Sorted(maps.Keys(images))
	for _, path := range paths {
		if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: it exists, and is not a regular file", path)
		}
		partial, err := os.Create(path + partialSuffix)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
		}
		// After the rename there is nothing to remove.
		defer func() { _ = os.Remove(partial.Name()) }()
		if err := errors.Join(writeArchive(partial, images[path]), partial.Close()); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, explained(err))
		}
	}
	for _, path := range paths {
		if err := os.Rename(path+partialSuffix, path); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}

// writeArchive writes what tarball.Write does, and also the layers' media
// types. Without them, every layer would be read back as a Docker layer.
func writeArchive(w io.Writer, image v1.Image) error {
	layers, layersErr := layersOf(image)
	config, configErr := image.RawConfigFile()
	configName, nameErr := image.ConfigName()
	if err := cmp.Or(layersErr, configErr, nameErr); err != nil {
		return err
	}
	archive := tar.NewWriter(w)
	contents := tarball.Descriptor{Config: configName.String(), LayerSources: map[v1.Hash]v1.Descriptor{}}
	if err := writeEntry(archive, file{contents.Config, 0o644, config}); err != nil {
		return err
	}
	for _, l := range layers {
		entry := l.descriptor.Digest.Hex + ".tar.gz"
		if err := writeLayer(archive, entry, l); err != nil {
			return err
		}
		contents.Layers = append(contents.Layers, entry)
		if l.descriptor.MediaType != types.DockerLayer {
			diffID, err := l.DiffID()
			if err != nil {
				return err
			}
			contents.LayerSources[diffID] = l.descriptor
		}
	}
	index, err := json.Marshal(tarball.Manifest{contents})
	if err != nil {
		return err
	}
	return errors.Join(writeEntry(archive, file{"manifest.json", 0o644, index}), archive.Close())
}

func writeLayer(archive *tar.Writer, name string, layer v1.Layer) error {
	blob, err := layer.Compressed()
	if err != nil {
		return err
	}
	content, err := io.ReadAll(blob)
	if err := errors.Join(err, blob.Close()); err != nil {
		return err
	}
	return writeEntry(archive, file{name, 0o644, content})
}

func writeEntry(archive *tar.Writer, f file) error {
	if err := archive.WriteHeader(&tar.Header{Name: f.name, Mode: f.mode, Size: int64(len(f.content))}); err != nil {
		return err
	}
	_, err := archive.Write(f.content)
	return err
}
