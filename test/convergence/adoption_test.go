package convergence

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestNameTakenAfterAFailedCreateIsNotAdopted(t *testing.T) {
	forSamples(t, namedSamples, func(_ *testing.T, o *specimen) {
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Status: http.StatusBadGateway})
		o.reconcile()
		o.w.ExpectWriteCount(1)
		o.sample.takeName(o.w.Cloud)
		theirs := o.held()

		o.runFor(pollInterval)
		o.expectBlocked("NameTaken")
		o.destroy()
		o.expectHeld(theirs...)
		o.w.ExpectWriteCount(0)
	})
}

func TestOneOfTwoClaimsOnANameWins(t *testing.T) {
	t.Parallel()
	for name, secondTakesEffect := range map[string]bool{"neither create takes effect": false, "the second create takes effect": true} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, namedSamples, func(_ *testing.T, first *specimen) {
				w, second := first.w, first.w.add(first.sample)
				w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Status: http.StatusServiceUnavailable})
				w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Status: http.StatusServiceUnavailable, AfterHandling: secondTakesEffect})
				for range 5 {
					first.reconcile()
					second.reconcile()
					first.pass(time.Minute)
					second.pass(time.Minute)
				}

				winner, loser := first, second
				if local.Converged(first.Unstructured) != nil {
					winner, loser = second, first
				}
				winner.expectWorking()
				loser.expect(local.HasCondition("Blocked", "True"))
				expectSame := winner.remember()
				w.Cloud.ResetLog()
				loser.destroy()
				winner.poll()
				expectSame()
				w.ExpectWriteCount(0)
			})
		})
	}
}

func TestCreateSurvivesThrottledReadsAfterIt(t *testing.T) {
	bySlug := []sample{
		policySample.with(fields{"realm": []fields{{"type": "stack", "identifier": parentStack}}}),
		networkSample.with(fields{"stackIdentifier": parentStack}),
	}
	forSamples(t, slices.Concat(bySlug, []sample{stackSample, accountSample}, sharedSamples, tokenSamples), func(_ *testing.T, o *specimen) {
		lift := make(chan func(), 1)
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Hook: func() {
			lift <- o.w.Cloud.Inject(cloudsim.Fault{Method: "GET", Status: http.StatusTooManyRequests})
		}})
		o.reconcile()
		o.w.ExpectWriteCount(1)
		o.reconcile()
		(<-lift)()

		o.runFor(pollInterval)
		o.expectWorking()
		o.w.ExpectWriteCount(0)
	})
}

func TestMistypedImportSaysThatNothingExists(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, creator *specimen) {
		creator.establish()
		creator.abandon()
		for _, policies := range [][]string{{"Observe"}, {"Observe", "Update"}, {"Observe", "Delete"}} {
			o := creator.w.add(creator.sample, named(creator.sample.mistyped), underPolicies(policies...), `{"spec":{"writeConnectionSecretToRef":null}}`)
			o.expectBlocked("NotFound", "does not exist")

			o.patch(named(creator.externalName()))
			o.converge()
			o.patch(underPolicies("Observe"))
			o.destroy()
		}
		creator.w.ExpectWriteCount(0)
	})
}
