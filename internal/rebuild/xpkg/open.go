package xpkg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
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

// Open reads a package's Linux image for an architecture. The location is a
// file, or a reference with a host and a tag or digest. A registry is asked
// with the credentials of "docker login".
func Open(ctx context.Context, location, architecture string) (Source, error) {
	platform := v1.Platform{OS: "linux", Architecture: architecture}
	source, err := locate(ctx, location, platform)
	if err != nil {
		return Source{}, err
	}
	config, err := source.Image.ConfigFile()
	if err != nil {
		return Source{}, fmt.Errorf("cannot read %s: %w", location, err)
	}
	if config.OS != platform.OS || config.Architecture != platform.Architecture {
		return Source{}, fmt.Errorf("%s has no image for %s, only one for %s/%s", location, platform, config.OS, config.Architecture)
	}
	return source, nil
}

func locate(ctx context.Context, location string, platform v1.Platform) (Source, error) {
	path, err := expandHome(location)
	if err != nil {
		return Source{}, err
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return readFile(path)
	}
	if filepath.IsAbs(path) || strings.HasPrefix(path, ".") || strings.HasSuffix(path, ".xpkg") {
		return Source{}, fmt.Errorf("the file %s does not exist", path)
	}
	// Strict, or a mistyped path would go to a default registry.
	reference, err := name.ParseReference(location, name.StrictValidation)
	if err != nil {
		return Source{}, fmt.Errorf("the file %s does not exist, and a registry reference has the form host/path:tag or host/path@digest", path)
	}
	return pull(ctx, reference, platform)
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

func readFile(path string) (Source, error) {
	image, err := tarball.ImageFromPath(path, nil)
	if err != nil {
		return Source{}, fmt.Errorf("cannot read %s as an .xpkg file: %w", path, err)
	}
	digest, err := image.Digest()
	if err != nil {
		return Source{}, fmt.Errorf("cannot read %s as an .xpkg file: %w", path, err)
	}
	annotated, err := annotate(image)
	return Source{Image: annotated, Name: filepath.Base(path), Digest: digest}, err
}

func pull(ctx context.Context, reference name.Reference, platform v1.Platform) (Source, error) {
	image, err := remote.Image(reference, remote.WithContext(ctx), remote.WithPlatform(platform), remote.WithAuthFromKeychain(authn.DefaultKeychain))
	if err != nil {
		return Source{}, fmt.Errorf("cannot pull an image for %s from %s: %w", platform, reference, err)
	}
	digest, err := image.Digest()
	return Source{Image: image, Name: reference.String(), Digest: digest}, err
}
