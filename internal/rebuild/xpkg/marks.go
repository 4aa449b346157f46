package xpkg

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// A mark tells Crossplane what a layer holds. In a registry it is an annotation
// of the layer. A package file has none, so there it is a label of the image.
const (
	layerAnnotation = "io.crossplane.xpkg"
	// manifestsMark is on the one layer from which Crossplane reads manifestsFile.
	manifestsMark = "base"
	manifestsFile = "package.yaml"
)

func labelOf(layer v1.Hash) string {
	return layerAnnotation + ":" + layer.String()
}

// annotate turns the marks that travelled as labels into annotations.
func annotate(image v1.Image) (v1.Image, error) {
	config, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	return withMarks(image, func(layer v1.Descriptor) string {
		return cmp.Or(config.Config.Labels[labelOf(layer.Digest)], layer.Annotations[layerAnnotation])
	})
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

// bareLayer hides a layer's descriptor, from which mutate.Append would copy the old mark.
type bareLayer struct{ v1.Layer }

// withMarks returns the same layers and config under a new manifest, in which
// each layer has the mark that markOf gives it, or none if that is empty.
func withMarks(image v1.Image, markOf func(v1.Descriptor) string) (v1.Image, error) {
	manifest, err := image.Manifest()
	if err != nil {
		return nil, err
	}
	config, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	additions := make([]mutate.Addendum, len(manifest.Layers))
	for i, descriptor := range manifest.Layers {
		layer, err := image.LayerByDigest(descriptor.Digest)
		if err != nil {
			return nil, err
		}
		annotations := map[string]string{}
		maps.Copy(annotations, descriptor.Annotations)
		delete(annotations, layerAnnotation)
		if mark := markOf(descriptor); mark != "" {
			annotations[layerAnnotation] = mark
		}
		additions[i] = mutate.Addendum{Layer: bareLayer{layer}, Annotations: annotations}
	}
	marked := empty.Image
	if hasOCILayers(manifest) {
		marked = mutate.ConfigMediaType(mutate.MediaType(marked, types.OCIManifestSchema1), types.OCIConfigJSON)
	}
	if marked, err = mutate.Append(marked, additions...); err != nil {
		return nil, err
	}
	return mutate.ConfigFile(marked, config.DeepCopy())
}

// hasOCILayers decides an image's format. A package file does not record the
// format, and some runtimes refuse OCI layers in a Docker manifest.
func hasOCILayers(manifest *v1.Manifest) bool {
	return slices.ContainsFunc(manifest.Layers, func(layer v1.Descriptor) bool {
		return strings.Contains(string(layer.MediaType), types.OCIVendorPrefix)
	})
}
