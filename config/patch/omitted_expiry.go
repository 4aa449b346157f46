package patch

import (
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var omittedExpiry = Patch{
	Name:     "omitted-expiry",
	Symptom:  "A spec without `expiresAt` differs from a token that has one. Applied, that would make the token permanent.",
	DropWhen: "Upstream makes the field computed.",
	Fields:   across("expires_at", upstream.AccessPolicyToken, upstream.PDCNetworkToken),
	Requires: isTextArgument,
	Apply: func(r *config.Resource, field string) {
		amendDiff(r, func(diff *terraform.InstanceDiff, _ map[string]string, wanted *terraform.ResourceConfig) {
			if _, set := wanted.Config[field]; !set {
				delete(diff.Attributes, field)
			}
		})
	},
}
