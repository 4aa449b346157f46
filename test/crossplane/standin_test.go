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
	c.T.Helper()
	crds, err := released.ServedCRDs("../../package/crds", c.tempDir())
	c.Must(err)
	return c.pushStandInWith(crds)
}

// pushStandInWith gives the image the released one's entrypoint and user.
func (c *cluster) pushStandInWith(crdFolder string) string {
	c.T.Helper()
	crds, err := filepath.Glob(filepath.Join(crdFolder, "*.yaml"))
	if err != nil || len(crds) == 0 {
		c.T.Fatalf("%s holds no CRDs", crdFolder)
	}
	stock, err := filepath.Abs("../../bin/stock")
	c.Must(err)
	folder := c.tempDir()
	binary, metadata := filepath.Join(folder, "provider"), filepath.Join(folder, "crossplane.yaml")
	c.Must(os.Symlink(stock, binary))
	c.Must(os.WriteFile(metadata, []byte(
		"{apiVersion: meta.pkg.crossplane.io/v1, kind: Provider, metadata: {name: "+releasedName+"}, spec: {capabilities: [SafeStart]}}"), 0o600))

	image, err := xpkg.Package{Binary: binary, Architecture: runtime.GOARCH, Manifests: append([]string{metadata}, crds...)}.Build()
	c.Must(err)
	file, err := image.ConfigFile()
	c.Must(err)
	file.Config.Entrypoint, file.Config.Env, file.Config.User = []string{"provider"}, []string{"PATH=" + standInFolder}, "65532"
	image, err = mutate.Config(image, file.Config)
	c.Must(err)
	return c.push(releasedName, "v2.13.0", image)
}
