package main

import (
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

// makeTargets returns the targets that "make help" lists. The others are steps
// of those, and are promised to nobody.
func makeTargets(t *tree) (surface.Surface, error) {
	help, err := t.output("make", "--silent", "help")
	if err != nil {
		return nil, err
	}
	found := surface.Surface{}
	for line := range strings.Lines(help) {
		if words := strings.Fields(line); len(words) > 0 {
			found["make target "+words[0]] = surface.Untyped
		}
	}
	return found, nil
}
