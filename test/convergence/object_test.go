package convergence

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

type fields = harness.Fields

// An object is a managed resource in a world, as last read.
type object struct {
	*unstructured.Unstructured
	w    *world
	gone bool
}

// manifest has the object publish to a Secret of its own name.
func (w *world) manifest(kind, name string, forProvider fields) *harness.Object {
	o := &harness.Object{}
	w.Must(o.UnmarshalJSON([]byte(harness.JSON(w.Manifest(kind, name, forProvider, w.WithOwnSecret())))))
	return o
}

// create stores an object. Each patch is merged into it.
func (w *world) create(kind string, forProvider fields, patches ...string) *object {
	w.T.Helper()
	o := &object{w: w, Unstructured: w.manifest(kind, harness.Unique("object-"), forProvider)}
	w.Create(o.Unstructured)
	for _, patch := range patches {
		o.patch(patch)
	}
	return o
}

func (o *object) patch(patch string) {
	o.w.T.Helper()
	o.w.PatchJSON(o.Unstructured, patch)
}

// edit merges into spec.forProvider. A nil value removes a field.
func (o *object) edit(forProvider fields) {
	o.w.T.Helper()
	o.w.Edit(o.Unstructured, forProvider)
}

func (o *object) delete() { o.w.RequestDeletion(o.Unstructured) }

// deleteWithoutHeir deletes the object, and lets its wait for an heir pass.
func (o *object) deleteWithoutHeir() {
	o.w.T.Helper()
	o.delete()
	o.reconcile()
	o.pass(decide.HeirGrace)
}

func (o *object) secret() *corev1.Secret { return o.w.SecretOf(o.Unstructured) }

func (o *object) field(path string) string { return local.Field(o.Unstructured, path) }

func (o *object) condition(name string) local.Condition {
	return local.ConditionOf(o.Unstructured, name)
}

// conditionEntry returns all of a condition, its time included.
func (o *object) conditionEntry(name string) fields {
	entries, _, _ := unstructured.NestedSlice(o.Object, "status", "conditions")
	for _, entry := range entries {
		if condition := entry.(fields); condition["type"] == name {
			return condition
		}
	}
	return nil
}

// reconcile runs one reconcile, and returns when the next one is due.
func (o *object) reconcile() time.Duration {
	o.w.T.Helper()
	result, err := o.w.Step(o.Unstructured)
	o.w.Must(client.IgnoreNotFound(err))
	o.refresh()
	return result.RequeueAfter
}

func (o *object) refresh() {
	err := plane.Refresh(o.w.T.Context(), o.Unstructured)
	if o.gone = kerrors.IsNotFound(err); !o.gone {
		o.w.Must(err)
	}
}

// settle reconciles until the provider has nothing more to do right away.
func (o *object) settle() {
	o.w.T.Helper()
	for range 4 {
		before := len(o.w.Cloud.Writes())
		if next := o.reconcile(); o.gone || next > 0 && len(o.w.Cloud.Writes()) == before {
			return
		}
	}
}

// converge settles the object, and expects it to be ready and synced.
func (o *object) converge() {
	o.w.T.Helper()
	o.settle()
	o.w.Must(local.Converged(o.Unstructured))
}

// expectBlocked settles the object, and expects a reason and a message.
func (o *object) expectBlocked(reason string, phrases ...string) {
	o.w.T.Helper()
	o.settle()
	o.w.Must(local.HasCondition("Synced", "False", phrases...)(o.Unstructured))
	if got := o.condition("Blocked"); got.Status != "True" || got.Reason != reason {
		o.w.T.Fatalf("Blocked is %+v, want the reason %s", got, reason)
	}
}
