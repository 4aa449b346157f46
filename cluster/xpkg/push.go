package xpkg

import (
	"context"
	"fmt"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Push publishes one image per platform under a tag, and returns the
// reference with its digest. It uses the credentials of "docker login".
func Push(ctx context.Context, tag string, images ...v1.Image) (string, error) {
	// Strict, or a tag without a host would go to a default registry.
	reference, err := name.NewTag(tag, name.StrictValidation)
	if err != nil {
		return "", fmt.Errorf("%q is not of the form host/path:tag: %w", tag, err)
	}
	index := mutate.IndexMediaType(empty.Index, types.DockerManifestList)
	for _, image := range images {
		config, err := image.ConfigFile()
		if err != nil {
			return "", err
		}
		annotated, err := annotate(image, config)
		if err != nil {
			return "", err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: annotated, Descriptor: v1.Descriptor{Platform: config.Platform()}})
	}
	if err := remote.WriteIndex(reference, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return "", fmt.Errorf("cannot push %s: %w", tag, err)
	}
	digest, err := index.Digest()
	return reference.Context().Digest(digest.String()).String(), err
}

// annotate turns the labels that Build left into layer annotations.
func annotate(image v1.Image, config *v1.ConfigFile) (v1.Image, error) {
	layers, err := image.Layers()
	if err != nil {
		return nil, err
	}
	annotated := empty.Image
	for _, layer := range layers {
		label, err := labelOf(layer)
		if err != nil {
			return nil, err
		}
		addition := mutate.Addendum{Layer: layer}
		if content, ok := config.Config.Labels[label]; ok {
			addition.Annotations = map[string]string{layerAnnotation: content}
		}
		if annotated, err = mutate.Append(annotated, addition); err != nil {
			return nil, err
		}
	}
	return mutate.ConfigFile(annotated, config)
}
