package plan

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
)

func TestEachKindGetsTheDefaultsOfItsCRD(t *testing.T) {
	known := definitions{}
	for _, kind := range kinds.All {
		stored, err := known.withDefaults(kind.GVK, []byte(`{"spec": {"forProvider": {}, "managementPolicies": null}}`))
		if err != nil || !strings.Contains(string(stored), `"managementPolicies":["*"]`) || !strings.Contains(string(stored), `"name":"default"`) {
			t.Errorf("%s: error %v, and %s", kind.GVK, err, stored)
		}
	}
}
