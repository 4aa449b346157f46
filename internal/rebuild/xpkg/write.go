package xpkg

import (
	"archive/tar"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// WriteFile writes an image as a package file. A failure leaves no part of one.
func WriteFile(path string, image v1.Image) error {
	partial, err := os.Create(path + ".partial")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err = errors.Join(writeArchive(partial, image), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", path, err), os.Remove(partial.Name()))
	}
	return nil
}

// writeArchive writes what tarball.Write does, and also the layers' media
// types. Without them, every layer would be read back as a Docker layer.
func writeArchive(w io.Writer, image v1.Image) error {
	manifest, err := image.Manifest()
	if err != nil {
		return err
	}
	config, err := image.RawConfigFile()
	if err != nil {
		return err
	}
	archive := tar.NewWriter(w)
	contents := tarball.Descriptor{Config: manifest.Config.Digest.String(), LayerSources: map[v1.Hash]v1.Descriptor{}}
	if err := writeEntry(archive, contents.Config, config); err != nil {
		return err
	}
	for _, descriptor := range manifest.Layers {
		layer, err := image.LayerByDigest(descriptor.Digest)
		if err != nil {
			return err
		}
		entry := descriptor.Digest.Hex + ".tar.gz"
		if err := writeLayer(archive, entry, layer); err != nil {
			return err
		}
		contents.Layers = append(contents.Layers, entry)
		if descriptor.MediaType != types.DockerLayer {
			diffID, err := layer.DiffID()
			if err != nil {
				return err
			}
			contents.LayerSources[diffID] = descriptor
		}
	}
	index, err := json.Marshal(tarball.Manifest{contents})
	if err != nil {
		return err
	}
	return errors.Join(writeEntry(archive, "manifest.json", index), archive.Close())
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
	return writeEntry(archive, name, content)
}

func writeEntry(archive *tar.Writer, name string, content []byte) error {
	if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(content))}); err != nil {
		return err
	}
	_, err := archive.Write(content)
	return err
}
