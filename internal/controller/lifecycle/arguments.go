package lifecycle

import (
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// An argument is a field of spec.forProvider, or of a block in it, that Terraform knows.
type argument struct {
	reflect.Value
	// name is Terraform's, and field is the one that users write.
	name, field string
	index       int
}

func (p part) arguments() iter.Seq[argument] {
	return func(yield func(argument) bool) {
		for i := range p.NumField() {
			tag := p.Type().Field(i).Tag
			name, _, _ := strings.Cut(tag.Get("tf"), ",")
			field, _, _ := strings.Cut(tag.Get("json"), ",")
			if name != "-" && !yield(argument{p.Field(i), name, field, i}) {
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

// keys is empty unless the argument is a map.
func (a argument) keys() []string {
	entries, _ := a.Interface().(map[string]*string)
	return slices.Collect(maps.Keys(entries))
}

// asTyped returns the texts and the lists of blocks. Unlike Upjet's getters, it keeps a list that is empty.
func (p part) asTyped() resources.Arguments {
	values := resources.Arguments{}
	for a := range p.arguments() {
		if text, ok := a.Interface().(*string); ok && text != nil {
			values[a.name] = *text
		}
		if a.Kind() == reflect.Slice && !a.IsNil() && a.Type().Elem().Kind() == reflect.Struct {
			blocks := []any{}
			for i := range a.Len() {
				blocks = append(blocks, map[string]any(part{a.Index(i)}.asTyped()))
			}
			values[a.name] = blocks
		}
	}
	return values
}
