package mr_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	gocmp "github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	clustercloud "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestMayAgreesWithCrossplane(t *testing.T) {
	actions := xpv2.ManagementPolicies{
		xpv2.ManagementActionAll, xpv2.ManagementActionObserve, xpv2.ManagementActionCreate,
		xpv2.ManagementActionUpdate, xpv2.ManagementActionDelete, xpv2.ManagementActionLateInitialize,
	}
	compared := 0
	for set := range 1 << len(actions) {
		var policies xpv2.ManagementPolicies
		for i, action := range actions {
			if set>>i&1 == 1 {
				policies = append(policies, action)
			}
		}
		// Empty policies reach a reconcile only if the provider ignores policies.
		enabled := len(policies) > 0
		resolvers := map[resource.Managed]managed.ManagementPoliciesChecker{steps.Policy("a"): managed.NewManagementPoliciesResolver(enabled, policies)}
		for _, deletion := range []xpv2.DeletionPolicy{xpv2.DeletionDelete, xpv2.DeletionOrphan} {
			object := &clustercloud.AccessPolicy{}
			object.SetDeletionPolicy(deletion)
			resolvers[object] = managed.NewLegacyManagementPoliciesResolver(enabled, policies, deletion)
		}
		for object, r := range resolvers {
			if object.SetManagementPolicies(policies); r.Validate() != nil {
				continue
			}
			compared++
			want := mr.Permissions{Create: r.ShouldCreate(), Update: r.ShouldUpdate(), Delete: r.ShouldDelete(), LateInitialize: r.ShouldLateInitialize()}
			if got := mr.May(object); got != want {
				t.Errorf("%s: got %+v, want %+v", mr.Spec(object).JSON(), got, want)
			}
		}
	}
	if compared < 40 {
		t.Errorf("only %d combinations were compared", compared)
	}
}

func TestOutlook(t *testing.T) {
	// The clock of a bubble starts here.
	minted := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	due, expiry := minted.Add(steps.Lifetime-steps.Window), minted.Add(steps.Lifetime)
	for name, c := range map[string]struct {
		reason string
		args   func(steps.Object)
		want   mr.Outlook
	}{
		"Rotating": {"A token is due when its window opens.", func(steps.Object) {}, mr.Outlook{DueAt: due, Expiry: expiry, Rotates: true}},
		"Edited": {"An edit of the window counts before any read.", func(o steps.Object) {
			steps.With(o, steps.Fields{"earlyRotationWindow": "1h"})
		}, mr.Outlook{DueAt: expiry.Add(-time.Hour), Expiry: expiry, Rotates: true}},
		"BadEdit": {"The last good settings stay in force.", func(o steps.Object) {
			steps.With(o, steps.Fields{"earlyRotationWindow": "30d"})
		}, mr.Outlook{DueAt: due, Expiry: expiry, Rotates: true}},
		"Requested": {"A person can ask for a rotation.", func(o steps.Object) {
			meta.AddAnnotations(o, map[string]string{minting.AnnotationRotate: "1"})
		}, mr.Outlook{DueAt: due, Expiry: expiry, Rotates: true, Requested: true}},
		"Observed": {"A token that may not be replaced is never due.", func(o steps.Object) {
			o.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
			meta.AddAnnotations(o, map[string]string{minting.AnnotationRotate: "1"})
		}, mr.Outlook{Expiry: expiry}},
		"Deleted": {"Nor is one that is being deleted.", func(o steps.Object) { o.SetDeletionTimestamp(new(metav1.Now())) }, mr.Outlook{Expiry: expiry}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			token := w.Converged(steps.Token("token", w.PolicyID))
			c.args(token)
			got := steps.ModelOf(token).Outlook(token)
			if diff := gocmp.Diff(c.want, got); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
			if got.IsDue(minted) != c.want.Requested || got.IsDue(c.want.DueAt) != c.want.Rotates {
				w.Errorf("%s\nIsDue disagrees with %+v.", c.reason, got)
			}
		})
	}
}

func TestIndexEntries(t *testing.T) {
	policy := func(w *steps.World) steps.Object { return w.Converged(steps.Policy("a")) }
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		// want holds the first word of each entry.
		want []string
	}{
		"New":       {"An object without a resource is found by the name that it asks for.", func(*steps.World) steps.Object { return steps.Policy("a") }, []string{"wish"}},
		"Claimed":   {"A create that is under way is found by its claim.", func(w *steps.World) steps.Object { return w.Unanswered(steps.Policy("a")) }, []string{"claim", "wish"}},
		"Converged": {"An object with a resource is found by that alone.", policy, []string{"key"}},
		"Token":     {"A token is also found by its Secret and its parent.", (*steps.World).Due, []string{"key", "parent", "secret"}},
		"Deleted":   {"A deleted object is found by those that could be its heir.", func(w *steps.World) steps.Object { return w.Delete(policy(w)) }, []string{"heir", "key"}},
		"NoRecord": {"An object that another provider stored is found by its ID.", func(w *steps.World) steps.Object {
			object := policy(w)
			*mr.Conditions(object) = nil
			return object
		}, []string{"id", "wish"}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			var got []string
			for _, entry := range mr.IndexEntries(c.args(w)) {
				got = append(got, strings.Fields(entry)[0])
			}
			if slices.Sort(got); !slices.Equal(slices.Compact(slices.Clone(got)), c.want) {
				w.Errorf("%s\nGot entries of %q, want %q.", c.reason, got, c.want)
			}
		})
	}
	steps.Run(t, "HeirAndPredecessorFindEachOther", func(w *steps.World) {
		deleted, heir := w.Delete(policy(w)), w.Create(steps.With(steps.Policy("b"), steps.Fields{"name": "a"}))
		w.Create(steps.Policy("unrelated"))
		heirs := steps.Must(w.Options.Read.Peers.InFamily(w.Context(), deleted, mr.HeirEntries(deleted, mr.StoredRecord(deleted))...))
		predecessors := steps.Must(w.Options.Read.Peers.InFamily(w.Context(), heir, mr.PredecessorEntries(heir)...))
		if len(heirs) != 1 || len(predecessors) != 1 || heirs[0].Object.GetName() != "b" || predecessors[0].Object.GetName() != "a" {
			w.Errorf("got the heirs %v and the predecessors %v", heirs, predecessors)
		}
	})
}
