// Package crdgate finds the changes between two sets of CRDs that are not
// additive, and so could break an object or a client that works today.
package crdgate

import (
	"reflect"
	"slices"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

// Compare returns what the revision breaks, sorted, each as "CRD version field:
// what happened". CRDs that only the revision has break nothing.
func Compare(base, revision Set) []string {
	var f findings
	for name, old := range base {
		current := counterpart(old, revision)
		if current == nil {
			f.add(name, "kind %s removed", old.Spec.Names.Kind)
			continue
		}
		f.addWithin(name, compareDefinitions(&old.Spec, &current.Spec))
	}
	slices.Sort(f)
	return slices.Compact(f)
}

// counterpart falls back on the kind, because a new plural renames the CRD.
func counterpart(old *crd, revision Set) *crd {
	if current := revision[old.Name]; current != nil {
		return current
	}
	for _, current := range revision {
		if current.Spec.Group == old.Spec.Group && current.Spec.Names.Kind == old.Spec.Names.Kind {
			return current
		}
	}
	return nil
}

func compareDefinitions(base, revision *extv1.CustomResourceDefinitionSpec) findings {
	var f findings
	f.unchanged("spec.group", "group", base.Group, revision.Group)
	f.unchanged("spec.scope", "scope", string(base.Scope), string(revision.Scope))
	f.compareNames(&base.Names, &revision.Names)
	for _, old := range base.Versions {
		i := slices.IndexFunc(revision.Versions, func(v crdVersion) bool { return v.Name == old.Name })
		if i < 0 {
			f.add(old.Name, "version removed")
			continue
		}
		current := revision.Versions[i]
		if old.Served && !current.Served {
			f.add(old.Name, "version no longer served")
		}
		if old.Storage && !current.Storage {
			f.add(old.Name, "no longer the storage version")
		}
		f.addWithin(old.Name, compareVersions(&old, &current))
	}
	return f
}

func (f *findings) compareNames(base, revision *extv1.CustomResourceDefinitionNames) {
	f.unchanged("spec.names.plural", "name", base.Plural, revision.Plural)
	f.unchanged("spec.names.singular", "name", base.Singular, revision.Singular)
	f.unchanged("spec.names.kind", "name", base.Kind, revision.Kind)
	f.unchanged("spec.names.listKind", "name", base.ListKind, revision.ListKind)
	for _, name := range missingFrom(revision.ShortNames, base.ShortNames) {
		f.add("spec.names.shortNames", "%s removed", name)
	}
	for _, name := range missingFrom(revision.Categories, base.Categories) {
		f.add("spec.names.categories", "%s removed", name)
	}
}

// compareVersions covers the schema, and what else a version offers to clients.
func compareVersions(base, revision *crdVersion) findings {
	var f findings
	f.compareSchemas("", base.Schema.OpenAPIV3Schema, revision.Schema.OpenAPIV3Schema)
	old := ptr.Deref(base.Subresources, extv1.CustomResourceSubresources{})
	current := ptr.Deref(revision.Subresources, extv1.CustomResourceSubresources{})
	if old.Status != nil && current.Status == nil {
		f.add("subresources.status", "subresource removed")
	}
	if old.Scale != nil && !reflect.DeepEqual(old.Scale, current.Scale) {
		f.add("subresources.scale", "subresource removed or changed")
	}
	for _, column := range base.AdditionalPrinterColumns {
		kept := slices.ContainsFunc(revision.AdditionalPrinterColumns, func(c extv1.CustomResourceColumnDefinition) bool {
			return c.Name == column.Name && c.JSONPath == column.JSONPath && c.Type == column.Type && c.Priority <= column.Priority
		})
		if !kept {
			f.add("additionalPrinterColumns", "column %s removed or changed", column.Name)
		}
	}
	for _, field := range missingFrom(revision.SelectableFields, base.SelectableFields) {
		f.add("selectableFields", "%s removed", field.JSONPath)
	}
	return f
}
