package lifecycle

import (
	"context"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file tells the queue what an object's next reconcile calls for.

// NewQueue makes the reconciler's queue, and lets other objects wake its objects.
func (r *Reconciler) NewQueue(name string, backoff workqueue.TypedRateLimiter[reconcile.Request]) *queue.Queue {
	r.queue = r.options.Scheduler.NewQueue(name, backoff, r.need)
	r.reader.Peers.Add(r.reader.Kind, func(object client.Object) { r.queue.Wake(requestFor(object), limits.Changed) })
	return r.queue
}

func (r *Reconciler) need(request reconcile.Request, cause limits.Cause, since time.Time) queue.Need {
	ctx, kind := context.Background(), r.reader.Descriptor
	object, err := r.cached(ctx, request)
	// These make no call, as a rule, and so are not held up by their credential.
	if err != nil || meta.IsPaused(object) || meta.WasDeleted(object) && (!mr.May(object).Delete || mr.IsReleased(object)) {
		return queue.Need{Caller: limits.Caller{Cause: cause}}
	}
	outlook, record := r.reader.Outlook(object), mr.StoredRecord(object)
	need := queue.Need{Caller: r.urgency(object, outlook, record, false), Limiter: r.options.LimiterOf(ctx, object), Class: kind.Class}
	if need.Cause = max(need.Cause, cause); need.Limiter == nil {
		return need
	}
	if outlook.Rotates && !outlook.DueAt.IsZero() && kind.Class == cloudapi.Policies {
		need.Limiter.ExpectRotation(string(object.GetUID()), outlook.DueAt)
	}
	stack := record.Stack
	if record.ID == "" {
		stack, _ = resources.StoredIDs(mr.Parameters(object))
	}
	if need.Stack = stack.Slug; kind.Proxied && stack.Slug != "" {
		// A stack's Grafana can hang while its plugins are served.
		need.Stack += "'s Grafana"
	}
	if kind.Registration != nil {
		// So can that service, for all stacks at once.
		need.Stack = kind.Registration.Service
	}
	need.Spends = need.Cause >= limits.Changed
	wait := r.waitOf(object, outlook, need.Cause, since)
	wait.Obstacle = need.Limiter.Obstacle(kind.Class, limits.Caller{Expiry: need.Expiry, Admitted: true})
	need.NoticeAt = wait.NoticeAt(record.Claim != nil)
	return need
}

// urgency tells from the object alone whether a write is likely. An edit that asks for what the
// resource has already is a mere poll: a chart's upgrade can touch a whole fleet, which must not cost a call for each object.
func (r *Reconciler) urgency(object ujresource.Terraformed, outlook mr.Outlook, record ownership.Record, reapplied bool) limits.Caller {
	isDue := outlook.IsDue(r.reader.Now())
	// A successor has been minted, and is yet to be published or read, or to end its predecessors.
	isFinishing := record.Exists() && record.Claim != nil || len(record.Former) > 0 && !record.MadeAt.IsZero() || len(record.Revocation.Tokens) > 0
	switch {
	case outlook.Rotates && (isDue || isFinishing):
		// A mint that has failed leaves a claim too, and its retries must not pass the quota.
		return limits.Caller{Cause: limits.Rotating, Expiry: outlook.Expiry, Admitted: isFinishing && mr.IsTrue(object, xpv2.TypeSynced)}
	case meta.WasDeleted(object), isUnobserved(object) && !reapplied && !r.reader.AgreesWithStatus(object):
		return limits.Caller{Cause: limits.Changed}
	case isDue:
		return limits.Caller{Cause: limits.Timely}
	default:
		return limits.Caller{}
	}
}

// raiseCause catches up on what has happened since the object joined the line.
func (x *visit) raiseCause(object ujresource.Terraformed) {
	if now := x.urgency(object, x.reader.Outlook(object), x.outcome.Record, x.reapplied); now.Cause >= x.turn.Cause {
		x.turn.Cause, x.turn.Expiry, x.turn.Admitted = now.Cause, now.Expiry, now.Admitted || x.turn.Admitted
	}
}

func isUnobserved(object resource.Managed) bool {
	return object.GetCondition(xpv2.TypeSynced).ObservedGeneration != object.GetGeneration()
}
