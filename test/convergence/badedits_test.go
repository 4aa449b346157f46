package convergence

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// runForDays polls once a day, so that months pass quickly. The token in the Secret must work all along.
func (o *specimen) runForDays(days time.Duration) {
	o.w.T.Helper()
	o.patch(annotated("crossplane.io/poll-interval", "48h"))
	o.runFor(days*day, func() {
		if !o.w.Cloud.Works(o.published()) {
			o.w.T.Fatalf("the token in the Secret does not work, and Synced is %+v", o.condition("Synced"))
		}
	})
}

func TestRotationGoesOnAfterABadEdit(t *testing.T) {
	t.Parallel()
	editing := func(changes fields) string { return harness.JSON(fields{"spec": fields{"forProvider": changes}}) }
	for name, c := range map[string]struct {
		sample        sample
		patch         string
		reason, names string
	}{
		"a duration in days":   {rotatingPolicySample, editing(fields{"expireAfter": "30d"}), "InvalidSpec", "expireAfter"},
		"a long window":        {rotatingPolicySample, editing(fields{"earlyRotationWindow": "9000h"}), "InvalidSpec", "earlyRotationWindow"},
		"a prefix with spaces": {rotatingPolicySample, editing(fields{"namePrefix": "my token"}), "InvalidSpec", "namePrefix"},
		"another policy":       {rotatingPolicySample, editing(fields{"accessPolicyId": otherPolicy}), "ImmutableField", "accessPolicyId"},
		"another region":       {rotatingPolicySample, editing(fields{"region": "eu"}), "ImmutableField", "region"},
		"a negative lifetime":  {rotatingAccountSample, editing(fields{"secondsToLive": -1}), "InvalidSpec", "secondsToLive"},
		"another account":      {rotatingAccountSample, editing(fields{"serviceAccountId": "12"}), "ImmutableField", "serviceAccountId"},
		"another stack":        {rotatingAccountSample, editing(fields{"stackSlug": otherStack}), "ImmutableField", "stackSlug"},
	} {
		for age, prepare := range map[string]func(*specimen){"": func(*specimen) {}, ", stored by an earlier release": (*specimen).forgetOwnership} {
			t.Run(name+age, func(t *testing.T) {
				t.Parallel()
				w := seededWorld(t, cloudsim.Options{})
				o := w.add(c.sample)
				o.establish()
				// A good edit that no rotation has applied yet is among the last good settings.
				o.edit(fields{"namePrefix": "good"})
				o.converge()
				prepare(o)
				o.patch(c.patch)
				spec := o.field("spec")
				o.expectBlocked(c.reason, c.names)

				for range 3 {
					w.restartWithActivationDelay()
					o.runForDays(24)
					o.expectBlocked(c.reason, c.names)
					o.expect(local.HasCondition("Ready", "True"), local.HasField("spec", spec))
					w.ExpectWriteCount(1)
				}
				tokens := w.Cloud.Tokens()
				if last := tokens[len(tokens)-1]; last.Parent != tokens[0].Parent || !strings.HasPrefix(last.Name, "good-") || last.ExpiresAt.Sub(last.CreatedAt).Round(time.Minute) != sampleLifetime {
					t.Errorf("the last successor is %+v", last)
				}

				o.edit(o.sample.spec)
				o.converge()
				w.ExpectWriteCount(0)
			})
		}
	}
}

func TestTokenThatVanishesUnderABadEditIsReplaced(t *testing.T) {
	forSamples(t, rotatingSamples, func(t *testing.T, o *specimen) {
		o.establish()
		o.edit(fields{"expireAfter": "30d", "secondsToLive": -1})
		o.sample.remove(o.w.Cloud)
		o.runFor(2 * pollInterval)
		o.expectBlocked("InvalidSpec")
		if o.w.ExpectWriteCount(1); !o.w.Cloud.Works(o.published()) {
			t.Error("the token in the Secret does not work")
		}
	})
}

func TestRotationGoesOnAfterAnEditThatGrafanaRefuses(t *testing.T) {
	forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.edit(fields{"namePrefix": "refused"})
		o.converge()
		// A stack also answers 400 while it is busy, so there the edit gets a second try.
		refusals := map[string]int{rotatingPolicySample.kind: 1, rotatingAccountSample.kind: 2, instanceTokenSample.kind: 2}[o.sample.kind]
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: refusals, Status: http.StatusBadRequest})
		o.runForDays(35)
		o.expectBlocked("Rejected", "last good settings")
		o.w.ExpectWriteCount(refusals + 1)
		o.expectNamePrefix("ci-")

		o.runForDays(20)
		o.expect(local.Converged)
		o.expectNamePrefix("refused-")
	})
}

func TestOneUnexplainedRefusalIsNotBlamedOnAnEdit(t *testing.T) {
	forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.edit(fields{"namePrefix": "new"})
		o.converge()
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Status: http.StatusConflict})
		o.runForDays(29)
		o.expect(local.Converged)
		o.expectNamePrefix("new-")
	})
}

func (o *specimen) expectNamePrefix(prefix string) {
	o.w.T.Helper()
	if name := o.field("status.atProvider.name"); !strings.HasPrefix(name, prefix) {
		o.w.T.Fatalf("the token is named %q, want the prefix %q", name, prefix)
	}
}

func TestTokenThatMayNotRotateSaysSoWhenItsWindowOpens(t *testing.T) {
	t.Parallel()
	for _, policies := range [][]string{{"Observe", "Update", "LateInitialize"}, {"Observe", "Delete"}} {
		t.Run(strings.Join(policies, ","), func(t *testing.T) {
			forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
				o.establish()
				o.patch(underPolicies(policies...))
				o.pass(23*day - time.Hour)
				o.runFor(30 * time.Minute)
				o.expect(local.Converged)
				o.runFor(31 * time.Minute)
				o.expect(local.HasCondition("Synced", "False", "cannot rotate", o.w.Cloud.Tokens()[0].ExpiresAt.UTC().Format(time.RFC3339), "Add Create"))
			})
		})
	}
}

func TestStagedSuccessorIsPublishedDuringAnOutage(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*world) (mend func()){
		"5xx": func(w *world) func() { return w.Cloud.Inject(cloudsim.Fault{Status: http.StatusBadGateway}) },
		"429": func(w *world) func() {
			return w.Cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"3600"}}})
		},
		"no credential": func(w *world) func() {
			w.StoreToken("")
			return func() { w.StoreToken(cloudsim.Token) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := withWaitingSuccessor(t, 20*time.Minute, 0)
			mend := fail(o.w)
			o.w.restartWithActivationDelay()
			predecessor := o.published()
			if o.runFor(time.Minute); o.published() != predecessor {
				t.Fatal("the successor was published before it works")
			}
			// The wait is a tenth of the window.
			o.runFor(time.Minute + 5*time.Second)
			o.expectNewestPublished()
			o.runFor(time.Hour)
			o.expect(local.HasCondition("Ready", "True"))

			mend()
			o.runFor(2 * time.Hour)
			o.expect(local.Converged)
			o.expectNewestPublished()
			o.w.ExpectWriteCount(0)
		})
	}
}
