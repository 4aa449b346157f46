package plan

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

func TestApply(t *testing.T) {
	const (
		manifest = `{metadata: {name: a, uid: copied}, spec: {forProvider: {slug: new}}, status: {atProvider: {id: copied}}}`
		rest     = `spec: {forProvider: {slug: old, description: dropped, name: late}}, status: {atProvider: {id: "7"}}`
		applied  = `spec: {forProvider: {slug: new, name: late}}, status: {atProvider: {id: "7"}}`

		clientSide = `metadata: {name: a, uid: u, labels: {}, annotations: {crossplane.io/external-name: old,
			kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"forProvider":{"slug":"old","description":"dropped"}}}'}}`
		serverSide = `metadata: {name: a, uid: u, labels: {}, annotations: {crossplane.io/external-name: old}, managedFields: [
			{manager: ` + lifecycle.ResolverManager + `, operation: Apply, fieldsV1: {"f:spec": {"f:forProvider": {"f:name": {}}}}},
			{manager: flux, operation: Apply, fieldsV1: {"f:spec": {"f:forProvider": {"f:slug": {}, "f:description": {}}}}}]}`
	)
	for _, c := range []struct{ reason, inCluster, want string }{
		{"A client-side apply removes only what it set before.", "{" + clientSide + ", " + rest + "}", "{" + clientSide + ", " + applied + "}"},
		{"So does a server-side one.", "{" + serverSide + ", " + rest + "}", "{" + serverSide + ", " + applied + "}"},
		{"A new object gets no status or UID from its manifest.", "", `{metadata: {name: a, labels: {}, annotations: {}}, spec: {forProvider: {slug: new}}}`},
	} {
		t.Run(c.reason, func(t *testing.T) {
			var inCluster []byte
			if c.inCluster != "" {
				inCluster = toJSON(t, c.inCluster)
			}
			got, err := apply(toJSON(t, manifest), inCluster)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(string(toJSON(t, c.want)), string(toJSON(t, string(got)))); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func toJSON(t *testing.T, text string) []byte {
	t.Helper()
	encoded, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}
