//go:build crossplane

package crossplane

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const (
	releasedName   = "provider-grafana"
	rebuiltName    = "provider-grafana-rebuilt"
	dropInName     = "provider-grafana-cloud"
	sideBySideName = "provider-grafana-cloud-side-by-side"
	functionName   = "function-grafana-plugins"
)

type object = unstructured.Unstructured

// apply retries, because a kind is served only some time after its package is installed.
func (c *cluster) apply(manifest string) (objects []*object) {
	c.t.Helper()
	ctx := c.ctx()
	must(c.t, local.Poll(ctx, func() (err error) {
		objects, err = c.Apply(ctx, manifest)
		return err
	}))
	return objects
}

func (c *cluster) example(path string) string {
	c.t.Helper()
	manifest, err := os.ReadFile(filepath.Join("../../examples", path))
	must(c.t, err)
	return string(manifest)
}

func (c *cluster) await(o *object, checks ...local.Check) {
	c.t.Helper()
	must(c.t, c.Await(c.ctx(), o, checks...))
}

func (c *cluster) patch(o *object, patch string) {
	c.t.Helper()
	must(c.t, c.Patch(c.ctx(), o, patch))
}

func (c *cluster) kubectl(arguments ...string) string {
	c.t.Helper()
	output, err := c.Kubectl(c.ctx(), arguments...)
	must(c.t, err)
	return output
}

func (c *cluster) push(name, version string, image v1.Image) string {
	c.t.Helper()
	tag := c.registry + "/platform/" + name + ":" + version
	_, err := xpkg.Push(c.ctx(), tag, image)
	must(c.t, err)
	return tag
}

// pushBuilt publishes a package from dist/.
func (c *cluster) pushBuilt(name string) string {
	c.t.Helper()
	image, err := tarball.ImageFromPath(fmt.Sprintf("../../dist/%s-linux-%s.xpkg", name, runtime.GOARCH), nil)
	must(c.t, err)
	return c.push(name, "v1.0.0", image)
}

func (c *cluster) install(kind, name, tag string) *object {
	c.t.Helper()
	installed := c.apply(fmt.Sprintf("{apiVersion: pkg.crossplane.io/v1, kind: %s, metadata: {name: %s}, spec: {package: %q}}", kind, name, tag))[0]
	c.awaitHealthy(installed, tag)
	return installed
}

func (c *cluster) switchTo(provider *object, tag string) {
	c.t.Helper()
	c.patch(provider, fmt.Sprintf(`{"spec":{"package":%q}}`, tag))
	c.awaitSwitch(provider, tag)
}

func (c *cluster) awaitSwitch(provider *object, tag string) {
	c.t.Helper()
	c.awaitHealthy(provider, tag)
	// The old pod loses its account before it can give up the lease. This skips the minute until that expires.
	c.kubectl("delete", "lease", "-n", systemNamespace, "crossplane-leader-election-provider-grafana", "--ignore-not-found")
}

func (c *cluster) awaitHealthy(pkg *object, tag string) {
	c.t.Helper()
	c.await(pkg, local.HasField("status.currentIdentifier", tag), local.HasCondition("Installed", "True"), local.HasCondition("Healthy", "True"))
}

// follow runs the commands of the manual's code block that contains a phrase.
func (c *cluster) follow(page, phrase string, placeholders ...string) {
	c.t.Helper()
	text, err := os.ReadFile(filepath.Join("../../docs", page))
	must(c.t, err)
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if strings.Contains(block[1], phrase) {
			output, status, err := c.Shell(c.ctx(), "../../bin", "set -e\n"+strings.NewReplacer(placeholders...).Replace(block[1]))
			if err != nil || status != 0 {
				c.t.Fatalf("%s\nended with status %d, %v:\n%s", block[1], status, err, output)
			}
			return
		}
	}
	c.t.Fatalf("%s has no commands with %q", page, phrase)
}

// expectWrites expects a number of writes to Grafana Cloud since the last call.
func (c *cluster) expectWrites(want int) {
	c.t.Helper()
	if got := c.cloud.Writes(); len(got) != want {
		c.t.Fatalf("got the writes %v, want %d", got, want)
	}
	c.cloud.ResetLog()
}

func isManaged(o *object) bool { return strings.HasPrefix(o.GetAPIVersion(), "cloud.") }
