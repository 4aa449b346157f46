package lifecycle

import (
	"context"
	"reflect"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// Most polls find nothing new. This file spares them the two costliest steps:
// Upjet's diff, and Crossplane's comparison after resolving references.

// settled is an observation that found nothing to do. It holds for as long as
// the object and the resource both stay the same.
type settled struct {
	resourceVersion string
	readsTheSame    func(context.Context, *resources.Session) bool
}

func (e *external) rememberIfSettled(tr ujresource.Terraformed) {
	if e.session.ReadsTheSame != nil && e.current.ResourceExists && e.current.ResourceUpToDate {
		e.pass.history.settled = &settled{tr.GetResourceVersion(), e.session.ReadsTheSame}
	}
}

// stillSettled repeats the last observation if it can.
func (e *external) stillSettled(ctx context.Context, tr ujresource.Terraformed) bool {
	last := e.pass.history.settled
	if last == nil || e.session.MaxAge == 0 || last.resourceVersion != tr.GetResourceVersion() || !last.readsTheSame(ctx, e.session) {
		e.pass.history.settled = nil
		return false
	}
	e.current = &plan{ExternalObservation: managed.ExternalObservation{ResourceExists: true, ResourceUpToDate: true}}
	e.metrics.ObserveReconcileDelay(e.kind.GVK, metrics.NameForManaged(tr))
	e.metrics.SetReconcileTime(metrics.NameForManaged(tr))
	return true
}

// resolveReferences hands over to Crossplane only if there is something to store.
func (r *Reconciler) resolveReferences(ctx context.Context, mg resource.Managed) error {
	trial, hasReferences := mg.DeepCopyObject().(interface {
		ResolveReferences(context.Context, client.Reader) error
	})
	if !hasReferences || trial.ResolveReferences(ctx, r.kube) == nil && reflect.DeepEqual(trial, mg) {
		return nil
	}
	return managed.NewAPISimpleReferenceResolver(r.kube).ResolveReferences(ctx, mg)
}
