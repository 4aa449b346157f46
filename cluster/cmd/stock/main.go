// Command stock is the provider as stock Upjet would run it: the vendored
// schema without its patches, and none of the guards. The demo and the tests
// use it to get objects stuck. It is never shipped.
package main

import (
	"os"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/stock"
)

func main() {
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), os.Args[1:], app.Build{Setup: stock.Setup}), "")
}
