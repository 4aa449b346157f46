package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const doctorCommand = "kubectl grafana-cloud doctor"

// doctorShell returns a function that runs a command line, checks its exit status and output, and returns the output.
func (f *fixture) doctorShell() func(line string, wantStatus int, phrases ...string) string {
	return func(line string, wantStatus int, phrases ...string) string {
		f.T.Helper()
		output, status, err := f.Cluster.Shell(f.Ctx(), "../../bin", line)
		f.Must(err)
		for _, phrase := range append(phrases, "") {
			if status != wantStatus || !strings.Contains(output, phrase) {
				f.T.Fatalf("%s: want exit status %d and %q, got %d:\n%s", line, wantStatus, phrase, status, output)
			}
		}
		return output
	}
}

func TestDoctorFindsStuckObjectsAndItsRemedyWorks(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, fastPoll))
	cluster, namespaced := newFixture(t, env, harness.ClusterScope, cloudsim.Options{}), newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	shell := cluster.doctorShell()

	floating := cluster.plugin(clock, fields{"version": "latest"})
	pinned := namespaced.plugin(clock, fields{"version": oldest})
	moved := namespaced.stack("lab", nil)
	namespaced.Converge(pinned)
	namespaced.Converge(moved)
	namespaced.Cloud.SetPlugin(homeStack, clock, newest)
	namespaced.Edit(moved, fields{"regionSlug": "us"})
	cluster.Cloud.Publish("second", oldest)
	second := cluster.plugin("second", fields{"version": "latest"})
	cluster.outdate(floating)
	cluster.outdate(second)
	stuck := []*object{floating, pinned, moved, second}
	for _, o := range stuck {
		cluster.Await(o, local.HasCondition("Synced", "False", "refuse to update"))
	}

	findings := shell(doctorCommand+" --chunk-size 1", 1, "Stuck: 4.", "yes, with no write", "no: regionSlug is immutable", "DESTROYS")
	if fromDump := shell("kubectl get managed -A -o yaml --show-managed-fields | "+doctorCommand+" -f -", 1); fromDump != findings {
		t.Errorf("the dump gives:\n%s\nand the cluster:\n%s", fromDump, findings)
	}
	shell(doctorCommand+" -n "+namespaced.Name, 1, "Stuck: 2.")
	shell(doctorCommand+" --preflight", 1, "DOWNGRADE", "Take the drop-in package. Writes: 1.")
	shell(doctorCommand+" --preflight --kinds plugininstallation", 1, "DOWNGRADE", "no: add Stack to the kinds taken over")
	shell(doctorCommand+" --preflight --kinds Stack", 0, "no: add PluginInstallation to the kinds taken over", "Writes: 0.")
	shell(doctorCommand+" --as nobody", 2, "cannot list plugininstallations.cloud.grafana.crossplane.io", "forbidden")

	// Listing these kinds is all that it needs: no Secret, and no other verb.
	shell(`kubectl create clusterrole doctor --verb list --resource '*.cloud.grafana.crossplane.io,*.cloud.grafana.m.crossplane.io,*.oss.grafana.crossplane.io,*.oss.grafana.m.crossplane.io,*.sm.grafana.crossplane.io,*.sm.grafana.m.crossplane.io,providerconfigs.grafana.m.crossplane.io' &&
		kubectl create clusterrolebinding doctor --clusterrole doctor --user doctor`, 0)
	cluster.Cloud.ResetLog()
	namespaced.Cloud.ResetLog()
	shell("set -e\n"+findings[strings.Index(findings, "\n# "):strings.Index(findings, "Managed resources examined")], 0)
	for _, o := range stuck {
		cluster.Converge(o)
	}
	shell(doctorCommand+" --as doctor", 0, "examined: 4. Stuck: 0.")
	shell(doctorCommand+" --as doctor --preflight", 0, "Writes: 0.")
	cluster.ExpectWrites()
	namespaced.ExpectWrites()
}

// observeOnlyCRD has the group and the categories of the released provider's observe-only Stack.
const observeOnlyCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: stacks.cloud.grafana.o.crossplane.io}
spec:
  group: cloud.grafana.o.crossplane.io
  names: {kind: Stack, plural: stacks, categories: [crossplane]}
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`

const observeOnlyStack = `
apiVersion: cloud.grafana.o.crossplane.io/v1alpha1
kind: Stack
metadata: {name: observed, namespace: default}
spec: {forProvider: {slug: shop}}
`

func TestPreflightSeesObserveOnlyKinds(t *testing.T) {
	t.Parallel()
	env := environmentWith(t, fastPoll)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	shell := f.doctorShell()
	f.Converge(f.plugin(clock, fields{"version": oldest}))

	_, err := env.Apply(f.Ctx(), observeOnlyCRD)
	harness.Must(t, err)
	f.Eventually(func() error {
		_, err := env.Kubectl(f.Ctx(), "get", "stacks.cloud.grafana.o.crossplane.io")
		return err
	})
	// A kind without objects is not in use.
	shell(doctorCommand+" --preflight", 0, "Take the drop-in package.")

	shell("echo '"+observeOnlyStack+"' | kubectl create -f -", 0)
	for flags, wantStatus := range map[string]int{"": 0, " --preflight": 1, " --preflight --kinds PluginInstallation,Stack": 0} {
		fromCluster := shell(doctorCommand+flags, wantStatus)
		if fromDump := shell(documentedDumpCommand(t)+" | "+doctorCommand+flags+" -f -", wantStatus); fromDump != fromCluster {
			t.Errorf("with %q, the dump gives:\n%s\nand the cluster:\n%s", flags, fromDump, fromCluster)
		}
	}
	shell(doctorCommand+" --preflight", 1, "KIND\nStack.cloud.grafana.o.crossplane.io\n\n", "Take the rebuilt package.", "examined: 2.")

	// Only the preflight needs to list these kinds, and it says so where it may not.
	shell(`kubectl create clusterrole doctor --verb list --resource '*.cloud.grafana.crossplane.io,*.cloud.grafana.m.crossplane.io,*.oss.grafana.crossplane.io,*.oss.grafana.m.crossplane.io,*.sm.grafana.crossplane.io,*.sm.grafana.m.crossplane.io,providerconfigs.grafana.m.crossplane.io' &&
		kubectl create clusterrolebinding doctor --clusterrole doctor --user doctor`, 0)
	shell(doctorCommand+" --as doctor", 0)
	shell(doctorCommand+" --as doctor --preflight", 2, "cannot list stacks.cloud.grafana.o.crossplane.io")
}

func documentedDumpCommand(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/doctor.md")
	harness.Must(t, err)
	match := regexp.MustCompile(`(?m)^(kubectl get .*) > dump\.yaml$`).FindSubmatch(page)
	if match == nil {
		t.Fatal("docs/doctor.md has no command that writes dump.yaml")
	}
	return string(match[1])
}
