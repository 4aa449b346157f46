package convergence

import (
	"cmp"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestTextIsStoredAsTyped(t *testing.T) {
	freeText := map[string]string{stackSample.kind: "description", accountSample.kind: "name", accountTokenSample.kind: "name"}
	samples := []sample{stackSample, policySample, networkSample, accountSample, policyTokenSample, networkTokenSample, rotatingPolicySample, accountTokenSample}
	forSamples(t, samples, func(t *testing.T, o *specimen) {
		field := cmp.Or(freeText[o.sample.kind], "displayName")
		texts := []string{`${upper("x")}`, `$${a} %{ if b } ${`}
		if o.sample.edit == nil {
			texts = texts[:1]
		}
		for _, text := range texts {
			o.edit(fields{field: text})
			o.converge()
			o.poll()
			o.expect(local.Converged, local.HasField("status.atProvider."+field, text))
			if writes := o.w.Cloud.Writes(); len(writes) != 1 || !strings.Contains(writes[0].Body, harness.JSON(text)) {
				t.Fatalf("got the writes %v, want one with %s", writes, text)
			}
			o.w.Cloud.ResetLog()
		}
	})
}
