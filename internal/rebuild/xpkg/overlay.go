package xpkg

import (
	"maps"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// An Overlay adds a program to an existing package, and replaces its package.yaml.
type Overlay struct {
	// ProgramPath is the program's absolute path in the image.
	ProgramPath string
	Program     []byte
	Manifests   []byte
}

// AddTo returns the base's layers, unchanged, with two more on top. Of the
// base's config, it changes only the labels that mark layers.
func (o Overlay) AddTo(base v1.Image) (v1.Image, error) {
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
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	mediaType := types.DockerLayer
	if hasOCILayers(manifest) {
		mediaType = types.OCILayer
	}
	program, err := layerOf([]file{{strings.TrimPrefix(o.ProgramPath, "/"), 0o755, o.Program}}, mediaType)
	if err != nil {
		return nil, err
	}
	manifests, err := layerOf([]file{{manifestsFile, 0o644, o.Manifests}}, mediaType)
	if err != nil {
		return nil, err
	}
	image, err = mutate.Append(image,
		mutate.Addendum{Layer: program},
		mutate.Addendum{Layer: manifests, Annotations: map[string]string{layerAnnotation: manifestsMark}})
	if err != nil {
		return nil, err
	}
	return labelMarks(image)
}

// labelMarks makes an image's labels agree with its annotations, so that the
// marks survive in a package file.
func labelMarks(image v1.Image) (v1.Image, error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	configFile, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	labels := map[string]string{}
	maps.Copy(labels, configFile.Config.Labels)
	maps.DeleteFunc(labels, func(label, mark string) bool {
		return strings.HasPrefix(label, layerAnnotation+":") && mark == manifestsMark
	})
	for _, layer := range manifest.Layers {
		if mark, marked := layer.Annotations[layerAnnotation]; marked {
			labels[labelOf(layer.Digest)] = mark
		}
	}
	config := configFile.Config
	config.Labels = labels
	return mutate.Config(image, config)
}
