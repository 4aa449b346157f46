package convergence

import (
	"fmt"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// renamed stores the object's manifest under another name, with the same Secret.
func (o *specimen) renamed(patches ...string) *specimen {
	o.w.T.Helper()
	return o.w.add(o.sample, append([]string{writingTo(o.secret().Name)}, patches...)...)
}

// expectHandover returns a check that an heir has gone on where the object is now, and owns the resource.
func (o *specimen) expectHandover() func(heir *specimen) {
	ids, name, value := o.held(), o.externalName(), o.published()
	return func(heir *specimen) {
		o.w.T.Helper()
		heir.runFor(time.Minute)
		heir.expect(local.Converged)
		heir.expectHeld(ids...)
		o.w.ExpectWriteCount(0)
		if heir.externalName() != name || heir.published() != value || !metav1.IsControlledBy(heir.secret(), heir) {
			o.w.T.Fatalf("the heir has %q and the Secret %+v, want %q and the token %q", heir.externalName(), heir.secret(), name, value)
		}
		heir.destroy()
		heir.expectHeld()
	}
}

func TestRenamedObjectKeepsItsResource(t *testing.T) {
	t.Parallel()
	for name, rename := range map[string]func(*specimen) *specimen{
		"applied first": func(old *specimen) *specimen {
			heir := old.renamed()
			heir.settle()
			old.destroy()
			return heir
		},
		"with the external name": func(old *specimen) *specimen {
			heir := old.renamed(named(old.externalName()))
			heir.settle()
			old.destroy()
			return heir
		},
		"not yet reconciled, and the old credential gone": func(old *specimen) *specimen {
			heir := old.renamed()
			old.patch(`{"spec":{"providerConfigRef":{"name":"pruned"}}}`)
			old.w.Restart()
			old.destroy()
			return heir
		},
		"pruned first, without the Delete policy": func(old *specimen) *specimen {
			if old.sample.kind == pluginSample.kind {
				return old
			}
			old.patch(withoutDelete)
			old.delete()
			old.runFor(decide.HeirGrace - 2*time.Second)
			heir := old.renamed()
			heir.settle()
			old.expectToGo()
			return heir
		},
	} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, allSamples, func(t *testing.T, old *specimen) {
				old.establish()
				expectTakenOver := old.expectHandover()
				heir := rename(old)
				if heir == old {
					t.Skip("a plugin does not wait for an heir")
				}
				expectTakenOver(heir)
			})
		})
	}
}

func TestKillAtEachStepOfAHandover(t *testing.T) {
	t.Parallel()
	forEachKillPoint(t, 3, func(n int, afterEffect bool) bool {
		old := seededWorld(t, cloudsim.Options{}).add(rotatingPolicySample)
		old.establish()
		expectTakenOver := old.expectHandover()
		heir := old.renamed()
		old.delete()
		killed := old.killAt(n, afterEffect)
		heir.settle()
		old.expectToGo()
		expectTakenOver(heir)
		return killed
	})
}

func TestHeirPublishesItsPredecessorsSuccessor(t *testing.T) {
	t.Parallel()
	old := withWaitingSuccessor(t, 7*day, 0)
	heir := old.renamed()
	old.destroy()
	heir.runFor(2 * activationDelay)
	heir.expect(local.Converged)
	heir.expectNewestPublished()
	heir.w.ExpectWriteCount(0)

	// It knows the predecessor too.
	heir.destroy()
	heir.expectHeld()
}

func TestWhoIsNoHeir(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		samples []sample
		patch   func(old *specimen) string
	}{
		"an observer":         {allSamples, func(*specimen) string { return underPolicies("Observe") }},
		"with another Secret": {tokenSamples, func(old *specimen) string { return writingTo(old.GetName() + "-other") }},
		"in another region":   {[]sample{policySample, rotatingPolicySample}, func(*specimen) string { return `{"spec":{"forProvider":{"region":"eu"}}}` }},
		"under another parent": {[]sample{policyTokenSample, rotatingPolicySample}, func(*specimen) string {
			return harness.JSON(fields{"spec": fields{"forProvider": fields{"accessPolicyId": otherPolicy}}})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, c.samples, func(_ *testing.T, old *specimen) {
				old.establish()
				old.renamed(named(old.externalName()), c.patch(old))
				old.destroy()
				old.expectHeld()
			})
		})
	}
}

