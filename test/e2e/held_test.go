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
		scope    scope
		policies option
		writes   []string
	}{
		"WithDelete":    {clusterScope, withPolicies("*"), []string{deleteStack}},
		"WithoutDelete": {namespacedScope, withoutDelete, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), c.scope, cloudsim.Options{})
			stack := f.stack("shop", nil, c.policies, func(metadata, _ fields) { metadata["finalizers"] = []string{finalizer} })
			f.expectSteady(stack, createStack)
			f.requestDeletion(stack)
			f.await(stack, blocked(deletionHeld, finalizer))

			f.cloud.ResetLog()
			for i := range settleReads {
				// The condition's generation shows that the object has been reconciled again.
				f.edit(stack, fields{"description": strconv.Itoa(i)})
				f.await(stack, blocked(deletionHeld, finalizer), func(o *object) error {
					if seen := local.ConditionOf(o, "Synced").ObservedGeneration; seen != o.GetGeneration() {
						return fmt.Errorf("the Synced condition is about generation %d, not %d", seen, o.GetGeneration())
					}
					return nil
				})
			}
			if calls := f.cloud.Requests(); len(calls) > 0 {
				t.Errorf("the held object made calls:\n%s", strings.Join(lines(calls), "\n"))
			}

			others := slices.DeleteFunc(stack.GetFinalizers(), func(name string) bool { return name == finalizer })
			f.patch(stack, fields{"metadata": fields{"finalizers": others}})
			f.awaitGone(stack)
			f.expectWrites(c.writes...)
		})
	}
}

func TestDeletionWaitsForACandidateInDoubt(t *testing.T) {
	t.Parallel()
	account := func(f *fixture, name string, stack fields) *object {
		// The name is this subtest's alone, so that no other deletion waits for its candidate.
		return f.managed(accountKind, name, fields{"name": f.t.Name(), "role": "Admin"}, stack, nil)
	}
	onHome := fields{"stackSlug": homeStack}
	for name, applyCandidate := range map[string]func(*fixture) (candidate *object, correct func()){
		"UnresolvedReference": func(f *fixture) (*object, func()) {
			return account(f, "new", fields{"cloudStackRef": fields{"name": f.id + "-" + homeStack}}), func() {
				f.stack(homeStack, nil, withExternalName(homeStack), withPolicies("Observe"))
			}
		},
		"FailingCredential": func(f *fixture) (*object, func()) {
			other := f.onSameCloud(clusterScope)
			other.storeToken("glc_mistyped")
			return account(other, "new", onHome), func() { other.storeToken(cloudsim.Token) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), clusterScope, cloudsim.Options{})
			old := account(f, "old", onHome)
			f.expectSteady(old, createAccount)
			candidate, correct := applyCandidate(f)
			f.requestDeletion(old)
			f.await(old, blocked(deletionHeld, candidate.GetName()))

			correct()
			f.awaitGone(old)
			f.converge(candidate, hasExternalName(old.GetAnnotations()[externalName]))
			f.expectWrites()
		})
	}
}

func TestUnresolvedReferenceDoesNotRuleOutAnHeirInTheOtherScope(t *testing.T) {
	t.Parallel()
	policy := func(f *fixture, name string, realm fields) *object {
		return f.managed(policyKind, name, fields{"region": region, "name": "crosses-scopes", "scopes": []string{"logs:write"}, "realm": []fields{realm}}, nil, nil)
	}
	f := newFixture(t, unpolledEnvironment(t), clusterScope, cloudsim.Options{})
	home, _ := f.cloud.Stack(homeStack)
	old := policy(f, "old", fields{"type": "stack", "identifier": fmt.Sprint(home.ID)})
	f.converge(old)
	f.cloud.ResetLog()

	team := f.onSameCloud(namespacedScope)
	heir := policy(team, "new", fields{"type": "stack", "stackRef": fields{"name": team.id + "-" + homeStack}})
	f.requestDeletion(old)
	f.await(old, blocked(deletionHeld, heir.GetName()))

	team.stack(homeStack, nil, withExternalName(homeStack), withPolicies("Observe"))
	f.awaitGone(old)
	team.converge(heir, hasExternalName(old.GetAnnotations()[externalName]))
	f.expectWrites()
}

func TestHeirThatComesWhileAnotherIsJudgedInherits(t *testing.T) {
	t.Parallel()
	f := newFixture(t, unpolledEnvironment(t), clusterScope, cloudsim.Options{})
	account := func(f *fixture, name, role string) *object {
		return f.managed(accountKind, name, fields{"stackSlug": homeStack, "name": t.Name(), "role": role}, nil, nil)
	}
	old := account(f, "old", "Admin")
	f.expectSteady(old, createAccount)
	// In the other scope, another role rules it out, which only a read can show.
	f.await(account(f.onSameCloud(namespacedScope), "namesake", "Viewer"), blocked("NameTaken"))

	read := f.stall(cloudsim.Fault{Method: http.MethodGet, Path: `/serviceaccounts/\d+$`})
	f.requestDeletion(old)
	f.awaitAtLeast(1, "held reads", read.held)
	heir := account(f, "new", "Admin")
	time.Sleep(heirGrace)
	read.release()

	f.awaitGone(old)
	f.expectWrites()
	f.converge(heir, hasExternalName(old.GetAnnotations()[externalName]))
}
