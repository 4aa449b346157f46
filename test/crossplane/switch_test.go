//go:build crossplane

package crossplane

import (
	"fmt"
	"slices"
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

// These phrases pick code blocks of the install page.
const (
	letGoOfObject   = `{"managementPolicies":["Observe"]}`
	pauseComposite  = "crossplane.io/paused=true"
	deleteComposite = "crossplane.io/paused-"
)

var stuck = local.HasCondition("Synced", "False", "refuse to update the external resource")

// sameAs expects the object's identity, spec and some more paths to stay as they are.
func sameAs(o *object, paths ...string) (checks []local.Check) {
	for _, path := range append(paths, "metadata.uid", "metadata.annotations", "metadata.finalizers", "metadata.deletionTimestamp", "spec") {
		checks = append(checks, local.HasField(path, local.Field(o, path)))
	}
	return slices.Clip(checks)
}

func TestLeavingTheUnpatchedPackage(t *testing.T) {
	if !isIsolated(t) {
		return
	}
	c := startCluster(t, slowShutdown)
	c.apply(c.example("install/activation-policy.yaml"))
	unpatched := c.pushStandIn()
	provider := c.install("Provider", releasedName, unpatched)
	config := c.example("cluster/providerconfig.yaml")
	c.apply(config)
	installation := c.stickInstallation()
	c.ExpectWriteCount(1)
	intact := sameAs(installation, "status.atProvider.version")

	t.Log("Editing spec.package heals the object where it stands")
	c.switchTo(provider, c.pushBuilt(dropInName))
	c.Await(installation, append(intact, local.Converged, local.HasField("status.atProvider.latestVersion", newRelease))...)
	c.ExpectWriteCount(0)
	c.expectLease("grafana")
	if c.overlaps.Load() == 0 {
		t.Error("a plain edit shows no overlap of the two pods, so the kubelet could not show one in any test")
	}

	t.Log("Editing it back loses nothing")
	c.switchTo(provider, unpatched)
	c.Await(installation, append(intact, stuck)...)
	c.ExpectWriteCount(0)

	t.Log("The installation moves to the side-by-side package, by the steps in docs/install.md")
	c.install("Provider", sideBySideName, c.pushBuilt(sideBySideName))
	regroup := strings.NewReplacer("grafana.crossplane.io", "grafanacloud.crossplane.io").Replace
	c.apply(regroup(config))
	c.follow("install.md", letGoOfObject)
	withName := strings.Replace(floatingInstallation, "{name: clock}", `{name: clock, annotations: {crossplane.io/external-name: "mystack:grafana-clock-panel"}}`, 1)
	c.Await(c.apply(regroup(withName))[0], local.Converged, local.HasField("status.atProvider.version", "2.1.8"))
	c.ExpectWriteCount(0)
	c.awaitHealthy(provider, unpatched)
	c.expectLease("grafanacloud")
}

// expectLease checks that a pod of Crossplane's default Deployment, which asks
// for no leader election, holds its API family's lease.
func (c *cluster) expectLease(family string) {
	c.T.Helper()
	// The holder makes the lease again if switchTo has just deleted it.
	ctx := c.Ctx()
	c.Must(local.Poll(ctx, func() error {
		holder, err := c.Cluster.Kubectl(ctx, "get", "lease", "-n", systemNamespace, "crossplane-leader-election-provider-"+family, "-o", "jsonpath={.spec.holderIdentity}")
		if err == nil && holder == "" {
			return fmt.Errorf("nobody holds the lease of %s", family)
		}
		return err
	}))
}
