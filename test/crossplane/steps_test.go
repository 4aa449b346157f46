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

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	releasedName   = "provider-grafana"
	rebuiltName    = "provider-grafana-rebuilt"
	dropInName     = "provider-grafana-cloud"
	sideBySideName = "provider-grafana-cloud-side-by-side"
	functionName   = "function-grafana-plugins"
)

type object = harness.Object

// apply retries, because a kind is served only some time after its package is installed.
func (c *cluster) apply(manifest string) (objects []*object) {
	c.T.Helper()
	ctx := c.Ctx()
	c.Must(local.Poll(ctx, func() (err error) {
		objects, err = c.Cluster.Apply(ctx, manifest)
		return err
	}))
	return objects
}

func (c *cluster) example(path string) string {
	c.T.Helper()
	manifest, err := os.ReadFile(filepath.Join("../../examples", path))
	c.Must(err)
	return string(manifest)
}

func (c *cluster) push(name, version string, image v1.Image) string {
	c.T.Helper()
	tag := c.registry + "/platform/" + name + ":" + version
	_, err := xpkg.Push(c.Ctx(), tag, image)
	c.Must(err)
	return tag
}

// pushBuilt publishes a package from dist/.
func (c *cluster) pushBuilt(name string) string {
	c.T.Helper()
	image, err := tarball.ImageFromPath(fmt.Sprintf("../../dist/%s-linux-%s.xpkg", name, runtime.GOARCH), nil)
	c.Must(err)
	return c.push(name, "v1.0.0", image)
}

func (c *cluster) install(kind, name, tag string) *object {
	c.T.Helper()
	installed := c.apply(fmt.Sprintf("{apiVersion: pkg.crossplane.io/v1, kind: %s, metadata: {name: %s}, spec: {package: %q}}", kind, name, tag))[0]
	c.awaitHealthy(installed, tag)
	return installed
}

func (c *cluster) switchTo(provider *object, tag string) {
	c.T.Helper()
	c.PatchJSON(provider, fmt.Sprintf(`{"spec":{"package":%q}}`, tag))
	c.awaitSwitch(provider, tag)
}

func (c *cluster) awaitSwitch(provider *object, tag string) {
	c.T.Helper()
	c.awaitHealthy(provider, tag)
	// The old pod loses its account before it can give up the lease. This skips the minute until that expires.
	c.Kubectl("delete", "lease", "-n", systemNamespace, "crossplane-leader-election-provider-grafana", "--ignore-not-found")
}

func (c *cluster) awaitHealthy(pkg *object, tag string) {
	c.T.Helper()
	c.Await(pkg, local.HasField("status.currentIdentifier", tag), local.HasCondition("Installed", "True"), local.HasCondition("Healthy", "True"))
}

// follow runs the commands of the manual's code block that contains a phrase.
func (c *cluster) follow(page, phrase string, placeholders ...string) {
	c.T.Helper()
	text, err := os.ReadFile(filepath.Join("../../docs", page))
	c.Must(err)
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if strings.Contains(block[1], phrase) {
			output, status, err := c.Cluster.Shell(c.Ctx(), "../../bin", "set -e\n"+strings.NewReplacer(placeholders...).Replace(block[1]))
			if err != nil || status != 0 {
				c.T.Fatalf("%s\nended with status %d, %v:\n%s", block[1], status, err, output)
			}
			return
		}
	}
	c.T.Fatalf("%s has no commands with %q", page, phrase)
}

func isManaged(o *object) bool { return local.Field(o, "spec.forProvider") != "" }
