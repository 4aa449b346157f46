package lifecycle

import (
	"context"
	"fmt"
	"maps"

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
}

func (r *Reconciler) connect(ctx context.Context, mg resource.Managed) (managed.ExternalClient, error) {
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
	}}
	if mg.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue && !meta.WasDeleted(mg) {
		e.session.CreatedAt = meta.GetExternalCreatePending(mg)
	}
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
	if err := e.report(e.observe(ctx, mg.(ujresource.Terraformed))); err != nil {
		return managed.ExternalObservation{}, err
	}
	return e.current.ExternalObservation, nil
}

func (e *external) observe(ctx context.Context, tr ujresource.Terraformed) (err error) {
	annotations, ready, storedID := maps.Clone(tr.GetAnnotations()), tr.GetCondition(xpv2.TypeReady), tr.GetID()
	if e.current, err = e.plan(ctx, tr); err != nil {
		return err
	}
	if !e.current.ResourceExists {
		if err = e.locate(ctx, tr); err != nil || !e.current.ResourceExists {
			if ready.Status == corev1.ConditionTrue {
				markNotReady(tr, ready, resources.NotReady{Reason: "Unavailable", Message: "The resource no longer exists in Grafana Cloud."})
			}
			return err
		}
	}
	if meta.WasDeleted(tr) {
		return nil
	}

	if e.session.NotReady != nil {
		markNotReady(tr, ready, *e.session.NotReady)
	}
	if e.current.ResourceUpToDate {
		settleAsyncCondition(tr)
	}
	if storedID == tr.GetID() {
		// The status has the ID, so the resource can be found without the claim.
		meta.RemoveAnnotations(tr, annotationClaim)
	}
	if !e.current.ResourceLateInitialized && maps.Equal(annotations, tr.GetAnnotations()) {
		return nil
	}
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
	ready := tr.GetCondition(xpv2.TypeReady)
	replanned, err := e.plan(ctx, tr)
	if err != nil {
		return err
	}
	e.current = replanned
	tr.SetConditions(ready)
	return nil
}

// locate looks for a resource that the external name does not lead to. If
// there is none, it checks that a create can succeed.
func (e *external) locate(ctx context.Context, tr ujresource.Terraformed) error {
	found, err := e.recoverClaim(ctx, tr)
	if err != nil {
		return err
	}
	if found == "" {
		if meta.WasDeleted(tr) || !e.session.MayCreate {
			return nil
		}
		if err := e.check(tr); err != nil {
			return err
		}
		if found, err = e.claim(ctx, tr); err != nil || found == "" {
			return err
		}
	}
	adopted, err := e.adopt(ctx, tr, found)
	if err == nil {
		e.current = adopted
	}
	return err
}
