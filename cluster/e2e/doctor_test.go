package e2e

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

func TestDoctorFindsStuckObjectsAndItsRemedyWorks(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	must(t, env.startProvider(t.Context(), stockBinary))
	cluster, namespaced := newFixture(t, env, clusterScope, cloudsim.Options{}), newFixture(t, env, namespacedScope, cloudsim.Options{})
	shell := func(line string, wantStatus int, phrases ...string) string {
		t.Helper()
		output, status, err := env.Shell(cluster.ctx(), "../../bin", line)
		must(t, err)
		for _, phrase := range append(phrases, "") {
			if status != wantStatus || !strings.Contains(output, phrase) {
				t.Fatalf("%s: want exit status %d and %q, got %d:\n%s", line, wantStatus, phrase, status, output)
			}
		}
		return output
	}

	floating := cluster.plugin(clock, fields{"version": "latest"})
	pinned := namespaced.plugin(clock, fields{"version": oldest})
	moved := namespaced.stack("lab", nil)
	namespaced.converge(pinned)
	namespaced.converge(moved)
	namespaced.cloud.SetPlugin(homeStack, clock, newest)
	namespaced.edit(moved, fields{"regionSlug": "us"})
	cluster.cloud.Publish("second", oldest)
	stuck := []*object{floating, pinned, moved, cluster.plugin("second", fields{"version": "latest"})}
	for _, o := range stuck {
		cluster.await(o, local.HasCondition("Synced", "False", "refuse to update"))
	}

	const doctor = "kubectl grafana-cloud doctor"
	findings := shell(doctor+" --chunk-size 1", 1, "Stuck: 4.", "yes, with no write", "no: regionSlug is immutable", "DESTROYS")
	if fromDump := shell("kubectl get managed -A -o yaml | "+doctor+" -f -", 1); fromDump != findings {
		t.Errorf("the dump gives:\n%s\nand the cluster:\n%s", fromDump, findings)
	}
	shell(doctor+" -n "+namespaced.id, 1, "Stuck: 2.")
	shell(doctor+" --preflight", 1, "DOWNGRADE", "Take the drop-in package. Writes: 1.")
	shell(doctor+" --as nobody", 2, "cannot list plugininstallations.cloud.grafana.crossplane.io", "forbidden")

	// Listing these kinds is all that it needs: no Secret, and no other verb.
	shell(`kubectl create clusterrole doctor --verb list --resource '*.cloud.grafana.crossplane.io,*.cloud.grafana.m.crossplane.io,providerconfigs.grafana.m.crossplane.io' &&
		kubectl create clusterrolebinding doctor --clusterrole doctor --user doctor`, 0)
	cluster.cloud.ResetLog()
	namespaced.cloud.ResetLog()
	shell("set -e\n"+findings[strings.Index(findings, "\n# "):strings.Index(findings, "Managed resources examined")], 0)
	for _, o := range stuck {
		cluster.converge(o)
	}
	shell(doctor+" --as doctor", 0, "examined: 4. Stuck: 0.")
	shell(doctor+" --as doctor --preflight", 0, "Writes: 0.")
	cluster.expectWrites()
	namespaced.expectWrites()
}
