package lifecycle

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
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

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

func (m *memory) enqueue(q queue, key client.ObjectKey, why schedule.Cause) {
	m.cause.Raise(why)
	q.(priorityqueue.PriorityQueue[reconcile.Request]).AddWithOpts(priorityqueue.AddOpts{Priority: priority(why)}, reconcile.Request{NamespacedName: key})
}

func (r *Reconciler) objectEvents() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, q queue) {
			why := schedule.Changed
			if e.IsInInitialList {
				why = r.causeAtStart(e.Object.(ujresource.Terraformed))
			}
			r.memoryFor(e.Object.GetUID()).enqueue(q, client.ObjectKeyFromObject(e.Object), why)
		},
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, q queue) {
			if e.ObjectOld.GetUID() != e.ObjectNew.GetUID() {
				// The watch has missed a deletion.
				r.memories.Delete(e.ObjectOld.GetUID())
			}
			r.memoryFor(e.ObjectNew.GetUID()).enqueue(q, client.ObjectKeyFromObject(e.ObjectNew), schedule.Changed)
		},
		DeleteFunc: func(_ context.Context, e watch.DeleteEvent, _ queue) { r.memories.Delete(e.Object.GetUID()) },
	}
}

// causeAtStart finds what was edited, cut short or fell due while no provider ran.
func (r *Reconciler) causeAtStart(object ujresource.Terraformed) schedule.Cause {
	synced := object.GetCondition(xpv2.TypeSynced)
	switch {
	case synced.ObservedGeneration != object.GetGeneration(), hasClaim(object), meta.ExternalCreateIncomplete(object):
		return schedule.Changed
	case synced.Status == corev1.ConditionTrue && object.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue,
		r.rotatesWithin(object, r.pollInterval(object)):
		return schedule.Timely
	default:
		return schedule.Routine
	}
}

// credentialEvents wakes the objects that are blocked on a Secret or a provider config.
func (r *Reconciler) credentialEvents() handler.EventHandler {
	wake := func(source client.Object, q queue) {
		r.memories.Range(func(_, remembered any) bool {
			m := remembered.(*memory)
			if waiting := m.awaited.Load(); waiting.includes(source) {
				// Not as an edit, which would make each of them read directly.
				m.enqueue(q, waiting.object, schedule.Timely)
			}
			return true
		})
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, q queue) { wake(e.Object, q) },
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, q queue) {
			// A Secret has no generation. A provider config's status changes with each user.
			_, isSecret := e.ObjectNew.(*corev1.Secret)
			if e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || isSecret && e.ObjectOld.GetResourceVersion() != e.ObjectNew.GetResourceVersion() {
				wake(e.ObjectNew, q)
			}
		},
	}
}
