package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	deletionHeld = "DeletionHeld"
	// heirGrace is how long a deleted object waits for an heir.
	heirGrace = 10 * time.Second
)

func TestForeignFinalizerIsNamedAndCostsNoCall(t *testing.T) {
	t.Parallel()
	const finalizer = "example.com/backup"
	for name, c := range map[string]struct {
		scope    harness.Scope
		policies harness.Option
		writes   []string
	}{
		"WithDelete":    {harness.ClusterScope, harness.WithPolicies("*"), []string{deleteStack}},
		"WithoutDelete": {harness.NamespacedScope, withoutDelete, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), c.scope, cloudsim.Options{})
			stack := f.stack("shop", nil, c.policies, func(metadata, _ fields) { metadata["finalizers"] = []string{finalizer} })
			f.expectSteady(stack, createStack)
			f.RequestDeletion(stack)
			f.Await(stack, harness.Blocked(deletionHeld, finalizer))

			f.Cloud.ResetLog()
			for i := range settleReads {
				// The condition's generation shows that the object has been reconciled again.
				f.Edit(stack, fields{"description": strconv.Itoa(i)})
				f.Await(stack, harness.Blocked(deletionHeld, finalizer), func(o *object) error {
					if seen := local.ConditionOf(o, "Synced").ObservedGeneration; seen != o.GetGeneration() {
						return fmt.Errorf("the Synced condition is about generation %d, not %d", seen, o.GetGeneration())
					}
					return nil
				})
			}
			if calls := f.Cloud.Requests(); len(calls) > 0 {
				t.Errorf("the held object made calls:\n%s", strings.Join(harness.Lines(calls), "\n"))
			}

			others := slices.DeleteFunc(stack.GetFinalizers(), func(name string) bool { return name == finalizer })
			f.Patch(stack, fields{"metadata": fields{"finalizers": others}})
			f.AwaitGone(stack)
			f.ExpectWrites(c.writes...)
		})
	}
}

func TestDeletionWaitsForACandidateInDoubt(t *testing.T) {
	t.Parallel()
	account := func(f *fixture, name string, stack fields) *object {
		// The URL is a name that is this subtest's alone, so that no other deletion waits for its candidate.
		return f.managed(harness.AccountKind, name, fields{"name": f.Cloud.URL, "role": "Admin"}, stack, nil)
	}
	onHome := fields{"stackSlug": homeStack}
	for name, applyCandidate := range map[string]func(*fixture) (candidate *object, correct func()){
		"UnresolvedReference": func(f *fixture) (*object, func()) {
			return account(f, "new", fields{"cloudStackRef": fields{"name": f.Name + "-" + homeStack}}), func() {
				f.stack(homeStack, nil, harness.WithExternalName(homeStack), harness.WithPolicies("Observe"))
			}
		},
		"FailingCredential": func(f *fixture) (*object, func()) {
			other := f.onSameCloud(harness.ClusterScope)
			other.StoreToken("glc_mistyped")
			return account(other, "new", onHome), func() { other.StoreToken(cloudsim.Token) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), harness.ClusterScope, cloudsim.Options{})
			old := account(f, "old", onHome)
			f.expectSteady(old, createAccount)
			candidate, correct := applyCandidate(f)
			f.RequestDeletion(old)
			f.Await(old, harness.Blocked(deletionHeld, candidate.GetName()))

			correct()
			f.AwaitGone(old)
			f.Converge(candidate, hasExternalName(old.GetAnnotations()[harness.ExternalName]))
			f.ExpectWrites()
		})
	}
}

func TestUnresolvedReferenceDoesNotRuleOutAnHeirInTheOtherScope(t *testing.T) {
	t.Parallel()
	policy := func(f *fixture, name string, realm fields) *object {
		return f.managed(harness.PolicyKind, name, fields{"region": region, "name": "crosses-scopes", "scopes": []string{"logs:write"}, "realm": []fields{realm}}, nil, nil)
	}
	f := newFixture(t, unpolledEnvironment(t), harness.ClusterScope, cloudsim.Options{})
	home, _ := f.Cloud.Stack(homeStack)
	old := policy(f, "old", fields{"type": "stack", "identifier": fmt.Sprint(home.ID)})
	f.Converge(old)
	f.Cloud.ResetLog()

	team := f.onSameCloud(harness.NamespacedScope)
	heir := policy(team, "new", fields{"type": "stack", "stackRef": fields{"name": team.Name + "-" + homeStack}})
	f.RequestDeletion(old)
	f.Await(old, harness.Blocked(deletionHeld, heir.GetName()))

	team.stack(homeStack, nil, harness.WithExternalName(homeStack), harness.WithPolicies("Observe"))
	f.AwaitGone(old)
	team.Converge(heir, hasExternalName(old.GetAnnotations()[harness.ExternalName]))
	f.ExpectWrites()
}

func TestHeirThatComesWhileAnotherIsJudgedInherits(t *testing.T) {
	t.Parallel()
	f := newFixture(t, unpolledEnvironment(t), harness.ClusterScope, cloudsim.Options{})
	account := func(f *fixture, name, role string) *object {
		return f.managed(harness.AccountKind, name, fields{"stackSlug": homeStack, "name": t.Name(), "role": role}, nil, nil)
	}
	old := account(f, "old", "Admin")
	f.expectSteady(old, createAccount)
	// In the other scope, another role rules it out, which only a read can show.
	f.Await(account(f.onSameCloud(harness.NamespacedScope), "namesake", "Viewer"), harness.Blocked("NameTaken"))

	read := f.stall(cloudsim.Fault{Method: http.MethodGet, Path: `/serviceaccounts/\d+$`})
	f.RequestDeletion(old)
	f.awaitAtLeast(1, "held reads", read.held)
	heir := account(f, "new", "Admin")
	time.Sleep(heirGrace)
	read.release()

	f.AwaitGone(old)
	f.ExpectWrites()
	f.Converge(heir, hasExternalName(old.GetAnnotations()[harness.ExternalName]))
}
