package lifecycle

import (
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// An argument is a field of spec.forProvider, or of a block in it, that Terraform knows.
type argument struct {
	reflect.Value
	name  string
	index int
}

func (p part) arguments() iter.Seq[argument] {
	return func(yield func(argument) bool) {
		for i := range p.NumField() {
			name, _, _ := strings.Cut(p.Type().Field(i).Tag.Get("tf"), ",")
			if name != "-" && !yield(argument{p.Field(i), name, i}) {
				return
			}
		}
	}
}

func (p part) clear(names []string) {
	for a := range p.arguments() {
		if slices.Contains(names, a.name) {
			a.SetZero()
		}
	}
}

// asTyped returns the arguments that are set. Unlike Upjet's getters, it keeps a list or a map that is empty.
func (p part) asTyped() resources.Arguments {
	values := resources.Arguments{}
	for a := range p.arguments() {
		if !a.IsNil() {
			values[a.name] = untyped(a.Value)
		}
	}
	return values
}

// untyped converts a value as decoding its JSON would.
func untyped(value reflect.Value) any {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Struct:
		return map[string]any(part{value}.asTyped())
	case reflect.Slice:
		items := []any{}
		for _, item := range value.Seq2() {
			items = append(items, untyped(item))
		}
		return items
	case reflect.Map:
		entries := map[string]any{}
		for key, entry := range value.Seq2() {
			entries[key.String()] = untyped(entry)
		}
		return entries
	default:
		return value.Interface()
	}
}
