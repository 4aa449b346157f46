package lifecycle

// This file is one reconcile, from top to bottom:
//
//	read ──► decide ──► confirm ──► act ──► report
//
// Crossplane's managed reconciler runs in the middle of it. It handles pauses,
// references, finalizers and the connection Secret, and calls the methods below.

import (
	"cmp"
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// maxSteps bounds how often one reconcile reads and decides again.
const maxSteps = 4

// A reconciliation is one reconcile of one object.
type reconciliation struct {
	*Reconciler
	// crossplane is the managed reconciler that calls this reconciliation back.
	crossplane *managed.Reconciler
	memory     *memory
	cause      schedule.Cause
	turn       schedule.Turn
	// trace records what shared lists have answered in the last read.
	trace *cloudapi.Trace
	// stored is the object as the reconcile found it.
	stored ujresource.Terraformed
	// written is the object as the API server has it, if that has changed since.
	written    client.Object
	may        permissions
	connection clients.Connection
	// record is written to the status at the end, whichever way the reconcile ends.
	record   ownership.Record
	reading  *reading
	decision decide.Decision
	outcome  outcome
	// departure is nil unless the object has been deleted.
	departure *departure
}

// Reconcile reconciles one object.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	memory, err := r.memoryOf(ctx, request.NamespacedName)
	if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	x := r.begin(memory)
	defer r.end(x)
	defer r.leaveLineIfGone(ctx, memory)
	if !x.mayStart(ctx, request.NamespacedName) {
		return reconcile.Result{}, nil
	}
	defer x.endTurn()
	// A reconcile that has begun is finished before the lease is given up.
	// Cut short, it would leave the next leader a write of unknown outcome.
	ctx = cloudapi.CountingCalls(schedule.WithTurn(context.WithoutCancel(ctx), &x.turn), &x.outcome.calls)
	result, err := x.crossplane.Reconcile(ctx, request)
	x.wakeRelatives(ctx)
	return x.nextVisit(result, err)
}

// Observe reads, decides and confirms. Some decisions only mend what the object
// points at. Those are carried out here, and then it starts again.
func (x *reconciliation) Observe(ctx context.Context, mg resource.Managed) (managed.ExternalObservation, error) {
	object := mg.(ujresource.Terraformed)
	if x.departure != nil && x.departure.released {
		return managed.ExternalObservation{}, nil
	}
	if idle, err := x.isIdle(ctx, object); err != nil {
		return managed.ExternalObservation{}, x.reportUnlessWaiting(err)
	} else if idle {
		return x.observation(), nil
	}
	if err := x.recall(ctx, object); err != nil {
		return managed.ExternalObservation{}, err
	}
	for range maxSteps {
		if err := x.readAndDecide(ctx, object); err != nil {
			return managed.ExternalObservation{}, x.reportUnlessWaiting(cmp.Or(x.publishUnread(ctx, object), err))
		}
		if err := x.store(ctx, object); err != nil {
			return managed.ExternalObservation{}, err
		}
		if meta.WasDeleted(object) {
			// The read may have shown a resource that the record lacked, and that can have an heir too.
			if err := x.depart(ctx, object); err != nil || x.departure.released {
				return managed.ExternalObservation{}, x.reportUnlessWaiting(err)
			}
		}
		switch x.decision.Action {
		case decide.Adopt, decide.Publish, decide.Revoke, decide.Discard:
			if _, err := x.act(ctx, object); err != nil {
				return managed.ExternalObservation{}, x.report(err)
			}
		case decide.Blocked:
			return managed.ExternalObservation{}, x.report(x.decision.Why)
		default:
			x.rememberIfIdle(object)
			return x.observation(), nil
		}
	}
	return managed.ExternalObservation{}, x.report(blocked.Errorf(blocked.Busy, "Grafana Cloud's answers contradict each other. The provider tries again."))
}

// readAndDecide lets a mere poll use lists that many objects share. Those can be
// stale, so whatever would follow from one is confirmed by a direct read.
func (x *reconciliation) readAndDecide(ctx context.Context, object ujresource.Terraformed) (err error) {
	urgency := x.urgency(object)
	x.turn.Cause = max(x.turn.Cause, urgency)
	if urgency == schedule.Rotating {
		// An unreadable status has no expiry.
		status, _ := object.GetObservation()
		x.turn.Expiry = x.descriptor.Token.Expiry(status)
	}
	if x.reading, err = x.read(ctx, object, x.sharedListAge(object)); err != nil {
		return err
	}
	x.decision = decide.Decide(x.reading.facts)
	if !x.reading.isShared() || !x.decision.NeedsDirectRead() && !x.reading.needsDirectRead() {
		return nil
	}
	x.memory.confirming = true
	x.turn.Cause = max(x.turn.Cause, x.urgencyOfDecision())
	if x.reading, err = x.read(ctx, object, 0); err != nil {
		return err
	}
	x.decision = decide.Decide(x.reading.facts)
	return nil
}

// observation words the decision so that Crossplane takes the matching step next.
func (x *reconciliation) observation() managed.ExternalObservation {
	o := managed.ExternalObservation{ConnectionDetails: x.reading.connectionDetails()}
	switch x.decision.Action {
	case decide.Create, decide.Rotate, decide.Release:
		// A rotation goes through Create, because only then does Crossplane
		// store the claim beforehand and the new external name afterwards.
	case decide.Update, decide.Delete:
		o.ResourceExists = true
	default:
		o.ResourceExists, o.ResourceUpToDate = true, true
	}
	return o
}

// Create acts on a decision to create or to rotate.
func (x *reconciliation) Create(ctx context.Context, mg resource.Managed) (managed.ExternalCreation, error) {
	details, err := x.act(ctx, mg.(ujresource.Terraformed))
	return managed.ExternalCreation{ConnectionDetails: details}, x.report(err)
}

// Update acts on a decision to update.
func (x *reconciliation) Update(ctx context.Context, mg resource.Managed) (managed.ExternalUpdate, error) {
	_, err := x.act(ctx, mg.(ujresource.Terraformed))
	return managed.ExternalUpdate{}, x.reportUnlessWaiting(err)
}

// Delete acts on a decision to delete, or to wait for a deletion.
func (x *reconciliation) Delete(ctx context.Context, mg resource.Managed) (managed.ExternalDelete, error) {
	_, err := x.act(ctx, mg.(ujresource.Terraformed))
	return managed.ExternalDelete{}, x.report(err)
}

// Disconnect has nothing to close, since clients are shared.
func (x *reconciliation) Disconnect(context.Context) error { return nil }
