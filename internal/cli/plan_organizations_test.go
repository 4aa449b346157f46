package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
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

func TestPlanListsOrganizationsOnlyForAReference(t *testing.T) {
	const groupVersion = "cloud.grafana.o.crossplane.io/v1alpha1"
	simulate(t)
	t.Setenv("KUBECACHEDIR", t.TempDir())
	replies := map[string]string{
		"/api":                  `{"versions": []}`,
		"/apis":                 `{"groups": [{"name": "cloud.grafana.o.crossplane.io", "versions": [{"groupVersion": "GV", "version": "v1alpha1"}]}]}`,
		"/apis/" + groupVersion: `{"groupVersion": "GV", "resources": [{"name": "organizations", "kind": "Organization", "namespaced": true}]}`,
		"/apis/" + groupVersion + "/organizations": `{"apiVersion": "GV", "kind": "OrganizationList", "items": [{"apiVersion": "GV", "kind": "Organization",
			"metadata": {"name": "ours", "namespace": "team", "annotations": {"crossplane.io/external-name": "` + cloudsim.OrgSlug + `"}}}]}`,
	}
	var listed atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/organizations") {
			listed.Store(true)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = fmt.Fprint(w, strings.ReplaceAll(replies[r.URL.Path], "GV", groupVersion))
	}))
	defer server.Close()

	for i, org := range []string{"org: " + cloudsim.OrgSlug, "organizationRef: {name: ours}"} {
		expectSteps(t, planOf(t, manifest("OrgMember", "a", "user: alice, role: Viewer, "+org, ""), 1, "--server="+server.URL, "-A"), "create a")
		if listed.Load() != (i == 1) {
			t.Errorf("with %s, the organizations were listed: %t", org, listed.Load())
		}
	}
}
