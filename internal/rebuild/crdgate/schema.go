package crdgate

import (
	"cmp"
	"strings"
)

// compareSchemas checks one field that both schemas have, and all below it.
func (f *findings) compareSchemas(path string, base, revision *schema) {
	if base.Type != revision.Type {
		f.unchanged(path, "type", base.Type, revision.Type)
		return
	}
	f.compareConstraints(path, base, revision)
	old, current := childrenOf(path, base), childrenOf(path, revision)
	for child := range old {
		if current[child] == nil {
			f.add(child, "field removed")
		}
	}
	for child, field := range current {
		if old[child] == nil {
			f.checkNewField(child, field)
		} else {
			f.compareSchemas(child, old[child], field)
		}
	}
}

// checkNewField allows any constraint but a CEL rule, which a default brings to bear on stored objects.
func (f *findings) checkNewField(path string, field *schema) {
	f.compareRules(path, nil, field.XValidations)
	for child, below := range childrenOf(path, field) {
		f.checkNewField(child, below)
	}
}

// childrenOf returns an object's properties, a map's values and a list's items, by their paths.
func childrenOf(path string, s *schema) map[string]*schema {
	children := map[string]*schema{}
	for name, property := range s.Properties {
		children[childPath(path, name)] = &property
	}
	if isMap(s) {
		children[childPath(path, "*")] = cmp.Or(s.AdditionalProperties.Schema, &schema{})
	}
	if s.Items != nil && s.Items.Schema != nil {
		children[path+"[*]"] = s.Items.Schema
	}
	return children
}

func isMap(s *schema) bool { return s.AdditionalProperties != nil && s.AdditionalProperties.Allows }

func childPath(parent, name string) string {
	return strings.TrimPrefix(parent+"."+name, ".")
}
