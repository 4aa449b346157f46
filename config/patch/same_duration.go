package patch

import (
	"slices"
	"time"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var sameDuration = Patch{
	Name:     "same-duration",
	Symptom:  "`720h` rewritten as `43200m` counts as a change.",
	DropWhen: "Upstream compares the field as a duration.",
	Fields: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "expire_after", "early_rotation_window"),
		fields(upstream.Stack, "wait_for_readiness_timeout"),
	),
	Requires: isTextArgument,
	Apply: func(r *config.Resource, field string) {
		// The spelling is kept: after a rollback, the released provider compares the status as text.
		byMeaning(trimAndLower)(r, field)
		suppress(r, field, func(stored, wanted string, _ *schema.ResourceData) bool {
			before, beforeErr := time.ParseDuration(stored)
			after, afterErr := time.ParseDuration(wanted)
			return beforeErr == nil && afterErr == nil && before == after
		})
	},
}
