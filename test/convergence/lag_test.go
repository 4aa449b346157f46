package convergence

import (
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestLaggingReadsRepeatNoWrite(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.w.Cloud.SetReadLag(20 * time.Second)
		o.pass(time.Minute)
		blamesNobody := func() {
			if c := o.condition("Blocked"); c.Status == "True" && !slices.Contains([]string{"Busy", "Unavailable"}, c.Reason) {
				t.Fatalf("the lag is reported as %+v", c)
			}
		}
		expectOneWrite := func() {
			t.Helper()
			o.runFor(2*time.Minute, blamesNobody)
			o.w.ExpectWriteCount(1)
		}
		expectOneWrite()
		o.expectWorking()

		if o.sample.edit != nil {
			o.edit(o.sample.edit)
			// Any event can bring a reconcile while the reads still lag.
			o.reconcile()
			expectOneWrite()
			o.expectWorking()
		}

		o.delete()
		expectOneWrite()
		o.expectToGo()
		o.expectHeld()
	})
}

func TestLaggingReadsRepeatNoRotation(t *testing.T) {
	forSamples(t, rotatingSamples, func(t *testing.T, o *specimen) {
		o.w.restartWithActivationDelay()
		o.establish()
		first := o.published()
		o.w.Cloud.SetReadLag(20 * time.Second)
		o.pass(24 * day)
		o.runFor(2*pollInterval, func() { o.expect(local.HasCondition("Ready", "True")) })
		o.expect(local.Converged)
		o.w.ExpectWriteCount(1)
		if successor := o.published(); successor == first || !o.w.Cloud.Works(successor) {
			t.Errorf("the Secret went from %q to %q, want a working successor", first, successor)
		}
	})
}

func TestLateUninstallIsSentOnce(t *testing.T) {
	forSamplesWith(t, cloudsim.Options{UninstallDelay: 2 * time.Minute}, []sample{pluginSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.destroy()
		o.expectHeld()
		o.w.ExpectWriteCount(1)
	})
}
