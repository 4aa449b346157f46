package patch

import (
	"slices"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// The updates themselves are in internal/grafana/resources.
var updateInPlace = Patch{
	Name:     "update-in-place",
	Symptom:  "An edit is refused as a replacement, although it needs none.",
	DropWhen: "Upstream clears ForceNew on the field.",
	Fields: slices.Concat(
		fields(upstream.PluginInstallation, "version"),
		fields(upstream.MonitoringInstallation, "metrics_publisher_key", "stack_sm_api_url"),
		across("expires_at", upstream.AccessPolicyToken, upstream.PDCNetworkToken),
	),
	Requires: isForceNew,
	Apply:    clearForceNew("A change is applied in place."),
}
