package convergence

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func TestCopyNamesTheOriginalAndDeletesNothing(t *testing.T) {
	forSamples(t, exclusiveSamples, func(_ *testing.T, original *specimen) {
		original.establish()
		expectSame := original.remember()
		for _, secret := range []string{original.GetName(), original.GetName() + "-copy"} {
			duplicate := original.duplicate(writingTo(secret))
			if original.sample.edit != nil {
				duplicate.edit(original.sample.edit)
			}
			duplicate.expectBlocked("Contested", original.GetName())
			original.poll()
			expectSame()

			duplicate.destroy()
			original.poll()
			expectSame()
		}
		original.w.ExpectWriteCount(0)
	})
}

func TestCopyDeletedBeforeItsFirstReconcileDeletesNothing(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, original *specimen) {
		original.establish()
		expectSame := original.remember()
		duplicate := original.duplicate()
		original.w.Restart()
		duplicate.destroy()
		original.poll()
		expectSame()
		original.w.ExpectWriteCount(0)
	})
}

func TestCopyTakesOverFromAnOriginalThatLetsGo(t *testing.T) {
	forSamples(t, exclusiveSamples, func(_ *testing.T, original *specimen) {
		original.establish()
		duplicate := original.duplicate(`{"spec":{"writeConnectionSecretToRef":null}}`)
		duplicate.expectBlocked("Contested", original.GetName())
		original.abandon()
		duplicate.poll()
		duplicate.expect(local.Converged)
		original.w.ExpectWriteCount(0)

		duplicate.destroy()
		duplicate.expectHeld()
	})
}

func TestObserverIsNoRival(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, owner *specimen) {
		owner.establish()
		observer := owner.duplicate(underPolicies("Observe"), `{"spec":{"writeConnectionSecretToRef":null}}`)
		observer.converge()
		owner.destroy()
		owner.expectHeld()
	})
}

func TestLastOfTwoThatAgreeRemovesTheResource(t *testing.T) {
	t.Parallel()
	for name, leaver := range map[string]int{"the older goes first": 0, "the newer goes first": 1} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, sharedSamples, func(_ *testing.T, older *specimen) {
				older.establish()
				pair := []*specimen{older, older.w.add(older.sample)}
				pair[1].converge()
				last := pair[1-leaver]

				pair[leaver].destroy()
				last.poll()
				last.expectWorking()
				last.w.ExpectWriteCount(0)

				last.destroy()
				last.expectHeld()
				last.w.ExpectWriteCount(1)
			})
		})
	}
}

func TestTwoThatAgreeAndGoTogetherRemoveTheResource(t *testing.T) {
	forSamples(t, sharedSamples, func(_ *testing.T, first *specimen) {
		first.establish()
		second := first.w.add(first.sample)
		second.converge()
		first.delete()
		second.delete()
		first.reconcile()
		second.reconcile()
		first.expectToGo()
		second.expectToGo()
		first.expectHeld()
		first.w.ExpectWriteCount(1)
	})
}

func TestSecondObjectThatDisagreesWritesNothing(t *testing.T) {
	forSamples(t, sharedSamples, func(_ *testing.T, first *specimen) {
		first.establish()
		second := first.w.add(first.sample.with(first.sample.edit))
		second.expectBlocked("Contested", first.GetName())
		first.poll()
		first.expectWorking()

		second.edit(first.sample.spec)
		second.converge()
		first.w.ExpectWriteCount(0)
	})
}
