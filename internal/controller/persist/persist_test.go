package persist_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	gocmp "github.com/google/go-cmp/cmp"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func TestStatusUpdate(t *testing.T) {
	type args struct {
		// change is what the reconcile does, and meanwhile what somebody else stores.
		change, meanwhile func(steps.Object)
		vetoed            bool
	}
	type want struct {
		Writes   int
		Conflict bool
		// First is that of the stored record.
		First string
	}
	fail := func(o steps.Object) { o.SetConditions(xpv2.ReconcileError(errors.New("failed"))) }
	edit := func(o steps.Object) { o.SetLabels(map[string]string{"edited": "yes"}) }
	record := func(first string) func(steps.Object) {
		return func(o steps.Object) { mr.SetRecord(o, ownership.Record{First: first}) }
	}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Unchanged":  {"A status that says the same is not sent.", args{change: func(o steps.Object) { mr.SetRecord(o, mr.StoredRecord(o)) }}, want{}},
		"Changed":    {"One that differs is.", args{change: fail}, want{Writes: 1}},
		"Vetoed":     {"Finish has the last word.", args{change: fail, vetoed: true}, want{}},
		"Conflict":   {"A mere condition gives way to an edit.", args{change: fail, meanwhile: edit}, want{Writes: 1, Conflict: true}},
		"Record":     {"A new record survives one.", args{change: record("ours"), meanwhile: edit}, want{Writes: 2, First: "ours"}},
		"HandedOver": {"It gives way to a record that was handed over.", args{change: record("ours"), meanwhile: record("theirs")}, want{Writes: 1, Conflict: true, First: "theirs"}},
		"Replaced":   {"It is not given to a new object of the same name.", args{change: record("ours"), meanwhile: func(o steps.Object) { o.SetUID("new") }}, want{Writes: 1, Conflict: true}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			kube, object := w.Persist(w.Converged(steps.Policy("policy")))
			kube.Finish = func(steps.Object) bool { return !c.args.vetoed }
			if stored := w.Stored(object); c.args.meanwhile != nil {
				c.args.meanwhile(stored)
				w.Kube.Put(stored, true)
			}
			w.ResetLogs()
			c.args.change(object)
			err := kube.Status().Update(w.Context(), object)
			if diff := gocmp.Diff(c.want, want{len(w.Kube.Writes), kerrors.IsConflict(err), mr.StoredRecord(w.Stored(object)).First}); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
}

func TestStore(t *testing.T) {
	steps.Run(t, "SendsOnlyWhatDiffers", func(w *steps.World) {
		kube, object := w.Persist(w.Create(steps.Policy("policy")))
		object.SetConditions(xpv2.Available())
		for _, label := range []string{"first", "second"} {
			want, got := fmt.Sprintf(`{"metadata":{"labels":{%q:"x"},"resourceVersion":%q}}`, label, object.GetResourceVersion()), ""
			w.Kube.Admit = func(write memkube.Write) { got = string(write.Patch) }
			meta.AddLabels(object, map[string]string{label: "x"})
			if err := kube.Update(w.Context(), object); err != nil || got != want {
				w.Errorf("got %v and the patch %s, want %s", err, got, want)
			}
		}
		if !mr.IsTrue(object, xpv2.TypeReady) {
			w.Error("the status that is yet to be written was lost")
		}
	})
	steps.Run(t, "RecordAheadOfACall", func(w *steps.World) {
		kube, object := w.Persist(w.Converged(steps.Policy("policy")))
		object.SetConditions(xpv2.Creating())
		steps.Check(kube.StoreRecord(w.Context(), object, ownership.Record{First: "stored"}))
		w.Annotate(object, "edited", "yes")
		err := kube.StoreRecord(w.Context(), object, ownership.Record{First: "too late"})
		if stored := w.Stored(object); !kerrors.IsConflict(err) || mr.StoredRecord(stored).First != "stored" || !mr.IsTrue(stored, xpv2.TypeReady) {
			w.Errorf("got %v and %v, want a conflict, the first record, and Ready as it was", err, *mr.Conditions(stored))
		}
	})
	steps.Run(t, "PollWritesNothing", func(w *steps.World) {
		addCRD(w)
		token := w.Converged(steps.Token("token", w.PolicyID))
		time.Sleep(time.Hour)
		w.ResetLogs()
		if w.Visit(token); len(w.Kube.Writes) > 0 {
			w.Errorf("got the writes %q", w.Kube.Writes)
		}
	})
}

func addCRD(w *steps.World) {
	plural, _ := apimeta.UnsafeGuessKindToResource(steps.Model(tokenKind).GVK)
	w.Kube.Put(&metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Name: plural.GroupResource().String(), UID: "crd"}}, true)
}

const tokenKind = "AccessPolicyRotatingToken"

func TestKeeper(t *testing.T) {
	type step func(*steps.World, *persist.Client, steps.Object) error
	keep := func(w *steps.World, kube *persist.Client, o steps.Object) error {
		return kube.KeepSecret(w.Context(), o, new(mr.StoredRecord(o)), w.Secret(o))
	}
	release := func(w *steps.World, kube *persist.Client, o steps.Object) error {
		return kube.ReleaseSecret(w.Context(), o, mr.StoredRecord(o), nil)
	}
	type args struct {
		// owners, unless it is nil, changes those of a new Secret: the object, and then the keeper.
		owners func([]metav1.OwnerReference) []metav1.OwnerReference
		step   step
	}
	collected := func(o []metav1.OwnerReference) []metav1.OwnerReference { return o[1:] }
	both := []string{tokenKind, mr.KeeperKind}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   []string
	}{
		"New":       {"A new Secret has the CRD as its second owner, once.", args{nil, keep}, both},
		"Inherited": {"One that another provider made gets it.", args{func(o []metav1.OwnerReference) []metav1.OwnerReference { return o[:1] }, keep}, both},
		"Released":  {"A deleted object leaves its Secret to the collector.", args{nil, release}, []string{tokenKind}},
		"Orphaned":  {"An orphaned Secret is left without an owner.", args{collected, release}, nil},
		"Foreground": {"One that only the keeper has saved goes with its object after all.", args{collected, func(w *steps.World, kube *persist.Client, o steps.Object) error {
			meta.AddFinalizer(o, metav1.FinalizerDeleteDependents)
			return errors.Join(kube.NoteForegroundDeletion(w.Context(), o), release(w, kube, o))
		}}, []string{tokenKind}},
		"Anothers": {"Another object's Secret is left as it is.", args{func(o []metav1.OwnerReference) []metav1.OwnerReference {
			o[0].UID = "other"
			return o
		}, release}, both},
		"NoLongerNamed": {"A Secret that the spec has dropped loses the keeper.", args{nil, func(w *steps.World, kube *persist.Client, o steps.Object) error {
			o.(resource.LocalConnectionSecretWriterTo).SetWriteConnectionSecretToReference(nil)
			return keep(w, kube, o)
		}}, []string{tokenKind}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			addCRD(w)
			token := w.Converged(steps.Token("token", w.PolicyID))
			if secret := w.Secret(token); c.args.owners != nil {
				secret.OwnerReferences = c.args.owners(secret.OwnerReferences)
				w.Kube.Put(secret, true)
			}
			kube, object := w.Persist(token)
			steps.Check(c.args.step(w, kube, object))
			var got []string
			for _, owner := range w.Secret(token).OwnerReferences {
				got = append(got, owner.Kind)
			}
			if !slices.Equal(got, c.want) {
				w.Errorf("%s\nThe owners are %q, want %q.", c.reason, got, c.want)
			}
		})
	}
}
