package xpkg

import (
	"archive/tar"
	"bytes"
	"cmp"
	"io"
	"path"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// A layer hides the descriptor of the one that it embeds, from which mutate.Append would copy the old mark.
type layer struct {
	v1.Layer
	descriptor v1.Descriptor
	// mark is empty if it has none.
	mark string
}

func layersOf(image v1.Image) (layers []layer, _ error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	for _, descriptor := range manifest.Layers {
		found, err := image.LayerByDigest(descriptor.Digest)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer{found, descriptor, descriptor.Annotations[layerAnnotation]})
	}
	return layers, nil
}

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

func (l newLayer) build(mediaType types.MediaType) (_ layer, diffID v1.Hash, err error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, f := range l.files {
		// Listed, since a runtime may otherwise make folders that only root can enter.
		var folder string
		for part := range strings.SplitSeq(path.Dir(f.name), "/") {
			if folder += part + "/"; part != "." {
				err = cmp.Or(err, writer.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: folder, Mode: 0o755}))
			}
		}
		err = cmp.Or(err, writeEntry(writer, f))
	}
	if err := cmp.Or(err, writer.Close()); err != nil {
		return layer{}, diffID, err
	}
	built, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(archive.Bytes())), nil
	}, tarball.WithCompressedCaching, tarball.WithMediaType(mediaType))
	if err != nil {
		return layer{}, diffID, err
	}
	digest, digestErr := built.Digest()
	diffID, err = built.DiffID()
	return layer{built, v1.Descriptor{Digest: digest, MediaType: mediaType}, l.mark}, diffID, cmp.Or(digestErr, err)
}
