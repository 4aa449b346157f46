//go:build crossplane

package crossplane

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/v1/tarball"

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
	c := startCluster(t)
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
	installation, stack := c.apply(floatingInstallation)[0], c.apply(otherKind)[0]
	c.Await(installation, stuck, local.HasCondition("Ready", "True"))
	c.editStack(stack, "second")
	c.Cloud.ResetLog()
	intact := sameAs(installation, "status.atProvider.version")

	t.Log("One edit of spec.package heals the installation, and the base still reconciles the stack")
	pluginsOnly := c.rebuild(base, "plugininstallation", "v1.0.0")
	c.switchTo(provider, pluginsOnly)
	c.Await(installation, append(intact, local.Converged, local.HasField("status.atProvider.latestVersion", "2.1.8"))...)
	c.ExpectWriteCount(0)
	c.editStack(stack, "third")
	c.ExpectWriteCount(1)
	c.expectReconciler("plugininstallation", ourMetrics, baseMetrics)
	c.expectReconciler("stack", baseMetrics, ourMetrics)
	c.expectLease("grafana")

	t.Log("A second rebuild takes the stack over too")
	c.switchTo(provider, c.rebuild(base, "PluginInstallation,Stack", "v1.1.0"))
	c.expectReconciler("stack", ourMetrics, baseMetrics)
	c.editStack(stack, "fourth")
	c.ExpectWriteCount(1)
	stackIntact := sameAs(stack, "status.atProvider.id")

	t.Log("Editing it back loses nothing")
	c.switchTo(provider, base)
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

	t.Log("After --cascade=orphan, the provider config can be deleted")
	c.follow("install.md", letGoOfObject)
	c.follow("install.md", letGoOfObject, "plugininstallations", "stacks", "clock", "shop")
	c.Kubectl("delete", "providerconfigs.grafana.crossplane.io", "default")
	c.ExpectWriteCount(0)
}

// rebuild runs the tool behind "make rebuild" on a base in the registry, and publishes the result.
func (c *cluster) rebuild(base, kinds, version string) string {
	c.T.Helper()
	output := filepath.Join(c.tempDir(), "rebuilt.xpkg")
	tool := exec.Command("bin/xpkg", "rebuild", "--base", base, "--kinds", kinds,
		"--binary", "bin/provider", "--architecture", runtime.GOARCH, "--package-version", version, "--output", output)
	tool.Dir = "../.."
	if printed, err := tool.CombinedOutput(); err != nil {
		c.T.Fatalf("cannot rebuild: %v: %s", err, printed)
	}
	image, err := tarball.ImageFromPath(output, nil)
	c.Must(err)
	return c.push(rebuiltName, version, image)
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
