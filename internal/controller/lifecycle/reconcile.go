// Package lifecycle joins the steps of a reconcile to Crossplane's managed reconciler, and to a
// controller. All generated controllers share it. Start with reconcile.go.
package lifecycle

import (
	"cmp"
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// This file is one reconcile, from top to bottom:
//
//	read ──► decide ──► act ──► report
//
// Crossplane's managed reconciler runs in the middle of it. It handles pauses,
// references, finalizers and the connection Secret, and calls the methods below.

// maxSteps bounds how often one reconcile reads and decides again.
const maxSteps = 5

// A visit is one reconcile of one object. It holds the values that the steps pass on.
type visit struct {
	*Reconciler
	// kube is Crossplane's client too.
	kube   *persist.Client
	turn   *queue.Turn
	memory *memory

	connection clients.Connection
	// departure is nil unless the object has been deleted.
	departure *departure
	reading   *read.Reading
	decision  decide.Decision
	outcome   act.Outcome
	ending
	// recalled is true once the outcome has the record, which may then be written.
	recalled bool
	// reapplied is true if the spec has only lost values that references had resolved.
	reapplied bool
	// forecast is nil unless the visit is to end before any write to Grafana Cloud.
	forecast *Forecast
}

// Reconcile reconciles an object that the queue has handed out.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	return r.Visit(ctx, request, r.queue.Turn(request))
}

// Visit reconciles an object in that turn.
func (r *Reconciler) Visit(ctx context.Context, request reconcile.Request, turn *queue.Turn) (reconcile.Result, error) {
	x, cached, err := r.begin(ctx, request, turn)
	if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	// A reconcile that has begun is finished before the lease is given up.
	// Cut short, it would leave the next leader a write of unknown outcome.
	ctx = cloudapi.CountingCalls(limits.WithCaller(context.WithoutCancel(ctx), &turn.Caller), &x.calls)
	result, isIdle := x.pollIdle(ctx, cached)
	if !isIdle {
		result, err = x.runCrossplane(ctx, request)
	}
	x.wakeRelatives(ctx)
	x.recordTimings()
	return x.next(result, err)
}

// Connect finds the credential. A deleted object first looks for an heir, which needs none.
func (x *visit) Connect(ctx context.Context, mg resource.Managed) (_ managed.ExternalClient, err error) {
	object := mg.(ujresource.Terraformed)
	if meta.WasDeleted(object) && x.turn.Placed {
		if err := x.depart(ctx, object); err != nil || x.departure.released {
			return x, x.fail(err)
		}
	}
	if x.connection, err = x.reader.Connect(ctx, mg); err == nil && !x.turn.Placed {
		err = errNoPlace
	} else if failure := x.connection.Explain(err); failure != nil && meta.WasDeleted(mg) {
		// In a namespace that is being deleted, the credential can go first, and cannot be created there again.
		err = blocked.Errorf(failure.Reason, "%s To delete the resource, restore the credential, or point spec.providerConfigRef at one that works. "+
			"To leave the resource in Grafana Cloud, take Delete out of spec.managementPolicies.", failure.Message)
	}
	if err != nil {
		err = cmp.Or(x.publishUnread(ctx, object), err)
	}
	return x, x.fail(err)
}

// Observe reads and decides. It writes nothing to Grafana Cloud. A decision that
// only mends what the object points at is carried out here, and then it starts again.
func (x *visit) Observe(ctx context.Context, mg resource.Managed) (none managed.ExternalObservation, _ error) {
	object := mg.(ujresource.Terraformed)
	if x.departure != nil && x.departure.released {
		return none, nil
	}
	x.watchInputs(object)
	for range maxSteps {
		if err := x.observeOnce(ctx, object); err != nil || x.departure != nil && x.departure.released {
			return none, x.fail(err)
		}
		if !x.decision.IsMend() {
			x.rememberIfIdle(object)
			return x.observation(object)
		}
		if err := x.act(ctx, object); err != nil {
			return none, err
		}
	}
	return none, x.fail(blocked.Errorf(blocked.Busy, "Grafana Cloud's answers contradict each other. The provider tries again."))
}

func (x *visit) observeOnce(ctx context.Context, object ujresource.Terraformed) (err error) {
	if err := x.recall(ctx, object); err != nil {
		return err
	}
	if err := x.readAndDecide(ctx, object); err != nil {
		return cmp.Or(x.publishUnread(ctx, object), err)
	}
	if x.outcome, err = x.actor(object).Keep(ctx, x.reading, x.decision, x.outcome); err != nil || !meta.WasDeleted(object) {
		return err
	}
	// The read may have shown a resource that the record lacked, and that can have an heir too.
	return x.depart(ctx, object)
}

