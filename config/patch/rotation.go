package patch

import (
	"regexp"
	"slices"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// These patches let a rotating token rotate.

// The rotation itself is in internal/controller.
var rotation = Patch{
	Name:     "rotation",
	Symptom:  "A due rotation is signalled as a replacement, which is refused, and the token expires while the object is Ready. A bad duration blocks deletion.",
	DropWhen: "Upstream rotates without a replacement. Keep the added status fields.",
	Fields:   across("ready_for_rotation", upstream.AccessPolicyRotatingToken, upstream.ServiceAccountRotatingToken, upstream.InstanceRotatingToken),
	Adds: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "last_rotation_at", "next_rotation_at"),
		fields(upstream.ServiceAccountRotatingToken, "last_rotation_at", "next_rotation_at"),
		fields(upstream.InstanceRotatingToken, "last_rotation_at", "next_rotation_at"),
	),
	Requires: isForceNew,
	Apply: func(r *config.Resource, field string) {
		r.TerraformResource.Schema[field].ForceNew = false
		// All that it does is to give that signal, and to fail the read on a bad duration.
		r.TerraformResource.CustomizeDiff = nil
		addAttribute(r, "last_rotation_at", "When the current token was minted.")
		addAttribute(r, "next_rotation_at", "When its successor is due.")
	},
}

var nextRotation = Patch{
	Name:     "next-rotation",
	Symptom:  "A new lifetime or name prefix is refused as a replacement.",
	DropWhen: "Upstream clears ForceNew on the field.",
	Fields: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "name_prefix", "expire_after"),
		fields(upstream.ServiceAccountRotatingToken, "name_prefix", "seconds_to_live"),
		fields(upstream.InstanceRotatingToken, "name_prefix", "seconds_to_live"),
	),
	Requires: isForceNew,
	Apply:    clearForceNew("A change applies at the next rotation."),
}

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
