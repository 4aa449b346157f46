package convergence

import (
	"fmt"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// spareMints is how many mints an hour may have that neither the lifetime
// implies nor a person requests.
const spareMints = 3

func (w *world) expectAtMostWrites(limit int) {
	w.T.Helper()
	if got := w.Cloud.Writes(); len(got) > limit {
		w.T.Fatalf("got %d writes, want at most %d: %v", len(got), limit, got)
	}
}

// exhaustMints takes the token away until the provider stops minting. A restart
// in between must not start the count again.
func (o *specimen) exhaustMints(takeAway func()) {
	o.w.T.Helper()
	for range 2 * spareMints {
		takeAway()
		o.w.Restart()
		o.runFor(time.Minute)
	}
	o.w.expectAtMostWrites(spareMints)
	o.expectBlocked("TooManyMints")
	o.expect(local.HasCondition("Ready", "False"))
	o.w.Cloud.ResetLog()
}

func TestMintsForAWipedSecretAreCapped(t *testing.T) {
	t.Parallel()
	for name, wayOut := range map[string]func(*specimen){
		"the hour passes": func(o *specimen) { o.runFor(time.Hour) },
		"a person requests a token": func(o *specimen) {
			o.patch(annotated(harness.Rotate, "now"))
			o.settle()
		},
	} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, rotatingSamples, func(t *testing.T, o *specimen) {
				o.establish()
				o.exhaustMints(o.deleteSecret)
				wayOut(o)
				o.expect(local.Converged)
				o.w.ExpectWriteCount(1)
				if !o.w.Cloud.Works(o.published()) {
					t.Error("the Secret holds no working token")
				}
			})
		})
	}
}

func TestMintsForARevokedTokenAreCapped(t *testing.T) {
	forSamples(t, tokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.exhaustMints(func() { o.sample.remove(o.w.Cloud) })
		o.runFor(time.Hour)
		o.expectWorking()
	})
}

func TestRequestedMintsAreNotCapped(t *testing.T) {
	forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		for request := range 2 * spareMints {
			o.patch(annotated(harness.Rotate, fmt.Sprint(request)))
			o.runFor(time.Minute)
			o.expect(local.Converged)
			o.w.ExpectWriteCount(1)
		}
	})
}

// shortLived tokens last 15 minutes, and are due after 10.
var shortLived = []sample{
	rotatingPolicySample.with(fields{"expireAfter": "15m", "earlyRotationWindow": "5m"}),
	rotatingAccountSample.with(fields{"secondsToLive": 900, "earlyRotationWindowSeconds": 300}),
}

func TestMintsThatTheLifetimeImpliesAreNotCapped(t *testing.T) {
	forSamples(t, shortLived, func(_ *testing.T, o *specimen) {
		o.establish()
		o.runFor(time.Hour, func() { o.expect(local.HasCondition("Ready", "True"), local.HasCondition("Synced", "True")) })
		o.w.ExpectWriteCount(6)
	})
}

func TestMintsUnderASkewedClockAreCapped(t *testing.T) {
	forSamples(t, shortLived, func(t *testing.T, o *specimen) {
		o.w.Options.Read.Now = func() time.Time { return o.w.Cloud.Now().Add(11 * time.Minute) }
		neverReadyWithADeadToken := func() {
			if o.condition("Ready").Status == "True" && !o.w.Cloud.Works(o.published()) {
				t.Fatal("the object is Ready, and its token does not work")
			}
		}
		o.runFor(time.Minute, neverReadyWithADeadToken)
		o.w.expectAtMostWrites(1 + spareMints)
		o.runFor(58*time.Minute, neverReadyWithADeadToken)
		o.w.expectAtMostWrites(6 + spareMints)
		if local.Converged(o.Unstructured) != nil {
			o.expect(local.HasCondition("Blocked", "True", "clock"))
		}
	})
}