// readAndDecide lets lists that many objects share answer, unless a write is likely anyway.
// Those can be stale, so whatever would follow from one is confirmed by a direct read.
func (x *visit) readAndDecide(ctx context.Context, object ujresource.Terraformed) (err error) {
	x.raiseCause(object)
	subject := x.subject(object)
	if x.turn.Cause != limits.Changed || x.forecast != nil {
		subject.ListAge = x.listAge(object)
	}
	for {
		if x.reading, err = x.reader.Read(ctx, subject); err != nil {
			return err
		}
		x.decision = decide.Decide(x.reading.Facts)
		if x.decision.Action == decide.Rotate {
			x.turn.Cause = limits.Rotating
		}
		if subject.ListAge == 0 || !x.needsDirectRead() {
			return nil
		}
		// An upgrade that nobody has just asked for goes behind edits, though ahead of polls.
		if subject.ListAge, x.turn.Cause = 0, max(x.turn.Cause, limits.Timely); !x.decision.Upgrade.IsDue() {
			x.turn.Cause = max(x.turn.Cause, limits.Changed)
		}
	}
}

func (x *visit) needsDirectRead() bool {
	if x.forecast != nil {
		return x.reading.IsShared() && listMayMislead(x.reading.Facts, x.decision)
	}
	return x.reading.IsShared() && (x.decision.NeedsDirectRead() || x.reading.ChangesObject())
}

// observation words the decision so that Crossplane takes the matching step next.
func (x *visit) observation(object ujresource.Terraformed) (managed.ExternalObservation, error) {
	o := managed.ExternalObservation{ConnectionDetails: x.reading.ConnectionDetails()}
	switch action := x.decision.Action; {
	case x.forecast != nil:
		return o, x.fail(errForeseen)
	case action == decide.Blocked:
		return o, x.fail(x.decision.Why)
	case action == decide.Update, action == decide.Delete, action == decide.Tidy, (action == decide.Revoke || action == decide.Retire) && meta.WasDeleted(object):
		o.ResourceExists = true
	case action == decide.Register:
		o.ResourceExists = !x.reading.Facts.Registration.IsFirst
	case action == decide.Nothing, action == decide.Wait:
		o.ResourceExists, o.ResourceUpToDate = true, true
	default:
		// A rotation goes through Create, because only then does Crossplane store the claim beforehand and
		// the new external name afterwards. So does the removal of a token, which the same policy allows.
	}
	return o, nil
}

// Create acts on a decision to create or rotate, or to make way for that.
func (x *visit) Create(ctx context.Context, mg resource.Managed) (managed.ExternalCreation, error) {
	err := x.act(ctx, mg)
	return managed.ExternalCreation{ConnectionDetails: x.outcome.Details}, err
}

// Update acts on a decision to update.
func (x *visit) Update(ctx context.Context, mg resource.Managed) (managed.ExternalUpdate, error) {
	return managed.ExternalUpdate{}, x.act(ctx, mg)
}

// Delete acts on a decision to delete, or to wait for a deletion.
func (x *visit) Delete(ctx context.Context, mg resource.Managed) (managed.ExternalDelete, error) {
	return managed.ExternalDelete{}, x.act(ctx, mg)
}

// Disconnect has nothing to close, since clients are shared.
func (x *visit) Disconnect(context.Context) error { return nil }

func (x *visit) act(ctx context.Context, mg resource.Managed) (err error) {
	if x.forecast != nil {
		x.forecast.Mends = append(x.forecast.Mends, x.decision)
	}
	x.outcome, err = x.actor(mg.(ujresource.Terraformed)).Do(ctx, x.reading, x.decision, x.outcome)
	return x.fail(err)
}

// publishUnread follows a failure to reach Grafana Cloud. That must not keep a
// staged successor from the Secret's main key until its predecessor has expired.
func (x *visit) publishUnread(ctx context.Context, object ujresource.Terraformed) error {
	if !mr.HasClaim(object) || !x.reader.Outlook(object).Rotates || x.forecast != nil {
		return nil
	}
	if err := x.recall(ctx, object); err != nil {
		return err
	}
	reading, err := x.reader.WithoutCalls(ctx, x.subject(object))
	if err != nil {
		return err
	}
	d := decide.Unread(reading.Facts)
	x.outcome.RecheckAt = d.RecheckAt
	x.outcome, err = x.actor(object).Do(ctx, reading, d, x.outcome)
	return err
}
