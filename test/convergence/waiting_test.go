package convergence

import (
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestLongRetryAfterLetsNoTokenExpire(t *testing.T) {
	forSamples(t, rotatingSamples, func(t *testing.T, o *specimen) {
		o.establish()
		predecessor := o.published()
		o.pass(sampleLifetime - time.Hour)
		mend := o.w.Cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"86400"}}})
		o.runFor(30 * time.Minute)
		o.expectBlocked("Throttled", "until 20")
		if tries := len(o.w.Cloud.Requests()); tries > 4 {
			t.Errorf("it tried %d times in half an hour", tries)
		}

		mend()
		o.runFor(25 * time.Minute)
		if o.published() == predecessor {
			t.Errorf("the token is about to expire, and Synced is %+v", o.condition("Synced"))
		}
		o.expect(local.Converged)
	})
}

func TestObserverInsideTheWindowCostsWhatAPollCosts(t *testing.T) {
	forSamples(t, rotatingSamples, func(t *testing.T, o *specimen) {
		o.establish()
		o.patch(underPolicies("Observe"))
		callsInAnHour := func() int {
			o.w.Restart()
			o.runFor(time.Hour)
			o.w.Cloud.ResetLog()
			for range 6 {
				o.pass(pollInterval)
				// Each of these stands for another object, which the same list would answer.
				o.reconcile()
				o.reconcile()
			}
			o.expect(local.Converged)
			return len(o.w.Cloud.Requests())
		}
		outside := callsInAnHour()
		o.pass(24 * day)
		if inside := callsInAnHour(); inside > outside {
			t.Errorf("it makes %d calls inside its window, and %d outside", inside, outside)
		}
	})
}

func TestConnectionsWithoutAnOTLPAddressAreNotReadAtEveryPoll(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	w.Cloud.Inject(cloudsim.Fault{Path: `^/v1/stacks/.*/connections$`, Body: `{"services":{"influxUrl":"https://influx.example.org"}}`})
	o := w.add(stackSample)
	o.runFor(2 * time.Hour)
	o.establish()
	o.runFor(10 * pollInterval)
	o.expect(local.Converged)
	for _, r := range w.Cloud.Requests() {
		if r.Injected {
			t.Fatalf("a poll sent %s", r)
		}
	}
}