func TestDeletionWaitsForACandidateInDoubt(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ breaks, mends func(heir *specimen) string }{
		"credential": {
			func(*specimen) string { return `{"spec":{"providerConfigRef":{"name":"absent"}}}` },
			func(heir *specimen) string {
				return fmt.Sprintf(`{"spec":{"providerConfigRef":{"name":%q}}}`, heir.w.Name)
			},
		},
		"reference": {
			func(*specimen) string {
				return `{"spec":{"forProvider":{"stackSlug":null,"cloudStackRef":{"name":"absent"}}}}`
			},
			func(*specimen) string { return fmt.Sprintf(`{"spec":{"forProvider":{"stackSlug":%q}}}`, parentStack) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, []sample{pluginSample, accountSample, accountTokenSample}, func(_ *testing.T, old *specimen) {
				old.establish()
				expectTakenOver := old.expectHandover()
				heir := old.renamed()
				heir.patch(c.breaks(heir))
				old.delete()
				old.runFor(pollInterval)
				old.expectBlocked("DeletionHeld", heir.GetName(), "absent")

				heir.patch(c.mends(heir))
				old.expectToGo()
				expectTakenOver(heir)
			})
		})
	}
}

func TestBrokenNamesakeOnAnotherStackHoldsNoDeletion(t *testing.T) {
	forSamples(t, []sample{pluginSample, accountSample}, func(_ *testing.T, old *specimen) {
		old.establish()
		old.w.add(old.sample.with(fields{"stackSlug": otherStack}), `{"spec":{"providerConfigRef":{"name":"absent"}}}`)
		old.destroy()
		old.expectHeld()
	})
}

func (o *specimen) setForeignFinalizer(held bool) {
	finalizers := slices.DeleteFunc(o.GetFinalizers(), func(name string) bool { return name == "example.org/hold" })
	if held {
		finalizers = append(finalizers, "example.org/hold")
	}
	o.patch(harness.JSON(fields{"metadata": fields{"finalizers": finalizers}}))
}

func TestAnotherControllersFinalizerIsNamed(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.establish()
		o.setForeignFinalizer(true)
		o.delete()
		o.runFor(time.Hour)
		o.expectBlocked("DeletionHeld", "example.org/hold")
		if calls := o.w.Cloud.Requests(); len(calls) > 0 {
			t.Errorf("got the calls %v, want none", calls)
		}
		o.setForeignFinalizer(false)
		o.expectToGo()
		o.expectHeld()
	})
}

func TestObjectThatLingersAfterItsHandoverDeletesNothing(t *testing.T) {
	forSamples(t, []sample{policySample, pluginSample, rotatingAccountSample}, func(_ *testing.T, old *specimen) {
		old.establish()
		expectTakenOver := old.expectHandover()
		old.setForeignFinalizer(true)
		heir := old.renamed()
		old.delete()
		old.runFor(pollInterval)
		old.w.Restart()
		old.runFor(pollInterval)
		old.expectBlocked("DeletionHeld", "example.org/hold")
		expectTakenOver(heir)
	})
}

func TestObjectThatCannotInheritDoesNotAdviseTheDeletion(t *testing.T) {
	t.Parallel()
	old := seededWorld(t, cloudsim.Options{}).add(policySample)
	old.establish()
	other := old.renamed(named(old.externalName()), `{"spec":{"forProvider":{"name":"cd"}}}`)
	other.expectBlocked("Contested", "would delete the resource", "name is immutable")
}
