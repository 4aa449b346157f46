package xpkg

import (
	"context"
	"fmt"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// ParseTag is strict, or a tag without a host would go to a default registry.
func ParseTag(tag string) (name.Tag, error) {
	reference, err := name.NewTag(tag, name.StrictValidation)
	if err != nil {
		return name.Tag{}, fmt.Errorf("%q is not of the form host/path:tag", tag)
	}
	return reference, nil
}

// Push publishes one image per platform under a tag, and returns the
// reference with its digest. It uses the credentials of "docker login".
func Push(ctx context.Context, tag string, images ...v1.Image) (string, error) {
	reference, err := ParseTag(tag)
	if err != nil {
		return "", err
	}
	index := mutate.IndexMediaType(empty.Index, types.DockerManifestList)
	for _, image := range images {
		config, err := image.ConfigFile()
		if err != nil {
			return "", err
		}
		annotated, err := annotate(image)
		if err != nil {
			return "", err
		}
		mediaType, err := annotated.MediaType()
		if err != nil {
			return "", err
		}
		if mediaType == types.OCIManifestSchema1 {
			index = mutate.IndexMediaType(index, types.OCIImageIndex)
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: annotated, Descriptor: v1.Descriptor{Platform: config.Platform()}})
	}
	if err := remote.WriteIndex(reference, index, registryOptions(ctx)...); err != nil {
		return "", fmt.Errorf("cannot push %s: %w", tag, explained(err))
	}
	digest, err := index.Digest()
	return reference.Context().Digest(digest.String()).String(), err
}
