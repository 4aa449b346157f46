package function_test

import (
	"encoding/json"
	"testing"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/function"
)

const clock = "plugin-clock"

// installedClock is the converged child of teamSet("{slug: clock}").
const installedClock = `
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata: {generation: 2}
spec:
  forProvider: {stackSlug: shop, slug: clock}
  providerConfigRef: {kind: ClusterProviderConfig, name: default}
status:
  atProvider: {stackSlug: shop, stackId: "7", version: 1.0.0, latestVersion: 2.0.0}
  conditions:
  - {type: Ready, status: "True"}
  - {type: Synced, status: "True", observedGeneration: 2}
`

func teamSet(plugins string) string { return namespaced("stackSlug: shop, plugins: [" + plugins + "]") }

func namespaced(spec string) string { return "metadata: {namespace: team}\nspec: {" + spec + "}" }

// args holds YAML documents.
type args struct{ composite, input, child string }

func (a args) request(t *testing.T) *fnv1.RunFunctionRequest {
	t.Helper()
	req := &fnv1.RunFunctionRequest{Observed: &fnv1.State{Composite: &fnv1.Resource{Resource: parse(t, a.composite)}}}
	if a.input != "" {
		req.Input = parse(t, a.input)
	}
	if a.child != "" {
		req.Observed.Resources = map[string]*fnv1.Resource{clock: {Resource: parse(t, a.child)}}
	}
	return req
}

func run(t *testing.T, req *fnv1.RunFunctionRequest) *fnv1.RunFunctionResponse {
	t.Helper()
	rsp, err := function.New(logging.NewNopLogger()).RunFunction(t.Context(), req)
	must(t, err)
	return rsp
}

func parse(t *testing.T, document string) *structpb.Struct {
	t.Helper()
	object := &structpb.Struct{}
	var data json.RawMessage
	must(t, yaml.Unmarshal([]byte(document), &data))
	must(t, object.UnmarshalJSON(data))
	return object
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
