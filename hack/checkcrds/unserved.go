package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/crdgate"
)

//go:embed unserved.txt
var unservedFile string

// unservedKinds are patterns for the released kinds that the revision may lack.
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
func (u unservedKinds) verify(revision crdgate.Set) error {
	var stale []error
	for _, name := range slices.Sorted(maps.Keys(revision)) {
		if kind := qualifiedKind(revision[name]); u.match(kind) {
			stale = append(stale, fmt.Errorf("%s serves %s: remove it from hack/checkcrds/unserved.txt", name, kind))
		}
	}
	return errors.Join(stale...)
}

// split returns the CRDs that we must serve, and the sorted kinds of the others.
func (u unservedKinds) split(base crdgate.Set) (served crdgate.Set, omitted []string) {
	served = crdgate.Set{}
	for name, crd := range base {
		if kind := qualifiedKind(crd); u.match(kind) {
			omitted = append(omitted, kind)
		} else {
			served[name] = crd
		}
	}
	slices.Sort(omitted)
	return served, omitted
}

// match lets the last pattern that fits decide. One that starts with "!" is an exception.
func (u unservedKinds) match(kind string) (unserved bool) {
	for _, entry := range u {
		// A malformed pattern excuses nothing, so the gate fails on the kinds that it meant.
		pattern, isException := strings.CutPrefix(entry, "!")
		if matched, _ := path.Match(pattern, kind); matched {
			unserved = !isException
		}
	}
	return unserved
}

// qualifiedKind includes the group, because the observe-only groups reuse the names of kinds that we serve.
func qualifiedKind(crd *extv1.CustomResourceDefinition) string {
	return crd.Spec.Names.Kind + "." + crd.Spec.Group
}
