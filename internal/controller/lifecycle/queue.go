package lifecycle

import (
	"context"
	"maps"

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
			why := schedule.Changed
			if onlyRelabelled(e.ObjectOld, e.ObjectNew) {
				// A chart's upgrade can relabel a whole fleet, which must not cost a call for each object.
				why = schedule.Timely
			}
			r.enqueue(q, r.memoryFor(e.ObjectNew), why)
		},
		DeleteFunc: func(ctx context.Context, e watch.DeleteEvent, _ queue) {
			r.forget(e.Object.GetUID())
			r.wakePredecessors(ctx, e.Object.(ujresource.Terraformed))
		},
	}
}

func onlyRelabelled(before, after client.Object) bool {
	return before.GetUID() == after.GetUID() && before.GetGeneration() == after.GetGeneration() && maps.Equal(before.GetAnnotations(), after.GetAnnotations())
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
