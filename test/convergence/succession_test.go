package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const activationDelay = 10 * time.Minute

// restartWithActivationDelay restarts the provider with the flag's default.
func (w *world) restartWithActivationDelay() {
	w.Restart()
	w.Options.Read.ActivationDelay = activationDelay
}

func (o *specimen) expectNewestPublished() {
	o.w.T.Helper()
	tokens := o.w.Cloud.Tokens()
	if newest := tokens[len(tokens)-1]; o.published() != newest.Secret {
		o.w.T.Fatalf("the Secret holds %q, want the newest of %+v", o.published(), tokens)
	}
}

// withWaitingSuccessor returns a policy token whose successor has just been minted.
func withWaitingSuccessor(t *testing.T, window, activation time.Duration) *specimen {
	w := seededWorld(t, cloudsim.Options{TokenActivationDelay: activation})
	w.restartWithActivationDelay()
	o := w.add(rotatingPolicySample.with(fields{"earlyRotationWindow": window.String()}))
	o.settle()
	o.expectNewestPublished()
	o.establish()
	o.pass(sampleLifetime - window)
	o.settle()
	w.ExpectWriteCount(1)
	return o
}

func TestScheduledSuccessorWaitsUntilItWorks(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ window, wait time.Duration }{
		"the whole delay":       {window: 7 * day, wait: activationDelay},
		"a tenth of the window": {window: 50 * time.Minute, wait: 5 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The wait counts from just before the mint, which takes a moment on a busy machine.
			o := withWaitingSuccessor(t, tc.window, tc.wait-10*time.Second)
			alwaysWorks := func() {
				o.expect(local.Converged)
				if !o.w.Cloud.Works(o.published()) {
					t.Fatalf("the Secret holds %q, which does not work yet", o.published())
				}
			}
			o.runFor(tc.wait/2, alwaysWorks)
			o.w.restartWithActivationDelay()
			o.runFor(tc.wait/2-time.Minute, alwaysWorks)
			if next := o.reconcile(); next > time.Minute+time.Second {
				t.Errorf("the next reconcile is in %s, after the delay has ended", next)
			}
			o.runFor(time.Minute+2*time.Second, alwaysWorks)
			o.expectNewestPublished()
			o.w.ExpectWriteCount(0)
		})
	}
}

// urgentNeeds are the reasons for which a token cannot wait.
var urgentNeeds = map[string]func(*specimen){
	"a person requests one": func(o *specimen) { o.patch(annotated(harness.Rotate, "leaked")) },
	"the Secret is lost":    (*specimen).deleteSecret,
	"the token is revoked":  func(o *specimen) { o.w.Cloud.RemoveToken(parentPolicy, o.held()[0]) },
	"the token has expired": func(o *specimen) { o.pass(sampleLifetime) },
}

func TestUrgentTokenIsPublishedAtOnce(t *testing.T) {
	t.Parallel()
	for name, need := range urgentNeeds {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := seededWorld(t, cloudsim.Options{}).add(rotatingPolicySample)
			o.w.restartWithActivationDelay()
			o.establish()
			need(o)
			o.w.restartWithActivationDelay()
			o.converge()
			o.w.ExpectWriteCount(1)
			o.expectNewestPublished()
		})
		t.Run(name+" while a successor waits", func(t *testing.T) {
			t.Parallel()
			o := withWaitingSuccessor(t, 7*day, 0)
			first := o.published()
			o.pass(time.Minute)
			need(o)
			o.w.restartWithActivationDelay()
			o.runFor(2 * time.Second)
			o.expect(local.Converged)
			if now := o.published(); now == first || !o.w.Cloud.Works(now) {
				t.Errorf("the Secret went from %q to %q, want another token that works", first, now)
			}
		})
	}
}

func TestDeleteOnDestroyRevokesPredecessors(t *testing.T) {
	forSamplesEitherWay(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.pass(24 * day)
		o.establish()
		o.patch(annotated(harness.Rotate, "again"))
		o.establish()
		ours := o.w.Cloud.Tokens()
		theirs := o.w.Cloud.AddToken(cloudsim.IssuedToken{Parent: ours[0].Parent, Name: "ci-4102444800"})

		o.w.Restart()
		o.destroy()
		o.expectHeld(theirs.ID)
		o.w.ExpectWriteCount(3)
	})
}

func TestDeleteOnDestroyRevokesAWaitingSuccessor(t *testing.T) {
	t.Parallel()
	o := withWaitingSuccessor(t, 7*day, activationDelay)
	o.destroy()
	o.expectHeld()
}
