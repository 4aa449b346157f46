package lifecycle

import (
	"context"
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

type referrer interface {
	resource.Managed
	ResolveReferences(context.Context, client.Reader) error
}

// resolveReferences hands over to Crossplane only if there is something to
// store, which spares most polls its costly comparison.
//
// A list in a spec is atomic, so a forced server-side apply takes away a value
// that was resolved inside one. Storing it again would start a fight with the
// composition that applies it. So the same spec is resolved in memory from then on.
func (x *reconciliation) resolveReferences(ctx context.Context, mg resource.Managed) error {
	resolved, hasReferences := mg.DeepCopyObject().(referrer)
	if !hasReferences {
		return nil
	}
	err := resolved.ResolveReferences(ctx, x.kube())
	if err == nil && specOf(resolved).Equal(specOf(mg)) {
		// Late initialization may have added to the spec since it was resolved.
		x.memory.rememberResolved(mg)
		return nil
	}
	if err == nil && specDigest(resolved) == x.memory.resolvedSpec {
		specOf(mg).Set(specOf(resolved).Value)
		// The event that woke the object was no edit.
		x.outcome.reapplied = true
		if mg.GetCondition(xpv2.TypeSynced).ObservedGeneration != mg.GetGeneration() {
			x.turn.Cause = min(x.turn.Cause, schedule.Timely)
		}
		return nil
	}
	if err := managed.NewAPISimpleReferenceResolver(x.kube()).ResolveReferences(ctx, mg); err != nil {
		return errors.Join(err, x.holdUnread(ctx, mg.(ujresource.Terraformed)))
	}
	x.memory.rememberResolved(mg)
	return nil
}

func (m *memory) rememberResolved(object client.Object) {
	if m.resolvedGeneration != object.GetGeneration() {
		m.resolvedSpec, m.resolvedGeneration = specDigest(object), object.GetGeneration()
	}
}

// holdUnread looks after an object that is not read for as long as a reference
// fails. "kubectl replace" can cause that, and drops the finalizer too.
func (x *reconciliation) holdUnread(ctx context.Context, object ujresource.Terraformed) error {
	if x.descriptor.Token != nil && object.GetCondition(xpv2.TypeReady).Status == corev1.ConditionTrue {
		// A token dies with its parent, and it is the parent that cannot be found.
		x.outcome.ready = notReady(resources.NotReady{Reason: "Unavailable", Message: "The token cannot be checked until its references resolve."})
	}
	return x.recall(ctx, object)
}
