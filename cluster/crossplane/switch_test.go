//go:build crossplane

package crossplane

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const floatingInstallation = `
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: PluginInstallation
metadata: {name: clock}
spec:
  forProvider: {stackSlug: mystack, slug: grafana-clock-panel, version: latest}
`

func TestLeavingTheUnpatchedPackage(t *testing.T) {
	c := startCluster(t)
	c.apply(c.example("install/activation-policy.yaml"))
	unpatched := c.pushUnpatched()
	provider := c.install("Provider", "provider-grafana", unpatched)
	config := c.example("cluster/providerconfig.yaml")
	c.apply(config)
	installation := c.apply(floatingInstallation)[0]
	stuck := local.HasCondition("Synced", "False", "refuse to update the external resource")
	c.await(installation, stuck, local.HasCondition("Ready", "True"))
	c.expectWrites(1)
	var intact []local.Check
	for _, path := range []string{"metadata.uid", "metadata.annotations", "metadata.finalizers", "metadata.deletionTimestamp", "spec", "status.atProvider.version"} {
		intact = append(intact, local.HasField(path, local.Field(installation, path)))
	}

	t.Log("Editing spec.package heals the object where it stands")
	c.switchTo(provider, c.pushBuilt(dropInName))
	c.await(installation, append(intact, local.Converged, local.HasField("status.atProvider.latestVersion", "2.1.8"))...)
	c.expectWrites(0)

	t.Log("Editing it back loses nothing")
	c.switchTo(provider, unpatched)
	c.await(installation, append(intact, stuck)...)
	c.expectWrites(0)

	t.Log("The installation moves to the side-by-side package, by the steps in docs/install.md")
	c.install("Provider", sideBySideName, c.pushBuilt(sideBySideName))
	regroup := strings.NewReplacer("grafana.crossplane.io", "grafanacloud.crossplane.io").Replace
	c.apply(regroup(config))
	const old = "plugininstallations.cloud.grafana.crossplane.io"
	c.kubectl("patch", old, "clock", "--type", "merge", "-p", `{"spec":{"managementPolicies":["Observe"]}}`)
	c.kubectl("delete", old, "clock", "--cascade=orphan")
	withName := strings.Replace(floatingInstallation, "{name: clock}", `{name: clock, annotations: {crossplane.io/external-name: "mystack:grafana-clock-panel"}}`, 1)
	c.await(c.apply(regroup(withName))[0], local.Converged, local.HasField("status.atProvider.version", "2.1.8"))
	c.expectWrites(0)
	c.awaitHealthy(provider, unpatched)
	leases := c.kubectl("get", "leases", "-n", systemNamespace, "-o", "name")
	for _, lease := range []string{"provider-grafana\n", "provider-grafanacloud\n"} {
		if !strings.Contains(leases, "/crossplane-leader-election-"+lease) {
			t.Errorf("each package should have its own lease, got:\n%s", leases)
		}
	}
}
