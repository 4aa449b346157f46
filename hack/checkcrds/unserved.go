package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

//go:embed unserved.txt
var unservedFile string

// unservedKinds are released kinds that the revision may lack.
type unservedKinds []string

func parseUnserved(text string) unservedKinds {
	var kinds unservedKinds
	for line := range strings.Lines(text) {
		entry, _, _ := strings.Cut(line, "#")
		kinds = append(kinds, strings.Fields(entry)...)
	}
	return kinds
}

// verify rejects stale entries, which would exempt a served kind from the gate.
func (u unservedKinds) verify(revision crdSet) error {
	var stale []error
	for _, name := range slices.Sorted(maps.Keys(revision)) {
		if kind := revision[name].Spec.Names.Kind; slices.Contains(u, kind) {
			stale = append(stale, fmt.Errorf("%s serves %s: remove it from hack/checkcrds/unserved.txt", name, kind))
		}
	}
	return errors.Join(stale...)
}

func (u unservedKinds) omitFrom(base crdSet) crdSet {
	served := maps.Clone(base)
	maps.DeleteFunc(served, func(_ string, c *crd) bool { return slices.Contains(u, c.Spec.Names.Kind) })
	return served
}
