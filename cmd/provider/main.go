// Command provider is the Crossplane provider for Grafana Cloud.
package main

import (
	"os"
	"runtime/debug"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

// gcPercent lets the heap grow by 50% between collections, where Go's default is 100%. Most of
// the heap is cached objects, and a provider is short of memory long before it is short of CPU.
const gcPercent = 50

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	settings, err := app.ParseFlags(os.Args[1:])
	kingpin.FatalIfError(err, "")
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), settings, app.Build{Patches: patch.All(), Setup: lifecycle.Setup}), "")
}
