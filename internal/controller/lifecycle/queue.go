package lifecycle

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

func priority(why schedule.Cause) *int {
	if why == schedule.Routine {
		return new(handler.LowPriority)
	}
	return new(int(why))
}

type (
	queue         = workqueue.TypedRateLimitingInterface[reconcile.Request]
	priorityQueue = priorityqueue.PriorityQueue[reconcile.Request]
)

func (r *Reconciler) enqueue(q queue, m *memory, why schedule.Cause) {
	ordered := q.(priorityQueue)
	r.queue.Store(&ordered)
	m.cause.Raise(why)
	ordered.AddWithOpts(priorityqueue.AddOpts{Priority: priority(why)}, reconcile.Request{NamespacedName: m.key})
}

// wake sets only the object's place in the queue. It remembers its own cause.
func (r *Reconciler) wake(key client.ObjectKey, as schedule.Cause) {
	if q := r.queue.Load(); q != nil {
		(*q).AddWithOpts(priorityqueue.AddOpts{Priority: priority(as)}, reconcile.Request{NamespacedName: key})
	}
}

func (r *Reconciler) objectEvents() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, q queue) {
			why := schedule.Changed
			if e.IsInInitialList {
				why = r.causeAtStart(e.Object.(ujresource.Terraformed))
			}
			r.enqueue(q, r.memoryFor(e.Object), why)
		},
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, q queue) {
			if e.ObjectOld.GetUID() != e.ObjectNew.GetUID() {
				// The watch has missed a deletion.
				r.forget(e.ObjectOld.GetUID())
			}
			r.enqueue(q, r.memoryFor(e.ObjectNew), r.causeOfUpdate(e.ObjectOld, e.ObjectNew.(ujresource.Terraformed)))
		},
		DeleteFunc: func(ctx context.Context, e watch.DeleteEvent, _ queue) {
			r.forget(e.Object.GetUID())
			r.wakePredecessors(ctx, e.Object.(ujresource.Terraformed))
		},
	}
}

// causeOfUpdate makes a mere poll of a change that is unlikely to need a write.
// A chart's upgrade can touch a whole fleet, which must not cost a call for each object.
func (r *Reconciler) causeOfUpdate(before client.Object, after ujresource.Terraformed) schedule.Cause {
	wasEdited := before.GetGeneration() != after.GetGeneration() && !r.agreesWithStatus(after)
	if wasEdited || before.GetUID() != after.GetUID() || !maps.Equal(instructions(before), instructions(after)) {
		return schedule.Changed
	}
	return schedule.Timely
}

// instructions are the annotations that mean something to Crossplane or to the provider.
func instructions(object client.Object) map[string]string {
	annotations := maps.Clone(object.GetAnnotations())
	maps.DeleteFunc(annotations, func(key, _ string) bool {
		return !strings.HasPrefix(key, "crossplane.io/") && !strings.HasPrefix(key, "grafanacloud.crossplane.io/")
	})
	return annotations
}

// agreesWithStatus is true if a healthy object's spec asks for what it already has. That is only a
// guess at how to read: whatever a shared list then shows to be different is confirmed and written as usual.
func (r *Reconciler) agreesWithStatus(object ujresource.Terraformed) bool {
	if meta.WasDeleted(object) || !isTrue(object, xpv2.TypeSynced) || !isTrue(object, xpv2.TypeReady) {
		return false
	}
	spec, specErr := object.GetParameters()
	status, statusErr := object.GetObservation()
	hasDropped := slices.ContainsFunc(storedRecord(object).Stated, func(field string) bool { return spec[field] == nil })
	return specErr == nil && statusErr == nil && !hasDropped && r.descriptor.Agrees(spec, status)
}

// causeAtStart finds what was edited, cut short or fell due while no provider ran.
func (r *Reconciler) causeAtStart(object ujresource.Terraformed) schedule.Cause {
	synced := object.GetCondition(xpv2.TypeSynced)
	switch {
	case r.rotatesWithin(object, 0):
		return schedule.Rotating
	case synced.ObservedGeneration != object.GetGeneration(), hasClaim(object), meta.ExternalCreateIncomplete(object):
		return schedule.Changed
	case synced.Status == corev1.ConditionTrue && object.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue,
		r.rotatesWithin(object, r.pollInterval(object)), r.isDue(object):
		return schedule.Timely
	default:
		return schedule.Routine
	}
}

// sourceEvents wakes the owner of a connection Secret that has changed, and the
// objects that are blocked on a Secret or a provider config. Neither counts as
// an edit, which would make each of them read directly.
func (r *Reconciler) sourceEvents() handler.EventHandler {
	wakeBlocked := func(source client.Object, q queue) {
		r.memories.Range(func(_, remembered any) bool {
			if m := remembered.(*memory); m.awaited.Load().includes(source) {
				r.enqueue(q, m, schedule.Timely)
			}
			return true
		})
	}
	wakeOwner := func(source client.Object, q queue) {
		if owner := metav1.GetControllerOfNoCopy(source); owner != nil {
			if remembered, ours := r.memories.Load(owner.UID); ours {
				r.enqueue(q, remembered.(*memory), schedule.Timely)
			}
		}
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, q queue) {
			if !e.IsInInitialList {
				wakeBlocked(e.Object, q)
			}
		},
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, q queue) {
			// A Secret has no generation. A provider config's status changes with each user.
			_, isSecret := e.ObjectNew.(*metav1.PartialObjectMetadata)
			if e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || isSecret && e.ObjectOld.GetResourceVersion() != e.ObjectNew.GetResourceVersion() {
				wakeBlocked(e.ObjectNew, q)
				wakeOwner(e.ObjectOld, q)
				wakeOwner(e.ObjectNew, q)
			}
		},
		DeleteFunc: func(_ context.Context, e watch.DeleteEvent, q queue) { wakeOwner(e.Object, q) },
	}
}
