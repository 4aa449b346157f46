package crdgate

import (
	"cmp"
	"fmt"
	"slices"
)

// findings collects breaking changes, each as "path: what happened".
type findings []string

func (f *findings) add(path, format string, args ...any) {
	*f = append(*f, cmp.Or(path, "(root)")+": "+fmt.Sprintf(format, args...))
}

func (f *findings) addWithin(scope string, inner findings) {
	for _, finding := range inner {
		*f = append(*f, scope+" "+finding)
	}
}

func (f *findings) unchanged(path, what, base, revision string) {
	if base != revision {
		f.add(path, "%s changed from %s to %s", what, cmp.Or(base, "none"), cmp.Or(revision, "none"))
	}
}

// missingFrom returns the wanted elements that have lacks.
func missingFrom[T comparable](have, wanted []T) []T {
	return slices.DeleteFunc(slices.Clone(wanted), func(element T) bool { return slices.Contains(have, element) })
}
