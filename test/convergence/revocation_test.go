package convergence

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func (w *world) workingTokens() (secrets []string) {
	for _, issued := range w.Cloud.Tokens() {
		if w.Cloud.Works(issued.Secret) {
			secrets = append(secrets, issued.Secret)
		}
	}
	return secrets
}

// expectRevoked expects one working token, which is a new one, and that nothing more happens to it.
func (o *specimen) expectRevoked(leaked string) {
	o.w.T.Helper()
	o.expect(local.Converged)
	if working := o.w.workingTokens(); !slices.Equal(working, []string{o.published()}) || o.published() == leaked {
		o.w.T.Fatalf("%q work, the Secret holds %q, and %q has leaked, after %v", working, o.published(), leaked, o.w.Cloud.Writes())
	}
	o.w.Cloud.ResetLog()
	o.w.Restart()
	o.poll()
	o.w.ExpectWrites()
}

func (o *specimen) expectPublishedTokenWorks() {
	if !o.w.Cloud.Works(o.published()) {
		o.w.T.Fatalf("the Secret holds a dead token, after %v", o.w.Cloud.Writes())
	}
}

func TestRevokingAPlainTokenMintsAgainUnderItsName(t *testing.T) {
	forSamplesEitherWay(t, plainTokenSamples, func(t *testing.T, o *specimen) {
		o.establish()
		// That is more often than tokens may be minted without a request.
		for _, request := range []string{"1", "2", "3", "4", "1"} {
			leaked := o.published()
			o.patch(annotated(harness.Revoke, request))
			o.runFor(time.Minute)
			o.w.ExpectWrites("^DELETE ", "^POST ")
			o.expectRevoked(leaked)
		}
		if name := o.w.Cloud.Tokens()[0].Name; name != "ci" {
			t.Errorf("the new token is called %q", name)
		}
	})
}

func TestRevokingARotatingTokenPublishesFirstAndEndsPredecessors(t *testing.T) {
	forSamplesEitherWay(t, rotatingSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.patch(annotated(harness.Rotate, "once"))
		o.establish()
		leaked := o.published()
		o.patch(annotated(harness.Revoke, "leak"))
		o.runFor(time.Minute, o.expectPublishedTokenWorks)
		o.w.ExpectWrites("^POST ", "^DELETE ", "^DELETE ")
		o.expectRevoked(leaked)
	})
}

func TestRevokingEndsAStagedSuccessor(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	w.Options.Read.ActivationDelay = 10 * time.Minute
	o := w.add(rotatingPolicySample)
	o.establish()
	leaked := o.published()
	o.pass(24 * day)
	o.runFor(time.Minute)
	if len(w.workingTokens()) != 2 || o.published() != leaked {
		t.Fatalf("no successor is staged: %q", w.workingTokens())
	}
	staged := w.workingTokens()[1]
	o.patch(annotated(harness.Revoke, "leak"))
	o.runFor(time.Minute, o.expectPublishedTokenWorks)
	o.expectRevoked(leaked)
	if w.Cloud.Works(staged) || len(o.secret().Data) != 1 {
		t.Errorf("the staged token works, or is still in the Secret: %q", o.secret().Data)
	}
}

func TestKillAtEachStepOfARevocation(t *testing.T) {
	forSamples(t, []sample{policyTokenSample, rotatingPolicySample, instanceTokenSample}, func(t *testing.T, o *specimen) {
		o.establish()
		for reconcilesBefore := range 3 {
			forEachKillPoint(t, 0, func(n int, afterEffect bool) bool {
				// A lost reply costs a mint, of which an hour has only a few.
				o.pass(time.Hour)
				leaked := o.published()
				o.patch(annotated(harness.Revoke, harness.Unique("leak")))
				for range reconcilesBefore {
					o.reconcile()
					o.pass(time.Second)
				}
				killed := o.killAt(n, afterEffect)
				published := o.published()
				o.runFor(2 * time.Minute)
				o.expectRevoked(leaked)
				if published != leaked && o.published() != published {
					t.Fatalf("after a kill at write %d of reconcile %d, the successor was revoked too", n, reconcilesBefore+1)
				}
				return killed
			})
		}
	})
}

