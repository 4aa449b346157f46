package resources

import "github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"

// KeepUnstatedParts fills in the fields within a spec's lists that the manifest
// does not govern, as a read does. It is for a caller that has only a status.
func KeepUnstatedParts(spec, status Arguments, manifest decide.Manifest) {
	keepLabelPolicies(&Session{Spec: spec, Manifest: &manifest}, status.blocks("realm"))
}
