package convergence

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestSettledInstallationStillSeesEveryChange(t *testing.T) {
	t.Parallel()
	w, _ := withShop(t, cloudsim.Assumptions{})
	w.Cloud.Publish("clock", "1.0.0")
	o := w.create("PluginInstallation", fields{"stackSlug": "shop", "slug": "clock", "version": "1.0.0"})
	polls := func(n int) {
		for range n {
			o.pass(pollInterval)
			o.reconcile()
			o.reconcile()
		}
	}
	idle := func() {
		w.Cloud.Advance(pollInterval)
		o.converge()
	}
	polls(2)
	w.ExpectWriteCount(1)

	w.Cloud.Publish("clock", "2.0.0")
	idle()
	w.Must(local.HasField("status.atProvider.latestVersion", "2.0.0")(o.Unstructured))

	polls(1)
	w.Cloud.SetPlugin("shop", "clock", "2.0.0")
	idle()
	w.ExpectWriteCount(1)

	polls(1)
	o.edit(fields{"version": "2.0.0"})
	o.converge()
	w.ExpectWriteCount(1)
}