func TestARequestThatWasThereFromTheStartRevokesNothing(t *testing.T) {
	forSamples(t, tokenSamples, func(_ *testing.T, o *specimen) {
		o.patch(annotated(harness.Revoke, "long ago"))
		o.runFor(time.Minute)
		o.w.ExpectWrites("^POST ")
		expectSame := o.remember()

		// A backup that is restored has the annotations, and no status.
		o.patch(annotated(harness.Revoke, "before the backup"))
		o.w.Kubectl("patch", o.GetKind()+"."+o.GroupVersionKind().Group, o.GetName(), "--subresource=status", "--type=merge", `--patch={"status":{"conditions":null,"atProvider":null}}`)
		o.w.Restart()
		o.runFor(2 * pollInterval)
		expectSame()
		o.w.ExpectWrites()
	})
}

func TestRevokingNeedsTheCreatePolicy(t *testing.T) {
	forSamples(t, tokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		leaked := o.published()
		o.patch(underPolicies("Observe", "Update"))
		o.patch(annotated(harness.Revoke, "leak"))
		o.expectBlocked("InvalidSpec", "has not been revoked", "Add Create")
		o.w.ExpectWrites()
		o.patch(withoutDelete)
		o.runFor(time.Minute)
		o.expectRevoked(leaked)
	})
}

func TestRotateOnAPlainTokenNamesRevoke(t *testing.T) {
	forSamples(t, plainTokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.patch(annotated(harness.Rotate, "now"))
		o.expectBlocked("InvalidSpec", "does not rotate", harness.Revoke)
		o.w.ExpectWrites()
	})
}

func TestARevocationOutlastsAnOutage(t *testing.T) {
	forSamples(t, tokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		leaked := o.published()
		end := o.w.Cloud.Inject(cloudsim.Fault{Method: http.MethodDelete, Status: http.StatusBadGateway})
		o.patch(annotated(harness.Revoke, "leak"))
		o.runFor(time.Minute, o.expectPublishedTokenWorks)
		o.expect(harness.Blocked("Unavailable"))
		end()
		o.runFor(pollInterval)
		o.expectRevoked(leaked)
	})
}

// handToConfig makes the published token the credential of the object's own provider config.
func (o *specimen) handToConfig() {
	o.w.InstanceAuth = o.published()
	o.w.StoreToken(cloudsim.Token)
}

func ownAuthSpecimen(t *testing.T) *specimen {
	w := seededWorld(t, cloudsim.Options{})
	w.Cloud.AddAccount(cloudsim.Account{ID: 20, Stack: parentStack, Name: "admin", Role: "Admin"})
	o := w.add(instanceTokenSample.with(fields{"serviceAccountId": "20"}))
	o.establish()
	o.handToConfig()
	o.poll()
	return o
}

func TestATokenThatIsItsOwnAuthIsRevokedOnceTheConfigHasTheSuccessor(t *testing.T) {
	t.Parallel()
	o := ownAuthSpecimen(t)
	leaked := o.published()
	o.patch(annotated(harness.Revoke, "leak"))
	o.runFor(pollInterval)
	o.w.Restart()
	o.expectBlocked("RevocationHeld", "own provider config holds it")
	o.w.ExpectWrites("^POST ")

	o.handToConfig()
	o.runFor(time.Minute)
	o.expectRevoked(leaked)
}

func TestATokenThatIsItsOwnAuthCanBeDeleted(t *testing.T) {
	t.Parallel()
	o := ownAuthSpecimen(t)
	o.patch(annotated(harness.Rotate, "once"))
	o.establish()
	o.destroy()
	if working := o.w.workingTokens(); len(working) > 0 {
		t.Errorf("%q still work", working)
	}
}

func TestADeletionDoesNotCutARevocationShort(t *testing.T) {
	t.Parallel()
	for name, policies := range map[string]string{"with Delete": "{}", "without Delete": withoutDelete} {
		for kind, start := range map[string]func(*testing.T) *specimen{
			"plain":        func(t *testing.T) *specimen { return seededWorld(t, cloudsim.Options{}).add(policyTokenSample) },
			"rotating":     func(t *testing.T) *specimen { return seededWorld(t, cloudsim.Options{}).add(rotatingPolicySample) },
			"its own auth": ownAuthSpecimen,
		} {
			t.Run(kind+" "+name, func(t *testing.T) {
				t.Parallel()
				o := start(t)
				if o.patch(policies); o.sample.rotates() {
					o.edit(fields{"deleteOnDestroy": false})
				}
				o.establish()
				o.w.Cloud.Inject(cloudsim.Fault{Method: http.MethodDelete, Times: 1, Status: http.StatusBadGateway})
				o.patch(annotated(harness.Revoke, "leak"))
				o.destroy()
				if working := o.w.workingTokens(); len(working) > 0 {
					t.Errorf("%q still work", working)
				}
			})
		}
	}
}
