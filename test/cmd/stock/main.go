// Command stock stands in for the released provider, which cannot be built
// here. It is the vendored schema without its patches, as stock Upjet runs it.
// Like the released binary, it takes eight flags and no other, serves metrics
// on :8080, has no probes, and gates its controllers only under --safe-start,
// where it caches every CRD with its schema.
//
// The demo and the tests use it to get objects stuck, and as the base of a
// rebuilt package. With STOCK_WITH_PATCHES set it converges, and is the
// benchmark's baseline. It is never shipped.
package main

import (
	"cmp"
	"os"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/stock"
)

func main() {
	settings := app.Settings{
		LeaderElection: app.Off,
		// The released binary ignores these variables. Tests that run in parallel need them.
		MetricsAddress: cmp.Or(os.Getenv("METRICS_BIND_ADDRESS"), ":8080"),
		ProbeAddress:   os.Getenv("HEALTH_PROBE_BIND_ADDRESS"),
	}
	_, err := app.ReleasedFlags(&settings).Parse(os.Args[1:])
	kingpin.FatalIfError(err, "")

	build := app.Build{Setup: stock.Setup, StandIn: true}
	if os.Getenv("STOCK_WITH_PATCHES") != "" {
		build.Patches = patch.All()
	}
	kingpin.FatalIfError(app.Run(ctrl.SetupSignalHandler(), settings, build), "")
}
