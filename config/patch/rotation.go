package patch

import (
	"slices"

	"github.com/crossplane/upjet/v2/pkg/config"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// The rotation itself is in internal/controller/lifecycle.
var rotation = Patch{
	Name:     "rotation",
	Symptom:  "A due rotation is signalled as a replacement, which is refused, and the token expires while the object is Ready. A bad duration blocks deletion.",
	DropWhen: "Upstream rotates without a replacement. Keep the added status fields.",
	Fields:   across("ready_for_rotation", upstream.AccessPolicyRotatingToken, upstream.ServiceAccountRotatingToken),
	Adds: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "last_rotation_at", "next_rotation_at"),
		fields(upstream.ServiceAccountRotatingToken, "last_rotation_at", "next_rotation_at"),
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
