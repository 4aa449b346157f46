package crdgate

import (
	"reflect"
	"slices"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

// compareConstraints checks one field that both schemas have, without its children.
func (f *findings) compareConstraints(path string, base, revision *schema) {
	f.unchanged(path, "default", jsonText(base.Default), jsonText(revision.Default))
	for _, name := range missingFrom(base.Required, revision.Required) {
		f.add(childPath(path, name), "newly required")
	}
	f.compareEnums(path, base.Enum, revision.Enum)
	f.compareRules(path, base.XValidations, revision.XValidations)
	f.compareLimits(path, base, revision)
	f.compareAcceptedForms(path, base, revision)
	f.compareMerging(path, base, revision)
}

// jsonText is comparable because loading re-encodes every value with sorted keys.
func jsonText(value *extv1.JSON) string {
	if value == nil {
		return ""
	}
	return string(value.Raw)
}

func (f *findings) compareEnums(path string, base, revision []extv1.JSON) {
	if len(revision) == 0 {
		return
	}
	if len(base) == 0 {
		f.add(path, "new enum")
	}
	for _, value := range base {
		if !slices.ContainsFunc(revision, func(v extv1.JSON) bool { return jsonText(&v) == jsonText(&value) }) {
			f.add(path, "enum lost %s", value.Raw)
		}
	}
}

// compareRules ignores messages, which do not decide what is accepted.
func (f *findings) compareRules(path string, base, revision extv1.ValidationRules) {
	for _, rule := range revision {
		known := slices.ContainsFunc(base, func(r extv1.ValidationRule) bool {
			return r.Rule == rule.Rule && ptr.Deref(r.OptionalOldSelf, false) == ptr.Deref(rule.OptionalOldSelf, false)
		})
		if !known {
			f.add(path, "new or changed CEL rule %q", rule.Rule)
		}
	}
}

func (f *findings) compareAcceptedForms(path string, base, revision *schema) {
	if revision.Pattern != "" {
		f.unchanged(path, "pattern", base.Pattern, revision.Pattern)
	}
	if widened := base.Format == "int32" && revision.Format == "int64"; revision.Format != "" && !widened {
		f.unchanged(path, "format", base.Format, revision.Format)
	}
	wasFreeForm := ptr.Deref(base.XPreserveUnknownFields, false)
	for change, happened := range map[string]bool{
		"no longer nullable":                     base.Nullable && !revision.Nullable,
		"no longer preserves unknown fields":     wasFreeForm && !ptr.Deref(revision.XPreserveUnknownFields, false),
		"new schema for free-form values":        wasFreeForm && isMap(revision) && !isMap(base),
		"x-kubernetes-int-or-string changed":     base.XIntOrString != revision.XIntOrString,
		"x-kubernetes-embedded-resource changed": base.XEmbeddedResource != revision.XEmbeddedResource,
		"new uniqueItems":                        revision.UniqueItems && !base.UniqueItems,
		"new or changed allOf":                   len(revision.AllOf) > 0 && !reflect.DeepEqual(base.AllOf, revision.AllOf),
		"new or changed anyOf":                   len(revision.AnyOf) > 0 && !reflect.DeepEqual(base.AnyOf, revision.AnyOf),
		"new or changed oneOf":                   len(revision.OneOf) > 0 && !reflect.DeepEqual(base.OneOf, revision.OneOf),
		"new or changed not":                     revision.Not != nil && !reflect.DeepEqual(base.Not, revision.Not),
	} {
		if happened {
			f.add(path, "%s", change)
		}
	}
}

// compareMerging allows no change in either direction: each alters what server-side apply keeps.
func (f *findings) compareMerging(path string, base, revision *schema) {
	f.unchanged(path, "list type", ptr.Deref(base.XListType, "atomic"), ptr.Deref(revision.XListType, "atomic"))
	f.unchanged(path, "map type", ptr.Deref(base.XMapType, "granular"), ptr.Deref(revision.XMapType, "granular"))
	f.unchanged(path, "list map keys", strings.Join(base.XListMapKeys, ","), strings.Join(revision.XListMapKeys, ","))
}
