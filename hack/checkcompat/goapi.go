package main

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

func compareGoAPI(released, current *tree) ([]string, error) {
	before := importable(released)
	if len(before.Packages) == 0 {
		return nil, errors.New("the release has no package that others can import")
	}
	var breaks []string
	for _, change := range apidiff.ModuleChanges(before, importable(current)).Changes {
		// A constant may get a new value, as the pinned upstream version does with each update.
		if !change.Compatible && !strings.Contains(change.Message, ": value changed from ") {
			breaks = append(breaks, "Go API "+change.Message)
		}
	}
	slices.Sort(breaks)
	return breaks, nil
}

// importable returns the packages that another module can import.
func importable(t *tree) *apidiff.Module {
	module := &apidiff.Module{Path: t.module}
	for path, p := range t.packages {
		if p.Name != "main" && !slices.Contains(strings.Split(path, "/"), "internal") {
			module.Packages = append(module.Packages, p.Types)
		}
	}
	return module
}
