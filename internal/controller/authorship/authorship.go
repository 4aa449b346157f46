// Package authorship tells what an object's manifest states from what a
// provider has copied into the object.
//
// A value is a provider's copy if a provider is its only field manager and the
// last-applied annotation lacks it. Anything else was written on purpose, and
// that includes every value of an object that has no managed fields.
package authorship

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// ProviderManager is the field manager of our writes. Grafana's provider has the same, after the name of its binary.
const ProviderManager = "provider"

var (
	externalNamePath = fieldpath.MakePathOrDie("metadata", "annotations", meta.AnnotationKeyExternalName)
	// relevant matches all that is ever asked about.
	relevant = fieldpath.NewIncludeMatcherFilter(
		fieldpath.MakePrefixMatcherOrDie("spec", "forProvider"),
		fieldpath.MakePrefixMatcherOrDie("metadata", "annotations", meta.AnnotationKeyExternalName),
	)
)

// Authorship says who wrote the fields of one object.
type Authorship struct {
	// Tracked is false if the object has no managed fields, so that a copy could not be recognized later.
	Tracked      bool
	providerOnly *fieldpath.Set
	lastApplied  manifest
}

type manifest struct {
	Metadata struct {
		Annotations map[string]string `json:"annotations"`
	} `json:"metadata"`
	Spec struct {
		ForProvider map[string]json.RawMessage `json:"forProvider"`
	} `json:"spec"`
}

// Of reads an object's metadata.
func Of(object metav1.Object) Authorship {
	entries := object.GetManagedFields()
	a := Authorship{Tracked: len(entries) > 0, providerOnly: providerOnly(entries)}
	if annotation := object.GetAnnotations()[corev1.LastAppliedConfigAnnotation]; annotation != "" {
		// An annotation that cannot be read states nothing.
		_ = json.Unmarshal([]byte(annotation), &a.lastApplied)
	}
	return a
}

// Copied reports whether a field of spec.forProvider is a provider's copy. For a map, give its keys as well.
func (a Authorship) Copied(field string, keys ...string) bool {
	applied, inManifest := a.lastApplied.Spec.ForProvider[field]
	return (!inManifest || string(applied) == "null") && a.providerOnly.Has(fieldpath.MakePathOrDie("spec", "forProvider", field)) && a.CopiedEntries(field, keys...)
}

// CopiedEntries reports whether each of a map's keys is a provider's copy.
// Applying an empty map leaves such entries in the object.
func (a Authorship) CopiedEntries(field string, keys ...string) bool {
	var applied map[string]json.RawMessage
	// A field that is absent, or no map, has no entries.
	_ = json.Unmarshal(a.lastApplied.Spec.ForProvider[field], &applied)
	return !slices.ContainsFunc(keys, func(key string) bool {
		return applied[key] != nil || !a.providerOnly.Has(fieldpath.MakePathOrDie("spec", "forProvider", field, key))
	})
}

// ProviderNamed reports whether a provider, and no manifest, gave the object its external name.
func (a Authorship) ProviderNamed() bool {
	return a.lastApplied.Metadata.Annotations[meta.AnnotationKeyExternalName] == "" && a.providerOnly.Has(externalNamePath)
}

// Condense returns managed fields that give the same answers, in a small part of the memory.
func Condense(entries []metav1.ManagedFieldsEntry) []metav1.ManagedFieldsEntry {
	if len(entries) == 0 {
		return nil
	}
	// A set that was decoded from JSON can be encoded.
	encoded, _ := providerOnly(entries).ToJSON()
	return []metav1.ManagedFieldsEntry{{Manager: ProviderManager, Operation: metav1.ManagedFieldsOperationUpdate, FieldsV1: metav1.NewFieldsV1(string(encoded))}}
}

// IsProvider knows the names that the binaries of Grafana's provider and of ours have.
func IsProvider(manager string) bool {
	return manager == ProviderManager || strings.HasPrefix(strings.TrimPrefix(manager, "crossplane-"), "provider-grafana")
}

func providerOnly(entries []metav1.ManagedFieldsEntry) *fieldpath.Set {
	byProvider := func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Operation == metav1.ManagedFieldsOperationUpdate && IsProvider(entry.Manager)
	}
	written := relevant.Filter(fieldsOf(entries, byProvider))
	if written.Empty() {
		return written
	}
	return written.Difference(fieldsOf(entries, func(entry metav1.ManagedFieldsEntry) bool { return !byProvider(entry) }))
}

func fieldsOf(entries []metav1.ManagedFieldsEntry, matches func(metav1.ManagedFieldsEntry) bool) *fieldpath.Set {
	all := fieldpath.NewSet()
	for _, entry := range entries {
		if entry.Subresource != "" || entry.FieldsV1 == nil || !matches(entry) {
			continue
		}
		if owned := fieldpath.NewSet(); owned.FromJSON(bytes.NewReader(entry.FieldsV1.GetRawBytes())) == nil {
			all = all.Union(owned)
		}
	}
	return all
}
