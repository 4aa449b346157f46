//go:build crossplane

package crossplane

import (
	"os"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func TestFreshInstall(t *testing.T) {
	if !isIsolated(t) {
		return
	}
	c := startCluster(t, quickShutdown)
	c.install("Provider", dropInName, c.pushBuilt(dropInName))
	if crds := c.Kubectl("get", "crds", "-o", "name"); strings.Contains(crds, "plugininstallations") {
		t.Fatal("a CRD exists before any activation policy names it")
	}

	t.Log("An activation policy leads to converged objects in both scopes")
	c.apply(c.example("install/activation-policy.yaml"))
	var objects []*object
	for _, scope := range []string{"cluster", "namespaced"} {
		for _, example := range []string{"providerconfig", "stack", "plugininstallation"} {
			objects = append(objects, c.apply(c.example(scope+"/"+example+".yaml"))...)
		}
	}
	for _, o := range objects {
		if isManaged(o) {
			c.Await(o, local.Converged)
		}
	}
	if log := c.logs("pod-" + dropInName + "-*"); !strings.Contains(log, `"version":"`+os.Getenv("PACKAGE_VERSION")+`"`) {
		t.Errorf("the provider does not log its stamped version:\n%s", log)
	}

	t.Log("A composite that names a plugin without a version becomes Synced and Ready")
	c.install("Function", functionName, c.pushBuilt(functionName))
	c.apply(c.example("composition/definition.yaml"))
	c.apply(c.example("composition/composition.yaml"))
	c.Cloud.RemovePlugin("teamstack", "grafana-clock-panel")
	composite := c.apply(c.example("composition/pluginset.yaml"))[0]
	c.Await(composite, local.HasCondition("Synced", "True"), local.HasCondition("Ready", "True"))
	for _, plugin := range []string{"grafana-clock-panel", "grafana-polystat-panel"} {
		installed, ok := c.Cloud.Installed("teamstack", plugin)
		if listed := local.Field(composite, "status.plugins"); !ok || !strings.Contains(listed, installed) {
			t.Errorf("%s is at %q, and the composite lists %s", plugin, installed, listed)
		}
	}

	c.letGoOfPluginSet(composite)
	c.vendStack()
}

// letGoOfPluginSet takes the first steps of a move to the side-by-side package.
func (c *cluster) letGoOfPluginSet(composite *object) {
	c.T.Log("A composite and its children are let go, by the steps in docs/install.md")
	const kind = "plugininstallations.cloud.grafana.m.crossplane.io"
	children := strings.Fields(c.Kubectl("get", kind, "-l", "crossplane.io/composite="+composite.GetName(), "-o", "jsonpath={.items[*].metadata.name}"))
	if len(children) != 2 {
		c.T.Fatalf("the composite has the children %q", children)
	}
	c.Cloud.ResetLog()
	c.follow("install.md", pauseComposite)
	for _, child := range children {
		c.follow("install.md", letGoOfObject, "plugininstallations.cloud.grafana.crossplane.io clock", kind+" "+child)
	}
	c.follow("install.md", deleteComposite)
	c.AwaitGone(composite)
	if left := c.Kubectl("get", kind, "-l", "crossplane.io/composite="+composite.GetName(), "-o", "name"); left != "" {
		c.T.Errorf("the composite made its children again: %s", left)
	}
	c.ExpectWriteCount(0)
}
