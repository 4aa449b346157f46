package patch

import (
	"slices"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// An alias is the attribute that holds another name for an argument's value.
type alias struct {
	attribute string
	// description is empty where the vendored schema has the attribute.
	description string
}

var aliases = map[Field][]alias{
	{upstream.PluginInstallation, "stack_slug"}: {{"stack_id", "Numeric ID of the stack."}},
	{upstream.PluginInstallation, "slug"}:       {{"plugin_id", "Numeric ID of the plugin in the catalogue."}},
	{upstream.Stack, "region_slug"}:             {{attribute: "cluster_slug"}},
	{upstream.OrgMember, "org"}:                 {{"org_id", "Numeric ID of the organization."}, {"org_slug", "Slug of the organization."}},
	{upstream.OrgMember, "user"}:                {{"user_id", "Numeric ID of the user."}, {"username", "Username of the user."}},
}

var identifierAlias = Patch{
	Name:     "identifier-alias",
	Symptom:  "The API accepts another name for a thing, such as its numeric ID, and reads back its slug. That is refused as a replacement.",
	DropWhen: "Upstream accepts either name as equal. Keep the added status fields.",
	Fields: slices.Concat(
		fields(upstream.PluginInstallation, "stack_slug", "slug"),
		fields(upstream.Stack, "region_slug"),
		fields(upstream.OrgMember, "org", "user"),
	),
	Adds: slices.Concat(
		fields(upstream.PluginInstallation, "stack_id", "plugin_id"),
		fields(upstream.OrgMember, "org_id", "org_slug", "user_id", "username"),
	),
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
