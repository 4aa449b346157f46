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
	labelPrefix     = layerAnnotation + ":"
	// manifestsMark is on the one layer from which Crossplane reads manifestsFile.
	manifestsMark = "base"
	manifestsFile = "package.yaml"
)

// A draft is an image that has been taken apart, to be changed and put together again.
type draft struct {
	config *v1.ConfigFile
	layers []layer
}

func takeApart(image v1.Image) (*draft, error) {
	layers, layersErr := layersOf(image)
	config, configErr := image.ConfigFile()
	return &draft{config.DeepCopy(), layers}, cmp.Or(layersErr, configErr)
}

// annotate turns the marks that travelled as labels into annotations.
func annotate(image v1.Image) (v1.Image, error) {
	d, err := takeApart(image)
	if err != nil {
		return nil, err
	}
	for i, l := range d.layers {
		d.layers[i].mark = cmp.Or(d.config.Config.Labels[labelPrefix+l.descriptor.Digest.String()], l.mark)
	}
	return d.image()
}

// Overlay returns the base's layers, unchanged, with two more on top: a program at an
// absolute path, and another package.yaml. The config, which has labels, takes the place of the base's.
func Overlay(base v1.Image, config v1.Config, programPath string, program, manifests []byte) (v1.Image, error) {
	d, err := takeApart(base)
	if err != nil {
		return nil, err
	}
	d.config.Config = *config.DeepCopy()
	// Crossplane reads the first layer with this mark, which must be ours.
	maps.DeleteFunc(d.config.Config.Labels, func(label, mark string) bool { return strings.HasPrefix(label, labelPrefix) && mark == manifestsMark })
	for i, l := range d.layers {
		if l.mark == manifestsMark {
			d.layers[i].mark = ""
		}
	}
	return d.withLayers(
		newLayer{files: []file{{strings.TrimPrefix(programPath, "/"), 0o755, program}}},
		newLayer{mark: manifestsMark, files: []file{{manifestsFile, 0o644, manifests}}})
}

// withLayers adds layers in the format that the image has. It makes each mark a label too, so that it survives in a package file.
func (d *draft) withLayers(layers ...newLayer) (v1.Image, error) {
	mediaType := types.DockerLayer
	if d.isOCI() {
		mediaType = types.OCILayer
	}
	for _, l := range layers {
		built, diffID, err := l.build(mediaType)
		if err != nil {
			return nil, err
		}
		d.layers = append(d.layers, built)
		d.config.RootFS.DiffIDs = append(d.config.RootFS.DiffIDs, diffID)
		d.config.History = append(d.config.History, v1.History{})
	}
	for _, l := range d.layers {
		if l.mark != "" {
			d.config.Config.Labels[labelPrefix+l.descriptor.Digest.String()] = l.mark
		}
	}
	return d.image()
}

// image puts the layers and the config under a new manifest, in which each mark is an annotation.
func (d *draft) image() (v1.Image, error) {
	additions := make([]mutate.Addendum, len(d.layers))
	for i, l := range d.layers {
		annotations := map[string]string{}
		maps.Copy(annotations, l.descriptor.Annotations)
		delete(annotations, layerAnnotation)
		if l.mark != "" {
			annotations[layerAnnotation] = l.mark
		}
		additions[i] = mutate.Addendum{Layer: l, Annotations: annotations}
	}
	image := empty.Image
	if d.isOCI() {
		image = mutate.ConfigMediaType(mutate.MediaType(image, types.OCIManifestSchema1), types.OCIConfigJSON)
	}
	image, err := mutate.Append(image, additions...)
	if err != nil {
		return nil, err
	}
	return mutate.ConfigFile(image, d.config)
}

// isOCI decides an image's format. A package file does not record the
// format, and some runtimes refuse OCI layers in a Docker manifest.
func (d *draft) isOCI() bool {
	return slices.ContainsFunc(d.layers, func(l layer) bool { return strings.Contains(string(l.descriptor.MediaType), types.OCIVendorPrefix) })
}
