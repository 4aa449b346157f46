package lifecycle

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// external guards Upjet's client for the length of one reconcile.
type external struct {
	*Reconciler
	pass    *pass
	session *resources.Session
	// origin names the credential in messages.
	origin string
	// current is set by Observe, which precedes every write.
	current    *plan
	claimedNow bool
	// updateRefusal is why the pending update must not be sent.
	updateRefusal error
	// replacedExpiry is the expiry of the token that is being rotated.
	replacedExpiry time.Time
}

func (r *Reconciler) connect(ctx context.Context, mg resource.Managed) (managed.ExternalClient, error) {
	return r.newExternal(ctx, mg)
}

func (r *Reconciler) newExternal(ctx context.Context, mg resource.Managed) (*external, error) {
	connection, err := r.options.Clients.Connect(ctx, mg)
	policies := managed.NewManagementPoliciesResolver(r.options.Features.Enabled(feature.EnableBetaManagementPolicies), mg.GetManagementPolicies())
	e := &external{Reconciler: r, pass: passFrom(ctx), origin: connection.Origin, session: &resources.Session{
		API:          connection.API,
		Now:          r.options.Now,
		MayCreate:    policies.ShouldCreate(),
		MayUpdate:    policies.ShouldUpdate(),
		MayDelete:    policies.ShouldDelete(),
		Deleting:     meta.WasDeleted(mg),
		PollInterval: r.options.PollInterval,
		CreatedAt:    meta.GetExternalCreatePending(mg),
		WasReady:     mg.GetCondition(xpv2.TypeReady).Status == corev1.ConditionTrue,
	}}
	e.pass.sources = connection.Sources
	return e, e.report(err)
}

// report hands the outcome of a step to the pass, and words a failure for the user.
func (e *external) report(err error) error {
	e.pass.recheckAt = e.session.RecheckAt
	if e.pass.blocked = explain(err, e.origin); e.pass.blocked != nil {
		return e.pass.blocked
	}
	return err
}

func (e *external) Disconnect(context.Context) error { return nil }

func (e *external) Observe(ctx context.Context, mg resource.Managed) (managed.ExternalObservation, error) {
	if err := e.report(e.observeAndConfirm(ctx, mg.(ujresource.Terraformed))); err != nil {
		return managed.ExternalObservation{}, err
	}
	return e.current.ExternalObservation, nil
}

func (e *external) observe(ctx context.Context, tr ujresource.Terraformed) error {
	annotations, storedID := maps.Clone(tr.GetAnnotations()), tr.GetID()
	if err := e.locate(ctx, tr); err != nil || e.session.Deleting {
		return err
	}
	if !e.current.ResourceExists {
		return e.keepPublished(ctx, tr)
	}

	if e.session.NotReady != nil {
		e.pass.ready = notReady(*e.session.NotReady)
	}
	if e.current.ResourceUpToDate {
		settleAsyncCondition(tr)
	}
	// Once the status has the ID, the resource can be found without the claim.
	if claimOf(tr) == "" || e.behaviour.Token == nil && storedID == tr.GetID() {
		meta.RemoveAnnotations(tr, annotationClaim)
	}
	if meta.ExternalCreateIncomplete(tr) {
		// The resource has been found. Left open, this would stop the released provider after a rollback.
		meta.SetExternalCreateSucceeded(tr, meta.GetExternalCreatePending(tr))
	}
	// Crossplane adds it only after an Observe without an error.
	needsFinalizer := !meta.FinalizerExists(tr, managed.FinalizerName)
	if needsFinalizer || e.current.ResourceLateInitialized || !maps.Equal(annotations, tr.GetAnnotations()) {
		if err := e.confirmed(); err != nil {
			return err
		}
		meta.AddFinalizer(tr, managed.FinalizerName)
		if err := e.saveObserved(ctx, tr); err != nil {
			return err
		}
	}
	if !e.current.ResourceUpToDate && e.session.MayUpdate {
		// An update that is refused anyway needs no confirmation, and so costs no call.
		if e.updateRefusal = e.checkUpdate(ctx, tr); e.updateRefusal == nil && e.confirmed() != nil {
			return errUnconfirmed
		}
	}
	if err := e.keepPublished(ctx, tr); err != nil || e.behaviour.Token == nil {
		return err
	}
	if err := e.inspectToken(ctx, tr); err != nil || !e.current.ResourceExists || e.session.UnansweredName == "" {
		return err
	}
	// The claimed mint never happened, and is no longer wanted.
	meta.RemoveAnnotations(tr, annotationClaim)
	return e.saveObserved(ctx, tr)
}

// saveObserved stores a new external name under any policies. Crossplane would
// only with LateInitialize.
func (e *external) saveObserved(ctx context.Context, tr ujresource.Terraformed) error {
	generation := tr.GetGeneration()
	if err := e.kube.Update(ctx, tr); err != nil {
		return fmt.Errorf("cannot store the external name and late-initialized fields: %w", err)
	}
	e.current.ResourceLateInitialized = false
	if tr.GetGeneration() == generation || e.current.ResourceUpToDate {
		return nil
	}
	// Upjet's diff predates its late initialization. Applied, it would blank
	// the very fields that were just copied into the spec.
	replanned, err := e.plan(ctx, tr)
	if err != nil {
		return err
	}
	e.current = replanned
	return nil
}

// locate finds the resource by its external name, or else by its claim. If
// there is none, it prepares a create.
func (e *external) locate(ctx context.Context, tr ujresource.Terraformed) (err error) {
	if e.current, err = e.planByName(ctx, tr); err != nil {
		return err
	}
	e.logDiff(ctx, tr, e.current)
	if !e.current.ResourceExists && e.session.WasReady && e.confirmed() != nil {
		return errUnconfirmed
	}
	defer func() {
		if e.session.WasReady && !e.current.ResourceExists && !e.session.Deleting {
			e.pass.ready = notReady(resources.NotReady{Reason: "Unavailable", Message: "The resource no longer exists in Grafana Cloud."})
		}
	}()

	if e.behaviour.Token != nil {
		err = e.settleMint(ctx, tr)
	} else if !e.current.ResourceExists {
		var made *resources.Holder
		if made, err = e.recoverClaim(ctx, tr); made != nil {
			err = e.adopt(ctx, tr, made.ExternalName)
		}
	}
	if err != nil || e.current.ResourceExists || e.session.Deleting || !e.session.MayCreate {
		return err
	}
	return e.prepareCreate(ctx, tr)
}
