package crdgate

import "strings"

// anyKey names a map's values, in paths and as a property.
const anyKey = "*"

func compareSchemas(base, revision *schema) (findings, error) {
	base, revision = base.DeepCopy(), revision.DeepCopy()
	mapValuesToProperties(base)
	mapValuesToProperties(revision)
	f, err := compareShapes(base, revision)
	if err != nil {
		return nil, err
	}
	f.walkSharedFields("", base, revision)
	return f, nil
}

// mapValuesToProperties exists because crdschema does not look into additionalProperties.
func mapValuesToProperties(s *schema) {
	if values := s.AdditionalProperties; values != nil && values.Allows {
		if s.Properties == nil {
			s.Properties = map[string]schema{}
		}
		s.Properties[anyKey] = schema{}
		if values.Schema != nil {
			s.Properties[anyKey] = *values.Schema
		}
		s.AdditionalProperties = nil
	}
	for name, property := range s.Properties {
		mapValuesToProperties(&property)
		s.Properties[name] = property
	}
	if items := itemsOf(s); items != nil {
		mapValuesToProperties(items)
	}
}

// walkSharedFields compares the fields that both schemas have.
func (f *findings) walkSharedFields(path string, base, revision *schema) {
	if base.Type != revision.Type {
		// The one change of type that crdschema lets through.
		if base.Type == "array" && revision.Type == "object" {
			f.unchanged(path, "type", base.Type, revision.Type)
		}
		return
	}
	f.compareConstraints(path, base, revision)
	for name, current := range revision.Properties {
		if old, shared := base.Properties[name]; shared {
			f.walkSharedFields(childPath(path, name), &old, &current)
		} else {
			f.walkNewField(childPath(path, name), &current)
		}
	}
	if old, current := itemsOf(base), itemsOf(revision); old != nil && current != nil {
		f.walkSharedFields(path+"[*]", old, current)
	}
}

// walkNewField allows any constraint but a CEL rule, which a default brings to bear on stored objects.
func (f *findings) walkNewField(path string, field *schema) {
	f.compareRules(path, nil, field.XValidations)
	for name, property := range field.Properties {
		f.walkNewField(childPath(path, name), &property)
	}
	if items := itemsOf(field); items != nil {
		f.walkNewField(path+"[*]", items)
	}
}

func itemsOf(s *schema) *schema {
	if s.Items == nil {
		return nil
	}
	return s.Items.Schema
}

func childPath(parent, name string) string {
	return strings.TrimPrefix(parent+"."+name, ".")
}
