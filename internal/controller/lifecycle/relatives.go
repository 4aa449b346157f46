package lifecycle

// This file tells other objects what a reconcile has found out, so that they need not wait for their next poll.

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// wakeRelatives follows a reconcile, so that the others see the status that it has stored.
func (x *reconciliation) wakeRelatives(ctx context.Context) {
	after := x.outcome.statusWritten
	if after != nil && (!x.record.Exists() || x.record.First != "") {
		x.wakePredecessors(ctx, after)
	}
	switch {
	case x.descriptor.Token != nil:
	case x.outcome.vanished:
		x.wakeChildren(ctx, func(resource.Managed) bool { return true })
	case after != nil && isTrue(after, xpv2.TypeReady) && !x.outcome.wasReady:
		x.wakeChildren(ctx, func(child resource.Managed) bool {
			return !isTrue(child, xpv2.TypeReady) || !isTrue(child, xpv2.TypeSynced)
		})
	}
}

// wakeChildren has them read directly, since a shared list may not show the change yet.
func (x *reconciliation) wakeChildren(ctx context.Context, isConcerned func(resource.Managed) bool) {
	names := []string{x.record.Name()}
	for _, former := range x.record.Former {
		names = append(names, former.Name)
	}
	// A child that cannot be listed finds out at its next poll.
	children, _ := x.indexedAmong(ctx, x.options.Peers.running(), x.stored, prefixed(byParent, names))
	for _, child := range children {
		if isConcerned(child.object) && !storedRecord(child.object).Differs(x.record.Place) {
			x.options.Peers.wake(child, schedule.Changed)
		}
	}
}

// wakePredecessors wakes the deleted objects that may be waiting to judge this one.
func (r *Reconciler) wakePredecessors(ctx context.Context, object ujresource.Terraformed) {
	// Whoever is not woken comes back by itself, only later.
	status, _ := object.GetObservation()
	waiting, _ := r.indexed(ctx, object, prefixed(byHeir, ownEntries(object, storedRecord(object), status))...)
	for _, predecessor := range waiting {
		r.options.Peers.wake(predecessor, schedule.Changed)
	}
}

func isTrue(object resource.Conditioned, condition xpv2.ConditionType) bool {
	return object.GetCondition(condition).Status == corev1.ConditionTrue
}
