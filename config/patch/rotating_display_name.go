package patch

import (
	"regexp"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var rotatingDisplayName = Patch{
	Name:     "rotating-display-name",
	Symptom:  "The first token's name is late-initialized as the display name, and every successor shows it.",
	DropWhen: "The field is no longer late-initialized, and no stored object has such a name.",
	Fields:   fields(upstream.AccessPolicyRotatingToken, "display_name"),
	Requires: isTextArgument,
	Apply: func(r *config.Resource, field string) {
		neverLateInitialize(r, field)
		generated := regexp.MustCompile(`^[a-z0-9_-]+-\d{10}$`)
		suppress(r, field, func(stored, wanted string, d *schema.ResourceData) bool {
			return generated.MatchString(wanted) && stored == d.Get("name")
		})
		amendDiff(r, func(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig) {
			if len(stored) == 0 && generated.MatchString(wantedText(wanted, field)) {
				delete(diff.Attributes, field)
			}
		})
	},
}
