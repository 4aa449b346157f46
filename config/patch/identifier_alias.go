package patch

import (
	"slices"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// An alias is the attribute that holds another name for an argument's value.
type alias struct {
	attribute string
	// description is empty where the vendored schema has the attribute.
	description string
}

var aliases = map[Field][]alias{
	{pluginInstallation, "stack_slug"}: {{"stack_id", "Numeric ID of the stack."}},
	{pluginInstallation, "slug"}:       {{"plugin_id", "Numeric ID of the plugin in the catalogue."}},
	{stack, "region_slug"}:             {{attribute: "cluster_slug"}},
	{orgMember, "org"}:                 {{"org_id", "Numeric ID of the organization."}, {"org_slug", "Slug of the organization."}},
	{orgMember, "user"}:                {{"user_id", "Numeric ID of the user."}, {"username", "Username of the user."}},
}

var identifierAlias = Patch{
	Name:     "identifier-alias",
	Symptom:  "The API accepts another name for a thing, such as its numeric ID, and reads back its slug. That is refused as a replacement.",
	DropWhen: "Upstream accepts either name as equal. Keep the added status fields.",
	Fields: slices.Concat(
		fields(pluginInstallation, "stack_slug", "slug"),
		fields(stack, "region_slug"),
		fields(orgMember, "org", "user"),
	),
	Adds:     slices.Concat(fields(pluginInstallation, "stack_id", "plugin_id"), fields(orgMember, "org_id", "org_slug", "user_id", "username")),
	Requires: isForceNew,
	Apply: func(r *config.Resource, field string) {
		for _, other := range aliases[Field{r.Name, field}] {
			if other.description != "" {
				addAttribute(r, other.attribute, other.description)
			}
			suppress(r, field, func(_, wanted string, d *schema.ResourceData) bool {
				name, _ := d.Get(other.attribute).(string)
				return wanted != "" && strings.EqualFold(name, wanted)
			})
		}
	},
}
