package lifecycle

import (
	"context"
	"slices"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A Pacer holds all controllers to --max-reconcile-rate, and lets changes go
// ahead of polls. Crossplane's limiter books a time for every queued object at
// once, so after a restart a new object would wait behind all of them.
type Pacer struct {
	limiter *rate.Limiter
	// pollLane lets polls book one time at most, so a change never finds a queue of them.
	pollLane sync.Mutex
}

// NewPacer has the same rate and burst as Crossplane's limiter.
func NewPacer(perSecond int) *Pacer {
	return &Pacer{limiter: rate.NewLimiter(rate.Limit(perSecond), 10*perSecond)}
}

func (p *Pacer) wait(ctx context.Context, why cause) error {
	if why == routine {
		p.pollLane.Lock()
		defer p.pollLane.Unlock()
	}
	return p.limiter.Wait(ctx)
}

// A cause is why an object is in the queue.
type cause int

const (
	// routine is a poll or a retry.
	routine cause = iota
	// timely is work that should not wait for polls, such as a rotation.
	timely
	// changed is an edit to the object.
	changed
)

func (c cause) priority() *int {
	if c == routine {
		return new(handler.LowPriority)
	}
	return new(int(c))
}

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

func (r *Reconciler) enqueue(q queue, key client.ObjectKey, why cause) {
	if why != routine {
		r.causes.Store(key, why)
	}
	q.(priorityqueue.PriorityQueue[reconcile.Request]).AddWithOpts(priorityqueue.AddOpts{Priority: why.priority()}, reconcile.Request{NamespacedName: key})
}

func (r *Reconciler) objectEvents() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, q queue) {
			why := changed
			if e.IsInInitialList {
				why = r.causeAtStart(e.Object.(ujresource.Terraformed))
			}
			r.enqueue(q, client.ObjectKeyFromObject(e.Object), why)
		},
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, q queue) {
			r.enqueue(q, client.ObjectKeyFromObject(e.ObjectNew), changed)
		},
		DeleteFunc: func(_ context.Context, e watch.DeleteEvent, q queue) {
			r.enqueue(q, client.ObjectKeyFromObject(e.Object), routine)
		},
	}
}

// causeAtStart finds what was edited, cut short or fell due while no provider ran.
func (r *Reconciler) causeAtStart(tr ujresource.Terraformed) cause {
	synced := tr.GetCondition(xpv2.TypeSynced)
	switch {
	case synced.ObservedGeneration != tr.GetGeneration(), claimOf(tr) != "", meta.ExternalCreateIncomplete(tr), reconcileRequested(tr):
		return changed
	case synced.Status == corev1.ConditionTrue && tr.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue,
		r.rotatesWithin(tr, r.options.PollInterval):
		return timely
	default:
		return routine
	}
}

func reconcileRequested(tr ujresource.Terraformed) bool {
	request, requested := meta.GetReconcileRequest(tr)
	status, tracked := tr.(interface{ GetLastHandledReconcileAt() string })
	return requested && tracked && status.GetLastHandledReconcileAt() != request
}

// credentialEvents wakes the objects that are blocked on a Secret or a provider config.
func (r *Reconciler) credentialEvents() handler.EventHandler {
	wake := func(source client.Object, q queue) {
		r.awaited.Range(func(object, sources any) bool {
			if slices.Contains(sources.([]client.ObjectKey), client.ObjectKeyFromObject(source)) {
				// Not as changed, which would make each of them read directly.
				r.enqueue(q, object.(client.ObjectKey), timely)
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
