package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestEditThatWaitsSaysSo(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		// obstruct returns what clears the way again.
		obstruct func(*fixture) (release func())
		phrase   string
	}{
		"ForRetryAfter": {
			func(f *fixture) func() {
				return f.Cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"5"}}})
			},
			"is throttling",
		},
		"BehindCallsThatHang": {
			func(f *fixture) func() {
				hang := f.stall(cloudsim.Fault{Path: `/plugins/panel-`})
				f.pluginsOn(homeStack, 2)
				f.awaitAtLeast(2, "hanging requests", hang.held)
				return hang.release
			},
			"waiting for its turn",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), harness.NamespacedScope, cloudsim.Options{})
			p := f.plugin(clock, fields{"version": older})
			f.expectSteady(p, install)

			release := c.obstruct(f)
			f.Edit(p, fields{"version": newest})
			f.Await(p, harness.Blocked("Throttled", c.phrase, f.Name), local.HasCondition("Ready", "True"))
			f.expectInstalled(older)

			release()
			f.Converge(p, f.isDelivered)
		})
	}
}

func TestReconcileMetricsCountWholeReconciles(t *testing.T) {
	t.Parallel()
	const seconds = 3
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	ofPlugins := func(name string) int {
		return f.metric(`controller_runtime_` + name + `\{controller="[^"]*\b` + harness.PluginKind + `"`)
	}
	write := f.stall(cloudsim.Fault{Method: http.MethodPost})
	p := f.plugin(clock, nil)
	f.awaitAtLeast(1, "writes under way", write.held)

	finished := f.reconciles(harness.PluginKind)
	time.Sleep(seconds * time.Second)
	if active, more := ofPlugins("active_workers"), f.reconciles(harness.PluginKind)-finished; active != 1 || more != 0 {
		t.Errorf("while one reconcile waited for its reply, %d workers were active and %d reconciles ended", active, more)
	}

	write.release()
	f.Converge(p)
	f.Eventually(func() error {
		active, timed, counted := ofPlugins("active_workers"), ofPlugins("reconcile_time_seconds_count"), f.reconciles(harness.PluginKind)
		if active != 0 || timed != counted || counted == finished {
			return fmt.Errorf("%d workers are active, and %d of %d reconciles were timed", active, timed, counted)
		}
		return nil
	})
	if took := ofPlugins("reconcile_time_seconds_sum"); took < seconds {
		t.Errorf("all reconciles together took %d seconds, and one alone waited for %d", took, seconds)
	}
}
