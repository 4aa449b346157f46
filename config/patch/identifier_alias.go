package patch

import (
	"slices"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// An alias is the attribute that holds another name for an argument's value.
type alias struct {
	attribute string
	// description is empty where the vendored schema has the attribute.
	description string
}

var aliases = map[Field]alias{
	{pluginInstallation, "stack_slug"}: {"stack_id", "Numeric ID of the stack."},
	{pluginInstallation, "slug"}:       {"plugin_id", "Numeric ID of the plugin in the catalogue."},
	{stack, "region_slug"}:             {attribute: "cluster_slug"},
}

var identifierAlias = Patch{
	Name:     "identifier-alias",
	Symptom:  "The API accepts another name for a thing, such as its numeric ID, and reads back its slug. That is refused as a replacement.",
	DropWhen: "Upstream accepts either name as equal. Keep the added status fields.",
	Fields: slices.Concat(
		fields(pluginInstallation, "stack_slug", "slug"),
		fields(stack, "region_slug"),
	),
	Requires: isForceNew,
	Apply: func(r *config.Resource, field string) {
		other := aliases[Field{r.Name, field}]
		if other.description != "" {
			addAttribute(r, other.attribute, other.description)
		}
		suppress(r, field, func(_, wanted string, d *schema.ResourceData) bool {
			return wanted != "" && d.Get(other.attribute) == wanted
		})
	},
}
