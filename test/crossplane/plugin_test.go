//go:build crossplane

package crossplane

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// archive is the plugin's release archive for this machine.
func (c *cluster) archive() string {
	path, err := filepath.Abs(fmt.Sprintf("../../dist/plugin/kubectl-grafana_cloud-%s-linux-%s.tar.gz", os.Getenv("PACKAGE_VERSION"), runtime.GOARCH))
	c.Must(err)
	return path
}

// installPlugin unpacks the archive, and publishes the package that it takes our controllers from.
func (c *cluster) installPlugin() {
	c.T.Helper()
	c.pushBuilt(dropInName)
	c.expect(0, "mkdir -p ~/.local/bin && tar -xzf "+c.archive()+" -C ~/.local/bin")
}

// shell runs a script as a user would who has neither the checkout nor Go.
func (c *cluster) shell(script string) (output string, status int) {
	c.T.Helper()
	ctx, cancel := context.WithTimeout(c.T.Context(), 6*time.Minute)
	defer cancel()
	surroundings := fmt.Sprintf("set -e\ncd %s\nexport HOME=$PWD GRAFANA_CLOUD_API_URL=%s PATH=$PWD/.local/bin:%s:/usr/bin:/bin\n", c.home, c.Cloud.URL, filepath.Dir(c.Cluster.KubectlPath))
	output, status, err := c.Cluster.Shell(ctx, c.home, surroundings+script)
	if err != nil {
		c.T.Fatalf("%s\nfailed: %v\n%s", script, err, output)
	}
	return output, status
}

// expect runs a script, and expects its exit status and each of the phrases.
func (c *cluster) expect(wantStatus int, script string, phrases ...string) string {
	c.T.Helper()
	output, status := c.shell(script)
	if status != wantStatus || slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(output, phrase) }) {
		c.T.Fatalf("%s\nended with status %d, and printed\n%s\nwant status %d and %q", script, status, output, wantStatus, phrases)
	}
	return output
}

// rebuild publishes a rebuilt package.
func (c *cluster) rebuild(base, kinds, version string) string {
	c.T.Helper()
	tag := c.registry + "/platform/" + rebuiltName + ":" + version
	c.expect(0, fmt.Sprintf("kubectl grafana-cloud rebuild %s --kinds %s --push %s", base, kinds, tag))
	return tag
}

// stickInstallation returns a floating installation that a new release has made Grafana's provider refuse.
func (c *cluster) stickInstallation() *object {
	c.T.Helper()
	installation := c.apply(floatingInstallation)[0]
	c.Await(installation, local.Converged, local.HasField("status.atProvider.version", "latest"))
	c.Cloud.Publish("grafana-clock-panel", newRelease)
	c.Await(installation, stuck, local.HasCondition("Ready", "True"))
	return installation
}

const newRelease = "2.2.0"
