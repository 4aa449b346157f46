package main

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

const (
	reportPackage = "/internal/doctor/report"
	reportType    = "Report"
	planPackage   = "/internal/plan"
	planType      = "Plan"
)

// doctorKeys returns the keys of "doctor -o json".
func doctorKeys(t *tree) (surface.Surface, error) {
	return jsonKeys(t, "doctor", reportPackage, reportType)
}

// comparePlanKeys compares the keys of "plan -o json", if the release has that command.
func comparePlanKeys(released, current *tree) ([]string, error) {
	if released.packages[released.module+planPackage] == nil {
		return nil, nil
	}
	return bySurface(func(t *tree) (surface.Surface, error) { return jsonKeys(t, "plan", planPackage, planType) })(released, current)
}

// jsonKeys reads the type that a command encodes, because no single run prints every key.
func jsonKeys(t *tree, command, packagePath, typeName string) (surface.Surface, error) {
	p := t.packages[t.module+packagePath]
	if p == nil || p.Types.Scope().Lookup(typeName) == nil {
		return nil, fmt.Errorf("%s%s does not declare %s", t.dir, packagePath, typeName)
	}
	found := surface.Surface{}
	addKeys(found, command+" key ", p.Types.Scope().Lookup(typeName).Type())
	return found, nil
}

// addKeys adds the keys below a path, and returns the JSON type of the value there.
func addKeys(found surface.Surface, path string, t types.Type) string {
	// Only its own code knows what such a type prints, so it must stay the same type.
	if method, _, _ := types.LookupFieldOrMethod(t, true, nil, "MarshalJSON"); method != nil {
		return t.String()
	}
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return addKeys(found, path, t.Elem())
	case *types.Slice:
		return "array of " + addKeys(found, path+"[]", t.Elem())
	case *types.Map:
		return "map of " + addKeys(found, path+"[]", t.Elem())
	case *types.Struct:
		addFields(found, path, t)
		return "object"
	case *types.Basic:
		if t.Info()&types.IsInteger != 0 {
			return "integer"
		}
	}
	return t.Underlying().String()
}

// addFields follows the rules of encoding/json for tags and embedded structs.
func addFields(found surface.Surface, path string, s *types.Struct) {
	for i := range s.NumFields() {
		field := s.Field(i)
		name, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		switch {
		case name == "" && field.Embedded():
			addKeys(found, path, field.Type())
		case name != "-" && field.Exported():
			key := path + "." + cmp.Or(name, field.Name())
			found[key] = addKeys(found, key, field.Type())
			if !strings.Contains(options, "omit") {
				found[key+" when empty"] = surface.Untyped
			}
		}
	}
}
