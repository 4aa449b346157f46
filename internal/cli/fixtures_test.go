package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const grafana = "cloud.grafana.crossplane.io/v1alpha1"

// A dump is one object. Its parts are fragments of flow-style YAML.
type dump struct{ apiVersion, kind, metadata, spec, forProvider, atProvider, refusal string }

func (d dump) String() string {
	synced := "{type: Synced, status: 'True'}"
	if d.refusal != "" {
		message, _ := json.Marshal(d.refusal)
		synced = fmt.Sprintf("{type: Synced, status: 'False', lastTransitionTime: '2026-01-02T03:04:05Z', message: %s}", message)
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {%s}\nspec: {forProvider: {%s}, %s}\nstatus: {atProvider: {%s}, conditions: [%s]}\n",
		d.apiVersion, d.kind, d.metadata, d.forProvider, d.spec, d.atProvider, synced)
}

func joined(objects ...dump) (documents string) {
	for _, object := range objects {
		documents += object.String()
	}
	return documents
}

func refused(argument, stored, wanted string) string {
	return fmt.Sprintf("update failed: refuse to update the external resource because the following update requires replacing it: "+
		"cannot change the value of the argument %q from %q to %q", argument, stored, wanted)
}

func plugin(name, installed, wanted string) dump {
	d := dump{
		apiVersion: grafana, kind: "PluginInstallation", metadata: "name: " + name,
		forProvider: "stackSlug: shop, slug: clock, version: " + wanted, atProvider: "id: 'shop:clock', stackSlug: shop, slug: clock, version: " + installed,
	}
	if installed != wanted {
		d.refusal = refused("version", installed, wanted)
	}
	return d
}

func bucket(spec, refusal string) dump {
	return dump{"s3.aws.m.upbound.io/v1beta1", "Bucket", "name: logs, namespace: team", spec, "sizeGb: 20, region: eu", "sizeGb: 10, region: us", refusal}
}

func (d dump) json(t testing.TB) string {
	t.Helper()
	encoded, err := yaml.YAMLToJSON([]byte(d.String()))
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func doctorSays(t *testing.T, input string, arguments ...string) (output string, status int) {
	t.Helper()
	var out strings.Builder
	status = run(t.Context(), append([]string{"doctor", "-f", "-"}, arguments...), genericiooptions.IOStreams{In: strings.NewReader(input), Out: &out, ErrOut: &out})
	return out.String(), status
}

func diagnose(t *testing.T, input string, wantStatus int, arguments ...string) (found report.Report) {
	t.Helper()
	output, status := doctorSays(t, input, append(arguments, "-o", "json")...)
	if err := json.Unmarshal([]byte(output), &found); err != nil || status != wantStatus {
		t.Fatalf("exit status %d, want %d; error: %v; output:\n%s", status, wantStatus, err, output)
	}
	return found
}
