package memkube_test

import (
	"context"
	"slices"
	"testing"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	gocmp "github.com/google/go-cmp/cmp"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestWrites(t *testing.T) {
	type want struct {
		Error      metav1.StatusReason
		Generation int64
		// Events counts what the watch was told.
		Events int
		Ready  bool
	}
	type write func(context.Context, client.Client, steps.Object) error
	editBoth := func(o steps.Object) steps.Object {
		o.SetConditions(xpv2.Available())
		return steps.With(o, steps.Fields{"displayName": "Edited"})
	}
	patch := func(body string, options ...client.PatchOption) write {
		return func(ctx context.Context, c client.Client, o steps.Object) error {
			return c.Patch(ctx, o, client.RawPatch(types.MergePatchType, []byte(body)), options...)
		}
	}
	const edit = `{"spec":{"forProvider":{"displayName":"Edited"}}}`
	for name, c := range map[string]struct {
		reason string
		args   write
		want   want
	}{
		"CreateTwice": {"A name is unique.", func(ctx context.Context, c client.Client, o steps.Object) error {
			return c.Create(ctx, o)
		}, want{Error: metav1.StatusReasonAlreadyExists, Generation: 1}},
		"Update": {"An update changes the spec, and not the status.", func(ctx context.Context, c client.Client, o steps.Object) error {
			return c.Update(ctx, editBoth(o))
		}, want{Generation: 2, Events: 1}},
		"Status": {"An update of the status does the reverse.", func(ctx context.Context, c client.Client, o steps.Object) error {
			return c.Status().Update(ctx, editBoth(o))
		}, want{Generation: 1, Events: 1, Ready: true}},
		"Stale": {"An update of an older version is refused.", func(ctx context.Context, c client.Client, o steps.Object) error {
			o.SetResourceVersion("0")
			return c.Update(ctx, editBoth(o))
		}, want{Error: metav1.StatusReasonConflict, Generation: 1}},
		"StalePatch": {"So is a patch that names one.", patch(`{"metadata":{"resourceVersion":"0"}}`), want{Error: metav1.StatusReasonConflict, Generation: 1}},
		"Patch":      {"A patch of the spec is a new generation.", patch(edit), want{Generation: 2, Events: 1}},
		"Metadata":   {"One of the metadata is not.", patch(`{"metadata":{"labels":{"a":"b"}}}`), want{Generation: 1, Events: 1}},
		"NoChange":   {"A write that changes nothing is no event.", patch(`{}`), want{Generation: 1}},
		"DryRun":     {"Nor is a dry run.", patch(edit, client.DryRunAll), want{Generation: 1}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			object, got := w.Create(steps.Policy("policy")), want{}
			w.Kube.Watch = func(_, _ client.Object) { got.Events++ }
			got.Error = kerrors.ReasonForError(c.args(w.Context(), w.Kube.Cluster, object))
			got.Generation, got.Ready = w.Stored(object).GetGeneration(), mr.IsTrue(w.Stored(object), xpv2.TypeReady)
			if diff := gocmp.Diff(c.want, got); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
	steps.Run(t, "PatchKeepsAnEmptyList", func(w *steps.World) {
		object := w.Create(steps.With(steps.Policy("policy"), steps.Fields{"conditions": []any{}}))
		steps.Check(patch(edit)(w.Context(), w.Kube.Cluster, object))
		if mr.ForProvider(w.Stored(object)).AsTyped()["conditions"] == nil {
			w.Error("a list that the patch does not mention was dropped")
		}
	})
	steps.Run(t, "DeletedObjectGoesWithItsLastFinalizer", func(w *steps.World) {
		object := w.Delete(w.Converged(steps.Policy("policy")))
		isToldGone := false
		w.Kube.Watch = func(_, after client.Object) { isToldGone = after == nil }
		steps.Check(patch(`{"metadata":{"finalizers":null}}`)(w.Context(), w.Kube.Cluster, object))
		if err := w.Kube.Get(w.Context(), client.ObjectKeyFromObject(object), object); !kerrors.IsNotFound(err) || !isToldGone {
			w.Errorf("got %v, and the watch was told: %t", err, isToldGone)
		}
	})
}

func TestList(t *testing.T) {
	entry := func(name string) client.ListOption {
		return client.MatchingFields{mr.Index: mr.IndexEntries(steps.Policy(name))[0]}
	}
	for name, c := range map[string]struct {
		reason string
		args   client.ListOption
		want   []string
	}{
		"Namespace":  {"A list has one kind, in the namespace.", client.InNamespace(steps.Namespace), []string{"a"}},
		"Labels":     {"Labels select across namespaces.", client.MatchingLabels{"tier": "gold"}, []string{"b"}},
		"Index":      {"The index follows an edit.", entry("renamed"), []string{"a"}},
		"StaleEntry": {"It forgets what was there before.", entry("a"), nil},
	} {
		steps.Run(t, name, func(w *steps.World) {
			other := steps.Policy("b")
			other.SetNamespace("other")
			other.SetLabels(map[string]string{"tier": "gold"})
			w.Create(other)
			w.Create(steps.Token("token", w.PolicyID))
			w.Edit(w.Create(steps.Policy("a")), steps.Fields{"name": "renamed"})
			list := mr.Clone(steps.ModelOf(other).List)
			steps.Check(w.Kube.List(w.Context(), list, c.args))
			var got []string
			for _, item := range list.GetItems() {
				got = append(got, item.GetName())
			}
			if !slices.Equal(got, c.want) {
				w.Errorf("%s\nGot %q, want %q.", c.reason, got, c.want)
			}
		})
	}
}
