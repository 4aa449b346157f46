// Command stock is the provider as stock Upjet would run it: the vendored
// schema without its patches, and none of the guards. The demo and the tests
// use it to get objects stuck. With STOCK_WITH_PATCHES set it converges, and
// is the benchmark's baseline. It is never shipped.
package main

import (
	"os"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/stock"
)

func main() {
	build := app.Build{Setup: stock.Setup}
	if os.Getenv("STOCK_WITH_PATCHES") != "" {
		build.Patches = patch.All()
	}
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), os.Args[1:], build), "")
}
