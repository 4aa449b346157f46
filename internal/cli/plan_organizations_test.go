package cli

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestPlanResolvesAnOrganization(t *testing.T) {
	simulate(t)
	organization := "---\napiVersion: cloud.grafana.o.crossplane.io/v1alpha1\nkind: Organization\n" +
		"metadata: {name: ours, labels: {main: 'yes'}" + importing(cloudsim.OrgSlug) + "}\n"
	for _, reference := range []string{"organizationRef: {name: ours}", "organizationSelector: {matchLabels: {main: 'yes'}}"} {
		member := manifest("OrgMember", "a", "user: alice, role: Viewer, "+reference, "")
		for _, member := range []string{member, strings.Replace(member, "cloud.grafana.", "cloud.grafana.m.", 1)} {
			expectSteps(t, planOf(t, member+organization, 1), "create a")
			expectSteps(t, planOf(t, member, 1), "blocked a ParentMissing")
		}
	}
}
