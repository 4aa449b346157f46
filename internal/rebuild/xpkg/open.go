package xpkg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// A Source is one platform's image of an existing package.
type Source struct {
	// Image has its layers annotated as they are, or would be, in a registry.
	Image v1.Image
	// Name is a registry reference, or a file's name without its folder.
	Name string
	// Digest is that of the image's manifest, as it was found.
	Digest v1.Hash
}

// Platforms are the Linux images of one package, by architecture.
type Platforms struct {
	Location string
	// Architectures are in the package's order. There is at least one.
	Architectures []string
	open          map[string]func() (Source, error)
}

// Open reads the image for an architecture.
func (p Platforms) Open(architecture string) (Source, error) {
	open, found := p.open[architecture]
	if !found {
		return Source{}, fmt.Errorf("%s has no image for linux/%s, only for %s", p.Location, architecture, PlatformList(p.Architectures))
	}
	return open()
}

// PlatformList names architectures as platforms, for a message.
func PlatformList(architectures []string) string {
	return "linux/" + strings.Join(architectures, ", linux/")
}

// add leaves out what an index lists besides Linux images, such as attestations. Of several variants, the first counts.
func (p *Platforms) add(platform *v1.Platform, open func() (Source, error)) {
	if platform != nil && platform.OS == "linux" && p.open[platform.Architecture] == nil {
		p.Architectures = append(p.Architectures, platform.Architecture)
		p.open[platform.Architecture] = open
	}
}

func (p *Platforms) addSingle(source Source) error {
	config, err := source.Image.ConfigFile()
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", p.Location, explained(err))
	}
	p.add(config.Platform(), func() (Source, error) { return source, nil })
	return nil
}

func gather(location string, fill func(*Platforms) error) (Platforms, error) {
	found := Platforms{Location: location, open: map[string]func() (Source, error){}}
	if err := fill(&found); err != nil {
		return Platforms{}, err
	}
	if len(found.Architectures) == 0 {
		return Platforms{}, fmt.Errorf("%s has no image for Linux", location)
	}
	return found, nil
}

// Find lists the images at a location, which is a file, or a reference with a host
// and a tag or digest. A registry is asked with the credentials of "docker login".
func Find(ctx context.Context, location string) (Platforms, error) {
	path, err := expandHome(location)
	if err != nil {
		return Platforms{}, err
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return gather(location, func(p *Platforms) error { return p.addFile(path) })
	}
	if filepath.IsAbs(path) || strings.HasPrefix(path, ".") || strings.HasSuffix(path, ".xpkg") {
		return Platforms{}, fmt.Errorf("the file %s does not exist", path)
	}
	if !IsReference(location) {
		return Platforms{}, fmt.Errorf("the file %s does not exist, and a registry reference has the form %s", path, referenceForms)
	}
	return FindInRegistry(ctx, location)
}

const referenceForms = "host/path:tag or host/path@digest"

// IsReference reports whether a location has a registry's host, and a tag or a digest.
func IsReference(location string) bool {
	_, err := parseReference(location)
	return err == nil
}

// parseReference is strict, or a mistyped path would go to a default registry.
func parseReference(location string) (name.Reference, error) {
	reference, err := name.ParseReference(location, name.StrictValidation)
	if err != nil {
		return nil, fmt.Errorf("%q is not a registry reference, which has the form %s", location, referenceForms)
	}
	return reference, nil
}

// FindInRegistry is like Find, but never takes the reference for a file.
func FindInRegistry(ctx context.Context, location string) (Platforms, error) {
	reference, err := parseReference(location)
	if err != nil {
		return Platforms{}, err
	}
	return gather(location, func(p *Platforms) error { return p.addPulled(ctx, reference) })
}

// expandHome does what most shells leave undone in "make BASE=~/file".
func expandHome(path string) (string, error) {
	inHome, found := strings.CutPrefix(path, "~/")
	if !found {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, inHome), err
}

func (p *Platforms) addFile(path string) error {
	image, err := tarball.ImageFromPath(path, nil)
	if err != nil {
		return fmt.Errorf("cannot read %s as an .xpkg file: %w", path, err)
	}
	digest, digestErr := image.Digest()
	annotated, err := annotate(image)
	if err := cmp.Or(digestErr, err); err != nil {
		return fmt.Errorf("cannot read %s as an .xpkg file: %w", path, err)
	}
	return p.addSingle(Source{Image: annotated, Name: filepath.Base(path), Digest: digest})
}

func (p *Platforms) addPulled(ctx context.Context, reference name.Reference) error {
	cannotPull := func(err error) error { return fmt.Errorf("cannot pull %s: %w", reference, explained(err)) }
	found, err := remote.Get(reference, registryOptions(ctx)...)
	if err != nil {
		return cannotPull(err)
	}
	if !found.MediaType.IsIndex() {
		image, err := found.Image()
		if err != nil {
			return cannotPull(err)
		}
		return p.addSingle(Source{Image: image, Name: reference.String(), Digest: found.Digest})
	}
	index, err := found.ImageIndex()
	if err != nil {
		return cannotPull(err)
	}
	listed, err := index.IndexManifest()
	if err != nil {
		return cannotPull(err)
	}
	for _, entry := range listed.Manifests {
		p.add(entry.Platform, func() (Source, error) {
			image, err := index.Image(entry.Digest)
			if err != nil {
				return Source{}, cannotPull(err)
			}
			return Source{Image: image, Name: reference.String(), Digest: entry.Digest}, nil
		})
	}
	return nil
}
