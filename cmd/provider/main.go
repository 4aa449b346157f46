// Command provider is the Crossplane provider for Grafana Cloud.
package main

import (
	"os"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

func main() {
	settings, err := app.ParseFlags(os.Args[1:])
	kingpin.FatalIfError(err, "")
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), settings, app.Build{Patches: patch.All(), Setup: lifecycle.Setup}), "")
}
