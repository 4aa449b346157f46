package authorship

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// This file finds who is behind a change. It needs managed fields that have not been condensed.

// LastAnnotator returns the field manager that has last set one of the annotations, or "".
func LastAnnotator(object metav1.Object, keys ...string) string {
	var paths []fieldpath.Path
	for _, key := range keys {
		paths = append(paths, fieldpath.MakePathOrDie("metadata", "annotations", key))
	}
	return lastOwner(object, paths...).Manager
}

// LastEditor returns the field manager that has last set one of the fields, such as spec.forProvider.name, or "".
//
// Nobody owns a field that was removed. Then it is whoever has written the spec since the status was last written.
func LastEditor(object metav1.Object, fields []string) string {
	var paths []fieldpath.Path
	for _, field := range fields {
		paths = append(paths, fieldpath.MakePathOrDie("spec", "forProvider", strings.TrimPrefix(field, "spec.forProvider.")))
	}
	if owner := lastOwner(object, paths...); owner.Manager != "" {
		return owner.Manager
	}
	last := lastOwner(object, fieldpath.MakePathOrDie("spec"))
	isLaterStatus := func(e metav1.ManagedFieldsEntry) bool { return e.Subresource != "" && last.Time.Before(e.Time) }
	if len(fields) > 0 && slices.ContainsFunc(object.GetManagedFields(), isLaterStatus) {
		return ""
	}
	return last.Manager
}

// lastOwner returns the latest entry, other than a provider's, that has anything at or below one of the paths.
func lastOwner(object metav1.Object, paths ...fieldpath.Path) (last metav1.ManagedFieldsEntry) {
	for _, entry := range object.GetManagedFields() {
		owned := fieldsOf([]metav1.ManagedFieldsEntry{entry}, func(e metav1.ManagedFieldsEntry) bool { return !IsProvider(e.Manager) })
		if slices.ContainsFunc(paths, func(path fieldpath.Path) bool { return reaches(owned, path) }) && !entry.Time.Before(last.Time) {
			last = entry
		}
	}
	return last
}

func reaches(owned *fieldpath.Set, path fieldpath.Path) bool {
	below := owned
	for _, step := range path {
		below = below.WithPrefix(step)
	}
	return owned.Has(path) || !below.Empty()
}
