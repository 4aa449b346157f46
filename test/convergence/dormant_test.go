package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestChildOfAPausedStackNamesThePauseAndGoesOn(t *testing.T) {
	forSamplesEitherWay(t, stackChildren, func(_ *testing.T, o *specimen) {
		o.w.Cloud.Pause(parentStack, true)
		o.runFor(time.Hour)
		o.expectBlocked("Unavailable", `stack "`+parentStack+`" is paused`)

		o.w.Cloud.Pause(parentStack, false)
		o.runFor(time.Hour)
		o.expectWorking()

		o.w.Cloud.Pause(parentStack, true)
		o.delete()
		o.runFor(time.Minute)
		o.expectBlocked("Unavailable", "is paused")
		o.w.Cloud.Pause(parentStack, false)
		o.expectToGo()
		o.expectHeld()
	})
}

func TestPausedStackIsWaitedOutByATokenThatMayNotReadStacks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		assumptions cloudsim.Assumptions
		goesOnIn    time.Duration
	}{
		"a write conflicts":  {cloudsim.Assumptions{PausedStackAnswersReads: true}, 3 * pollInterval},
		"a read is invalid":  {cloudsim.Assumptions{PausedIsInvalidArgument: true}, 4 * pollInterval},
		"a write is invalid": {cloudsim.Assumptions{PausedStackAnswersReads: true, PausedIsInvalidArgument: true}, 4 * time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			forSamplesWith(t, cloudsim.Options{Assumptions: c.assumptions}, []sample{pluginSample}, func(_ *testing.T, o *specimen) {
				o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
				o.w.StoreToken("glc_narrow")
				o.establish()
				o.w.Cloud.Pause(parentStack, true)
				o.edit(o.sample.edit)
				o.runFor(3 * time.Hour)
				o.expect(local.HasCondition("Synced", "False", "If it is paused"))

				o.w.Cloud.Pause(parentStack, false)
				o.runFor(c.goesOnIn)
				o.expect(local.Converged)
			})
		})
	}
}

func TestPausedStackKeepsItsOwnObjectConverged(t *testing.T) {
	forSamples(t, []sample{stackSample}, func(t *testing.T, o *specimen) {
		o.establish()
		address := o.field("status.atProvider.otlpUrl")
		o.w.Cloud.Pause("shop", true)
		o.poll()
		o.expect(local.Converged)
		if status, kept := o.field("status.atProvider.status"), o.field("status.atProvider.otlpUrl"); status != "paused" || kept != address || kept == "" {
			t.Errorf("the status is %q and the address %q, want paused and %q", status, kept, address)
		}
	})
}

func TestDueRotationOnAPausedStackNamesTheExpiry(t *testing.T) {
	forSamples(t, []sample{rotatingAccountSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.w.Cloud.Pause(parentStack, true)
		o.pass(23*day + time.Minute)
		o.expectBlocked("Unavailable", "is paused", "due for rotation", o.w.Cloud.Tokens()[0].ExpiresAt.Format(time.RFC3339))

		o.w.Cloud.Pause(parentStack, false)
		o.runFor(time.Minute)
		o.expectNewestPublished()
	})
}

func TestDeletionWaitsForASleepingStackThatAnswers404(t *testing.T) {
	options := cloudsim.Options{Assumptions: cloudsim.Assumptions{SleepingStackIsNotFound: true}}
	forSamplesWith(t, options, []sample{accountSample, accountTokenSample, rotatingAccountSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.w.Cloud.Sleep(parentStack, true)
		o.poll()
		o.expectBlocked("Unavailable", "asleep")
		o.delete()
		o.runFor(time.Hour)
		o.expectBlocked("Unavailable", "asleep")

		o.w.Cloud.Sleep(parentStack, false)
		o.expectToGo()
		o.expectHeld()
	})
}

func TestNewStackThatGives404IsCreatedOnce(t *testing.T) {
	forSamplesWith(t, cloudsim.Options{HideNewStacksFor: 30 * time.Second}, []sample{stackSample}, func(_ *testing.T, o *specimen) {
		o.runFor(time.Minute)
		o.expectWorking()
		o.w.ExpectWriteCount(1)
	})
}
