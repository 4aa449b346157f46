package config

import (
	"context"
	"errors"
	"fmt"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
)

// derivedID names a resource "<first>:<second>" from its arguments until it
// has an external name. So it is found without one, and after a lost reply.
func derivedID(first, second string) ujconfig.GetIDFn {
	return func(_ context.Context, externalName string, arguments, _ map[string]any) (string, error) {
		parent, child := text(arguments, first), text(arguments, second)
		if externalName != "" || parent == "" || child == "" {
			return externalName, nil
		}
		return parent + ":" + child, nil
	}
}

// installationID names only the stack until there is an external name. The read finds the address.
func installationID(_ context.Context, externalName string, arguments, _ map[string]any) (string, error) {
	if stack := text(arguments, "stack_id"); externalName == "" && stack != "" {
		return ";" + stack, nil
	}
	return externalName, nil
}

func stackSlug(state map[string]any) (string, error) {
	if slug := text(state, "slug"); slug != "" {
		return slug, nil
	}
	return "", errors.New("the stack has no slug")
}

// reference fills an argument from a field of another managed resource.
func reference(target, name, extractor string) ujconfig.Reference {
	return ujconfig.Reference{
		TerraformName:     target,
		RefFieldName:      name + "Ref",
		SelectorFieldName: name + "Selector",
		Extractor:         extractor,
	}
}

// fromExternalName is Upjet's default extractor.
const fromExternalName = ""

func fromSpec(field string) string { return extractor(field, false) }

func fromStatus(field string) string { return extractor(field, true) }

func extractor(field string, observed bool) string {
	return fmt.Sprintf("github.com/crossplane/upjet/v2/pkg/resource.ExtractParamPath(%q,%t)", field, observed)
}

func text(values map[string]any, field string) string {
	value, _ := values[field].(string)
	return value
}
