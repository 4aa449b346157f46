//go:build crossplane

package crossplane

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/go-containerregistry/pkg/v1/mutate"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

// standInFolder is where the released image keeps its binary.
const standInFolder = "/usr/local/bin"

// pushStandIn publishes a stand-in for the released package, with the CRDs of the kinds that we serve.
func (c *cluster) pushStandIn() string {
	c.t.Helper()
	crds, err := released.ServedCRDs("../../package/crds", c.t.TempDir())
	must(c.t, err)
	return c.pushStandInWith(crds)
}

// pushStandInWith gives the image the released one's entrypoint and user.
func (c *cluster) pushStandInWith(crdFolder string) string {
	c.t.Helper()
	crds, err := filepath.Glob(filepath.Join(crdFolder, "*.yaml"))
	if err != nil || len(crds) == 0 {
		c.t.Fatalf("%s holds no CRDs", crdFolder)
	}
	stock, err := filepath.Abs("../../bin/stock")
	must(c.t, err)
	folder := c.t.TempDir()
	binary, metadata := filepath.Join(folder, "provider"), filepath.Join(folder, "crossplane.yaml")
	must(c.t, os.Symlink(stock, binary))
	must(c.t, os.WriteFile(metadata, []byte(
		"{apiVersion: meta.pkg.crossplane.io/v1, kind: Provider, metadata: {name: "+releasedName+"}, spec: {capabilities: [SafeStart]}}"), 0o600))

	image, err := xpkg.Package{Binary: binary, Architecture: runtime.GOARCH, Manifests: append([]string{metadata}, crds...)}.Build()
	must(c.t, err)
	file, err := image.ConfigFile()
	must(c.t, err)
	file.Config.Entrypoint, file.Config.Env, file.Config.User = []string{"provider"}, []string{"PATH=" + standInFolder}, "65532"
	image, err = mutate.Config(image, file.Config)
	must(c.t, err)
	return c.push(releasedName, "v2.13.0", image)
}
