//go:build crossplane

package crossplane

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	otherKind = `
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: Stack
metadata: {name: shop}
spec:
  forProvider: {name: shop, slug: shop, regionSlug: eu, description: first}
`
	// The base keeps the metrics address that the pod is given, and ours are beside the probes.
	baseMetrics, ourMetrics = "127.0.0.1:8180", "127.0.0.1:8081"
)

func TestAdoptingTheRebuiltPackage(t *testing.T) {
	if !isIsolated(t) {
		return
	}
	c := startCluster(t, quickShutdown)
	c.apply(c.example("install/activation-policy.yaml"))
	crds, err := released.AllCRDs("../../package/crds", t.TempDir())
	harness.Must(t, err)
	base := c.pushStandInWith(crds)
	provider := c.install("Provider", releasedName, base)
	definitions := c.Kubectl("get", "managedresourcedefinitions,customresourcedefinitions", "-o", "name")
	if os.Getenv("REFERENCE_DIR") != "" && !strings.Contains(definitions, "/folders.oss.grafana.crossplane.io") {
		t.Fatal("the base lacks the released kinds that we do not serve")
	}
	c.apply(c.example("cluster/providerconfig.yaml"))
	installation, stack := c.stickInstallation(), c.apply(otherKind)[0]
	c.installPlugin()
	c.editStack(stack, "second")
	c.Cloud.ResetLog()
	intact := sameAs(installation, "status.atProvider.version")

	t.Log("A switch heals the installation, and the base still reconciles the stack")
	pluginsOnly := c.rebuild(base, "plugininstallation", "v1.0.0")
	c.expect(0, "kubectl grafana-cloud switch --yes --to "+pluginsOnly, "Healed: 1. Not healed: 0.")
	c.Await(installation, append(intact, local.Converged, local.HasField("status.atProvider.latestVersion", newRelease))...)
	c.ExpectWriteCount(0)
	c.editStack(stack, "third")
	c.ExpectWriteCount(1)
	c.expectReconciler("plugininstallation", ourMetrics, baseMetrics)
	c.expectReconciler("stack", baseMetrics, ourMetrics)
	c.expectLease("grafana")

	t.Log("A second rebuild takes the stack over too")
	c.expect(0, "kubectl grafana-cloud switch --yes --to "+c.rebuild(base, "PluginInstallation,Stack", "v1.1.0"))
	c.expectReconciler("stack", ourMetrics, baseMetrics)
	c.editStack(stack, "fourth")
	c.ExpectWriteCount(1)
	stackIntact := sameAs(stack, "status.atProvider.id")

	t.Log("A rollback names a field that the base lacks, and loses nothing else")
	c.expect(2, "kubectl grafana-cloud switch --yes --to "+pluginsOnly, "would give Stack back")
	if os.Getenv("REFERENCE_DIR") != "" {
		c.PatchJSON(installation, `{"spec":{"forProvider":{"upgradePolicy":"Never"}}}`)
		c.expect(0, "kubectl grafana-cloud rollback --dry-run", "clock: spec.forProvider.upgradePolicy")
		c.PatchJSON(installation, `{"spec":{"forProvider":{"upgradePolicy":null}}}`)
	}
	c.expect(0, "kubectl grafana-cloud rollback --yes")
	c.expectNoOverlap()
	c.Await(installation, append(intact, stuck)...)
	c.Await(stack, append(stackIntact, local.Converged)...)
	c.ExpectWriteCount(0)

	t.Log("Swapping only the image heals it under the base's own CRDs")
	c.apply(strings.ReplaceAll(c.example("install/image-swap.yaml"), "registry.example.org/platform/provider-grafana-rebuilt:v1.0.0", pluginsOnly))
	c.PatchJSON(provider, `{"spec":{"runtimeConfigRef":{"name":"provider-grafana"}}}`)
	c.Await(installation, append(intact, local.Converged, local.HasField("status.atProvider.latestVersion", ""))...)
	c.editStack(stack, "fifth")
	c.ExpectWriteCount(1)
	c.expectReconciler("stack", baseMetrics, ourMetrics)

	t.Log("A rollback takes the image, our flags and our probes out again")
	c.Kubectl("patch", "deploymentruntimeconfig", "provider-grafana", "--type", "json", "-p",
		`[{"op":"add","path":"/spec/deploymentTemplate/spec/template/spec/containers/0/args","value":["--safe-start","--api-requests-per-second","4"]}]`)
	c.Eventually(func() error { return c.runsWith("--api-requests-per-second") })
	c.overlaps.Store(0)
	c.expect(0, "kubectl grafana-cloud rollback --yes", "the image "+pluginsOnly, "the flag --api-requests-per-second 4", "the probe of /readyz")
	c.Await(installation, append(intact, stuck)...)
	c.expectNoOverlap()
	c.ExpectWriteCount(0)

	t.Log("After --cascade=orphan, the provider config can be deleted")
	c.expect(0, "kubectl grafana-cloud switch --yes --to "+pluginsOnly)
	c.follow("install.md", letGoOfObject)
	c.follow("install.md", letGoOfObject, "plugininstallations", "stacks", "clock", "shop")
	c.Kubectl("delete", "providerconfigs.grafana.crossplane.io", "default")
	c.ExpectWriteCount(0)
}

func (c *cluster) editStack(stack *object, description string) {
	c.T.Helper()
	c.Await(stack, local.Converged)
	c.PatchJSON(stack, fmt.Sprintf(`{"spec":{"forProvider":{"description":%q}}}`, description))
	c.Await(stack, local.Converged, local.HasField("status.atProvider.description", description))
}

// expectReconciler tells from their metrics which of the two processes has a kind's controller.
func (c *cluster) expectReconciler(kind, owner, other string) {
	c.T.Helper()
	controller := `controller="managed/cloud.grafana.crossplane.io/v1alpha1, kind=` + kind + `"`
	ctx := c.Ctx()
	awaitMetric := func(address, text string) (page string) {
		c.Must(local.Poll(ctx, func() (err error) {
			if page, err = local.Fetch(ctx, address, "/metrics"); err == nil && !strings.Contains(page, text) {
				return fmt.Errorf("the metrics at %s lack %s", address, text)
			}
			return err
		}))
		return page
	}
	awaitMetric(owner, controller)
	if strings.Contains(awaitMetric(other, `controller="managed/`), controller) {
		c.T.Errorf("both processes have a controller for %s", kind)
	}
}

// runsWith fails until a pod has been started with that flag.
func (c *cluster) runsWith(flag string) error {
	if !strings.Contains(c.Kubectl("get", "deployments", "-n", systemNamespace, "-o", "json"), flag) {
		return fmt.Errorf("no Deployment has %s", flag)
	}
	// The kubelet looks three times a second.
	time.Sleep(time.Second)
	return nil
}
