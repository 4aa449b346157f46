package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

type referrer interface {
	resource.Managed
	ResolveReferences(context.Context, client.Reader) error
}

// ResolverManager is the field manager of resolved references, as it is in any Crossplane provider.
const ResolverManager = "managed.crossplane.io/api-simple-reference-resolver"

// resolveReferences replaces Crossplane's resolver. That one applies only what has
// changed, which removes what it applied before, so two references erase each other without end.
//
// A list in a spec is atomic, so a forced server-side apply takes away a value
// that was resolved inside one. Storing it again would start a fight with the
// composition that applies it. So the same spec is resolved in memory from then on.
func (x *reconciliation) resolveReferences(ctx context.Context, mg resource.Managed) error {
	if _, hasReferences := mg.(referrer); !hasReferences {
		return nil
	}
	resolved := mg.DeepCopyObject().(resource.Managed)
	if err := resolveInMemory(ctx, x.manager.GetClient(), resolved); err != nil {
		return errors.Join(err, x.holdUnread(ctx, mg.(ujresource.Terraformed)))
	}
	if specOf(resolved).Equal(specOf(mg)) {
		// Late initialization may have added to the spec since it was resolved.
		x.memory.rememberResolved(mg)
		return nil
	}
	specOf(mg).Set(specOf(resolved).Value)
	if specDigest(mg) == x.memory.resolvedSpec {
		// The event that woke the object was no edit.
		x.outcome.reapplied = true
		if mg.GetCondition(xpv2.TypeSynced).ObservedGeneration != mg.GetGeneration() {
			x.turn.Cause = min(x.turn.Cause, schedule.Timely)
		}
		return nil
	}
	if err := x.storeObject(ctx, mg, client.FieldOwner(ResolverManager)); err != nil {
		return fmt.Errorf("cannot store the resolved references: %w", err)
	}
	x.memory.rememberResolved(mg)
	return nil
}

// resolveInMemory fills in as much as it can, also if it fails.
func resolveInMemory(ctx context.Context, kube client.Reader, mg resource.Managed) error {
	referring, hasReferences := mg.(referrer)
	if !hasReferences {
		return nil
	}
	before := mg.DeepCopyObject().(client.Object)
	err := referring.ResolveReferences(ctx, oldestFirst{kube})
	restoreRemoved(specOf(before).Value, specOf(mg).Value)
	if err != nil {
		return fmt.Errorf("cannot resolve references: %w", err)
	}
	return nil
}

// restoreRemoved undoes what Crossplane does to an optional reference that leads
// nowhere: it removes the last value and the reference itself, which the manifest would put back.
func restoreRemoved(before, after reflect.Value) {
	switch after.Kind() {
	case reflect.Pointer:
		if after.IsNil() {
			after.Set(before)
		}
	case reflect.Struct:
		for i := range after.NumField() {
			restoreRemoved(before.Field(i), after.Field(i))
		}
	case reflect.Slice:
		for i := range after.Len() {
			restoreRemoved(before.Index(i), after.Index(i))
		}
	default:
	}
}

// oldestFirst orders what a selector matches. It takes the first match, and a cache lists in another order every time.
type oldestFirst struct{ client.Reader }

func (r oldestFirst) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	if err := r.Reader.List(ctx, list, options...); err != nil {
		return err
	}
	items, err := apimeta.ExtractListWithAlloc(list)
	if err != nil {
		return err
	}
	slices.SortFunc(items, func(first, second runtime.Object) int {
		a, b := first.(client.Object), second.(client.Object)
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
	})
	return apimeta.SetList(list, items)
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
