package convergence

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

// fields is a part of a manifest.
type fields = map[string]any

// An object is a managed resource in a world, as last read.
type object struct {
	*unstructured.Unstructured
	w    *world
	gone bool
}

// create stores an object. Each patch is merged into it.
func (w *world) create(kind string, forProvider fields, patches ...string) *object {
	w.t.Helper()
	o := &object{w: w, Unstructured: &unstructured.Unstructured{}}
	name := fmt.Sprint("object-", serial.Add(1))
	manifest, err := json.Marshal(fields{
		"apiVersion": kinds[kind].GVK.GroupVersion().String(), "kind": kind, "metadata": fields{"name": name},
		"spec": fields{
			"forProvider": forProvider, "providerConfigRef": fields{"name": w.name},
			"writeConnectionSecretToRef": fields{"namespace": "default", "name": name},
		},
	})
	w.check(err)
	w.check(o.UnmarshalJSON(manifest))
	w.check(plane.Client.Create(w.t.Context(), o.Unstructured))
	w.stored[name] = kind
	for _, patch := range patches {
		o.patch(patch)
	}
	return o
}

func (o *object) patch(patch string) {
	o.w.t.Helper()
	o.w.check(plane.Patch(o.w.t.Context(), o.Unstructured, patch))
}

// edit merges into spec.forProvider. A nil value removes a field.
func (o *object) edit(forProvider fields) {
	o.w.t.Helper()
	patch, err := json.Marshal(fields{"spec": fields{"forProvider": forProvider}})
	o.w.check(err)
	o.patch(string(patch))
}

func (o *object) delete() { o.w.check(plane.Client.Delete(o.w.t.Context(), o.Unstructured)) }

// deleteWithoutHeir deletes the object, and lets its wait for an heir pass.
func (o *object) deleteWithoutHeir() {
	o.w.t.Helper()
	o.delete()
	o.reconcile()
	o.pass(decide.HeirGrace)
}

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
	o.w.t.Helper()
	o.w.stored[o.GetName()] = o.GetKind()
	result, err := o.w.reconciler(o.GetKind()).Reconcile(context.WithValue(o.w.t.Context(), reconciledKey{}, o), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(o)})
	o.w.check(client.IgnoreNotFound(err))
	o.refresh()
	return result.RequeueAfter
}

func (o *object) refresh() {
	err := plane.Refresh(o.w.t.Context(), o.Unstructured)
	if o.gone = kerrors.IsNotFound(err); !o.gone {
		o.w.check(err)
	}
}

// settle reconciles until the provider has nothing more to do right away.
func (o *object) settle() {
	o.w.t.Helper()
	for range 4 {
		before := len(o.w.cloud.Writes())
		if next := o.reconcile(); o.gone || next > 0 && len(o.w.cloud.Writes()) == before {
			return
		}
	}
}

// converge settles the object, and expects it to be ready and synced.
func (o *object) converge() {
	o.w.t.Helper()
	o.settle()
	o.w.check(local.Converged(o.Unstructured))
}

// expectBlocked settles the object, and expects a reason and a message.
func (o *object) expectBlocked(reason string, phrases ...string) {
	o.w.t.Helper()
	o.settle()
	o.w.check(local.HasCondition("Synced", "False", phrases...)(o.Unstructured))
	if got := o.condition("Blocked"); got.Status != "True" || got.Reason != reason {
		o.w.t.Fatalf("Blocked is %+v, want the reason %s", got, reason)
	}
}

// expectWrites expects a number of writes since the last call.
func (w *world) expectWrites(want int) {
	w.t.Helper()
	if got := w.cloud.Writes(); len(got) != want {
		w.t.Fatalf("got the writes %v, want %d", got, want)
	}
	w.cloud.ResetLog()
}
