package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/crdgate"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

// A check returns one line for each thing of its class that is broken.
type check func(released, current *tree) ([]string, error)

// compare runs every check.
func compare(released, current *tree) ([]string, error) {
	var breaks []string
	for _, class := range []struct {
		name  string
		check check
	}{
		{"Go identifiers", compareGoAPI},
		{"flags and variables", bySurface(commandLines)},
		{"make targets", bySurface(makeTargets)},
		{"CRDs", compareCRDs},
		{"condition reasons", bySurface(conditionReasons)},
		{"keys of the doctor's JSON", bySurface(doctorKeys)},
		{"keys of the plan's JSON", comparePlanKeys},
	} {
		found, err := class.check(released, current)
		if err != nil {
			return nil, fmt.Errorf("cannot compare the %s: %w", class.name, err)
		}
		breaks = append(breaks, found...)
	}
	return breaks, nil
}

// bySurface returns a check that reads both trees in the same way.
func bySurface(read func(*tree) (surface.Surface, error)) check {
	return func(released, current *tree) ([]string, error) {
		before, err := read(released)
		if err != nil {
			return nil, err
		}
		if len(before) == 0 {
			return nil, errors.New("found none in the release, so the check would pass whatever changed")
		}
		now, err := read(current)
		if err != nil {
			return nil, err
		}
		return surface.Breaks(before, now), nil
	}
}

func compareCRDs(released, current *tree) ([]string, error) {
	const folder = "package/crds"
	before, err := crdgate.LoadFolder(filepath.Join(released.dir, folder))
	if err != nil {
		return nil, err
	}
	now, err := crdgate.LoadFolder(filepath.Join(current.dir, folder))
	if err != nil {
		return nil, err
	}
	return crdgate.Compare(before, now)
}
