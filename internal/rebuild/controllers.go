package rebuild

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

// controllers are what a rebuild takes from one platform's image of our drop-in package.
type controllers struct {
	program []byte
	version string
	crds    documents
}

// dropIns say which location has our drop-in package for each architecture.
type dropIns map[string]xpkg.Platforms

func findDropIns(ctx context.Context, locations []string) (dropIns, error) {
	found := dropIns{}
	for _, location := range locations {
		platforms, err := xpkg.Find(ctx, location)
		if err != nil {
			return nil, fmt.Errorf("--controllers: %w", err)
		}
		for _, architecture := range platforms.Architectures {
			if earlier, twice := found[architecture]; twice {
				return nil, fmt.Errorf("--controllers has two packages for linux/%s: %s and %s", architecture, earlier.Location, location)
			}
			found[architecture] = platforms
		}
	}
	return found, nil
}

func (d dropIns) architectures() []string { return slices.Sorted(maps.Keys(d)) }

func (d dropIns) read(architecture string) (controllers, error) {
	source, err := d[architecture].Open(architecture)
	if err != nil {
		return controllers{}, fmt.Errorf("--controllers: %w", err)
	}
	ours, err := controllersIn(source)
	if err != nil {
		return controllers{}, fmt.Errorf("--controllers: cannot use %s: %w", d[architecture].Location, err)
	}
	return ours, nil
}

func controllersIn(source xpkg.Source) (controllers, error) {
	all, err := readDocuments(source.Image)
	if err != nil {
		return controllers{}, err
	}
	configFile, err := source.Image.ConfigFile()
	if err != nil {
		return controllers{}, err
	}
	config := configFile.Config
	if !all.isDropIn() || !all.servesGrafanasGroups() || len(config.Entrypoint) != 1 {
		return controllers{}, errors.New("it is not our drop-in package, " + dropInName)
	}
	program, err := xpkg.File(source.Image, config.Entrypoint[0])
	return controllers{
		program: program, version: config.Labels[xpkg.VersionLabel],
		crds: slices.DeleteFunc(all, func(d document) bool { return d.crd == nil }),
	}, err
}
