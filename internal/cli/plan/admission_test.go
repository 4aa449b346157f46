package plan

import (
	"os"
	"strings"
	"testing"
)

func TestUpgradePoliciesAreThoseOfTheCRD(t *testing.T) {
	crd, err := os.ReadFile("../../../package/crds/cloud.grafana.crossplane.io_plugininstallations.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if want := "enum: - " + strings.Join(upgradePolicies, " - ") + " type:"; !strings.Contains(strings.Join(strings.Fields(string(crd)), " "), want) {
		t.Errorf("the CRD lacks %q", want)
	}
}
