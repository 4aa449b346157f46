//go:build crossplane

package crossplane

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// crashingConfig has a setting that Grafana's binary ignores, and that ours refuses.
const crashingConfig = `
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata: {name: default}
spec:
  deploymentTemplate:
    spec:
      selector: {}
      template: {spec: {containers: [{name: package-runtime, env: [{name: PROVIDER_API_REQUESTS_PER_SECOND, value: "%s"}]}]}}
`

const newStack = `
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: Stack
metadata: {name: newstack}
spec:
  forProvider: {name: newstack, slug: newstack, regionSlug: eu}
`

func (c *cluster) killOnceThePodStops(command string) {
	c.shell(fmt.Sprintf(`%s --yes & until kubectl get deployments -n %s -o json | grep -q '"replicas": 0'; do sleep 0.1; done; kill -9 $!`, command, systemNamespace))
}

func TestSwitchesThatDoNotGoStraight(t *testing.T) {
	if !isIsolated(t) {
		return
	}
	c := startCluster(t, quickShutdown)
	c.apply(c.example("install/activation-policy.yaml"))
	c.apply(fmt.Sprintf(crashingConfig, "-1"))
	base := c.pushStandIn()
	provider := c.install("Provider", releasedName, base)
	c.apply(c.example("cluster/providerconfig.yaml"))
	installation := c.stickInstallation()
	c.installPlugin()
	rebuilt := c.rebuild(base, "PluginInstallation", "v1.0.0")
	switchCommand, rollbackCommand := "kubectl grafana-cloud switch --to "+rebuilt, "kubectl grafana-cloud rollback"
	c.Cloud.ResetLog()

	t.Log("Bad input gets one line, and changes nothing")
	c.Refresh(provider)
	untouched := local.HasField("metadata.generation", local.Field(provider, "metadata.generation"))
	for script, cause := range map[string]string{
		switchCommand + "-typo":                     rebuilt + "-typo",
		"kubectl grafana-cloud switch --to " + base: "Grafana's own package",
		switchCommand + " --provider other":         `no Provider "other"`,
		switchCommand + " --yes --as nobody":        "forbidden",
	} {
		if output := c.expect(2, script, cause); strings.Count(output, "\n") != 1 {
			t.Errorf("%s printed more than one line:\n%s", script, output)
		}
	}
	c.expect(2, switchCommand+" </dev/null", "Add --yes")
	c.expect(0, switchCommand+" --dry-run", "Nothing was changed")
	c.Await(provider, untouched)

	t.Log("A package that crashes is rolled back")
	c.expect(1, switchCommand+" --yes --timeout 1m", "is not ready", "is healthy on "+base)
	c.Await(installation, stuck)
	c.expectNoOverlap()

	t.Log("A switch that is killed after it has stopped the pod finishes on the next run")
	c.apply(fmt.Sprintf(crashingConfig, "5"))
	c.Eventually(func() error { return c.runsWith(`"value": "5"`) })
	c.overlaps.Store(0)
	c.killOnceThePodStops(switchCommand)
	c.Await(provider, local.HasField("spec.package", base))
	c.expect(0, switchCommand+" --yes", "Healed: 1.")

	t.Log("So does a rollback")
	c.killOnceThePodStops(rollbackCommand)
	c.Await(provider, local.HasField("spec.package", rebuilt))
	c.expect(0, rollbackCommand+" --yes", "is healthy on "+base)
	c.Await(installation, stuck)
	c.ExpectWriteCount(0)

	t.Log("A switch waits for a create in flight")
	inFlight := make(chan struct{})
	c.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Times: 1, Delay: 12 * time.Second, Hook: func() { close(inFlight) }})
	stack := c.apply(newStack)[0]
	<-inFlight
	c.expect(0, switchCommand+" --yes", "Healed: 1.")
	c.Await(stack, local.Converged)
	c.expectNoOverlap()
	c.Cloud.ResetLog()

	t.Log("Under Flux, a rollback prepares the objects, and can be called off")
	c.Kubectl("label", "providers.pkg.crossplane.io", releasedName, "kustomize.toolkit.fluxcd.io/name=platform")
	c.expect(0, rollbackCommand+" --yes", "Flux manages")
	c.Await(installation, harness.HasReason("Synced", "ReconcilePaused"), local.HasField("status.atProvider.version", "latest"))
	c.expect(0, rollbackCommand+" --abort")
	c.Await(installation, local.Converged, local.HasField("status.atProvider.version", "2.1.8"))

	t.Log("A second run finishes it, once the printed manifests are applied")
	_, commit, _ := strings.Cut(c.expect(0, rollbackCommand+" --yes", "LEADER_ELECTION"), "\n---\n")
	c.Await(provider, local.HasField("spec.package", rebuilt))
	// Flux takes fields from other managers by force.
	c.expect(0, "kubectl apply --server-side --force-conflicts --field-manager kustomize-controller -f - <<'END'\n"+commit+"END")
	c.awaitSwitch(provider, base)
	c.expect(0, rollbackCommand)
	c.Await(installation, stuck)
	c.expectLease("grafana")

	t.Log("And a switch only prints what to commit")
	c.expect(0, switchCommand+" --yes", "Flux manages", "package: "+rebuilt)
	c.Await(provider, local.HasField("spec.package", base))
	c.ExpectWriteCount(0)
}
