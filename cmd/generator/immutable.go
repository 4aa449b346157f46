package main

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

const immutableMark = "Immutable."

// markImmutable tells the reader of a CRD which arguments cannot change: where
// Terraform would replace a resource, Crossplane refuses the update.
func markImmutable(resource *schema.Resource) {
	for _, field := range resource.Schema {
		isArgument := field.Required || field.Optional
		// The mark goes first, because a description may end in marker lines.
		// Resources may share a field, so it may be there already.
		if isArgument && field.ForceNew && !strings.HasPrefix(field.Description, immutableMark) {
			field.Description = strings.TrimSpace(immutableMark + " " + field.Description)
		}
		if block, ok := field.Elem.(*schema.Resource); ok {
			markImmutable(block)
		}
	}
}
