package convergence

import (
	"fmt"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// tokenIn adds a stack with one account, and converges a token of that account.
func (w *world) tokenIn(stack string) *specimen {
	w.T.Helper()
	w.Cloud.AddStack(cloudsim.Stack{Slug: stack})
	account := w.Cloud.AddAccount(cloudsim.Account{Stack: stack, Name: "parent"})
	o := w.add(accountTokenSample.with(fields{"stackSlug": stack, "serviceAccountId": fmt.Sprint(account.ID)}))
	o.establish()
	return o
}

func TestEqualIDsInTwoStacksAreNoRivals(t *testing.T) {
	t.Parallel()
	for name, scopes := range map[string][]string{"with every scope": nil, "without stacks:read": {"stack-service-accounts:write"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
			w.Cloud.AcceptScopedToken("glc_own", scopes...)
			w.StoreToken("glc_own")
			a, b := w.tokenIn("a"), w.tokenIn("b")
			if a.externalName() != b.externalName() {
				t.Fatalf("the IDs %s and %s do not collide, so this proves nothing", a.externalName(), b.externalName())
			}
			for _, pair := range [][2]*specimen{{a, b}, {b, a}} {
				pair[0].forgetOwnership()
				pair[1].poll()
				pair[1].expect(local.Converged)
			}
		})
	}
}

func TestMistypedNameOfASharedResourceLosesNothing(t *testing.T) {
	forSamples(t, sharedSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		expectSame := o.remember()
		o.patch(annotated(harness.ExternalName, o.sample.mistyped))
		o.poll()
		expectSame()

		o.patch(annotated(harness.ExternalName, o.sample.mistyped))
		o.destroy()
		o.expectHeld()
	})
}

func TestObserverThatMayWriteDoesNotDisplaceTheWriter(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	older := w.add(stackSample)
	older.establish()
	older.patch(underPolicies("Observe"))
	older.poll()
	writer := older.duplicate(underPolicies("*"), writingTo("of-the-writer-"+w.Name))
	writer.establish()

	older.patch(underPolicies("*"))
	older.expectBlocked("Contested", writer.GetName())
	writer.poll()
	writer.expect(local.Converged)
}

func TestNamesakeInARecreatedStackIsImportedAsTheMessageSays(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	inShop := accountSample.with(fields{"stackSlug": "shop"})
	o := w.add(inShop)
	o.establish()
	name := o.externalName()
	w.Cloud.RemoveStack("shop")
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "ci", Role: "Admin"})

	o.poll()
	o.expectBlocked("NameTaken", "create it anew", name)
	o.destroy()
	w.add(inShop, annotated(harness.ExternalName, name)).converge()
	w.ExpectWriteCount(0)
}
