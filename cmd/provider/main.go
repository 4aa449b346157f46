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
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), os.Args[1:], app.Build{Patches: patch.All(), Setup: lifecycle.Setup, Tuned: true}), "")
}
