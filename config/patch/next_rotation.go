package patch

import (
	"slices"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var nextRotation = Patch{
	Name:     "next-rotation",
	Symptom:  "A new lifetime or name prefix is refused as a replacement.",
	DropWhen: "Upstream clears ForceNew on the field.",
	Fields: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "name_prefix", "expire_after"),
		fields(upstream.ServiceAccountRotatingToken, "name_prefix", "seconds_to_live"),
	),
	Requires: isForceNew,
	Apply:    clearForceNew("A change applies at the next rotation."),
}
