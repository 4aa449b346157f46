package lifecycle

// This file is what comes before the deletion of a resource: the wait for an
// heir, and the handover to one. It needs no credential of the deleted object,
// which a pull request may have removed along with it.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// errAwaitsHeir ends a reconcile without a trace in the status.
var errAwaitsHeir = errors.New("waiting for an object that may take the resource over")

// A departure is what one reconcile has found out about a deleted object.
type departure struct {
	// held is the key of the resource for which heirs were sought. It is empty if the object held none.
	held string
	// released is true if there is nothing left to do but to let the object go.
	released bool
	// heir is set after a handover.
	heir *candidate
}

// depart returns an error for as long as the deletion has to wait. It does its
// work again only if a read has since shown that the object holds another resource.
func (x *reconciliation) depart(ctx context.Context, object ujresource.Terraformed) (err error) {
	if !x.outcome.recalled {
		if err := x.recall(ctx, object); err != nil {
			return err
		}
	}
	held := x.heldKey(object)
	if x.departure != nil && x.departure.held == held {
		return nil
	}
	x.departure = &departure{held: held}
	if x.memory.deletedAt.IsZero() {
		// The wait runs on the provider's own clock. After a restart, that also gives the watches time to start.
		x.memory.deletedAt = x.options.Now()
	}
	if err := x.noteForegroundDeletion(ctx, object); err != nil {
		return err
	}
	// Judging can take long. An heir that comes meanwhile is not on the list, so that time must not count as waited.
	waited := x.options.Now().Sub(x.memory.deletedAt)
	var candidates []candidate
	if held != "" {
		if candidates, err = x.readCandidates(ctx, object); err != nil {
			return err
		}
	}

	facts := decide.Departure{
		Kind: x.descriptor.ForDecisions(x.kind.GVK.Kind), Waited: waited, AtStart: !x.memory.seenAlive,
		Holds: held != "", MayDelete: x.may.delete, Released: isReleased(object),
		Finalizers: slices.DeleteFunc(meta.NonGCFinalizers(object), func(name string) bool { return name == managed.FinalizerName }),
	}
	for _, c := range candidates {
		facts.Candidates = append(facts.Candidates, c.Candidate)
	}
	switch d := decide.Depart(facts); d.Action {
	case decide.Blocked:
		return d.Why
	case decide.Wait:
		x.outcome.unseenFor = decide.HeirGrace - facts.Waited
		return errAwaitsHeir
	case decide.HandOver:
		x.departure.heir = &candidates[slices.IndexFunc(candidates, func(c candidate) bool { return c.UID == d.Heir.UID })]
		x.departure.released = true
		return x.handOver(ctx, object, x.departure.heir)
	default:
		x.departure.released = d.Action == decide.Release
		return nil
	}
}

// isReleased is true for an object that only other controllers' finalizers keep.
func isReleased(object client.Object) bool {
	return meta.WasDeleted(object) && !meta.FinalizerExists(object, managed.FinalizerName)
}

// heldKey is empty unless the object is its resource's writer, or was before it came to only observe.
func (x *reconciliation) heldKey(object ujresource.Terraformed) string {
	r := x.record
	hasWritten := r.Origin != "" || !r.Observed && !x.may.onlyObserves()
	// A plugin or member that another object has made again has the same key, and must not be removed a second time.
	isRemoved := x.memory.history.Removed.Subject == r.Name() && !x.descriptor.Shared
	if !r.Exists() || r.First != "" || !hasWritten || isReleased(object) || isRemoved {
		return ""
	}
	return r.Key
}

// handOver can be cut short at any write. The deleted object keeps its finalizer
// until the last one, and so starts again. Until the Secret is the heir's, the heir mints nothing.
func (x *reconciliation) handOver(ctx context.Context, object ujresource.Terraformed, heir *candidate) error {
	self := contender(object, x.may)
	self.Holds = true
	hasInherited := heir.object.GetAnnotations()[manifest.AnnotationInherited] == self.UID
	isWriterAlready := heir.Holds && heir.Precedes(self)
	if !hasInherited && !isWriterAlready {
		if err := x.bequeath(ctx, object, heir); err != nil {
			return fmt.Errorf("cannot hand the resource over to %s: %w", heir.Name, err)
		}
	}
	if err := x.releaseSecret(ctx, object, heir); err != nil {
		return err
	}
	x.recorder.Event(heir.object, inheritedEvent(describePeer(x.kind, object, heir.object)))
	return x.finalizer().RemoveFinalizer(ctx, object)
}

// bequeath gives the heir the record, and then the annotations that go with it.
func (x *reconciliation) bequeath(ctx context.Context, object ujresource.Terraformed, heir *candidate) error {
	record := x.record.Saw(heir.read.identity, heir.place, false)
	record.Observed, record.Stated = false, nil
	record.Origin = x.descriptor.ForDecisions(x.kind.GVK.Kind).OriginOfHeld(x.record, manifest.Traces(object))
	if name := meta.GetExternalName(heir.object); !record.Outranks(name) {
		// The heir's manifest will keep putting this name back.
		record.Former = append(slices.Clone(record.Former), ownership.Former{Name: name})
	}
	if !sameSecret(object, heir.object) {
		record.Secret = ""
	}
	observationOf(heir.object).Set(observationOf(heir.read.object).Value)
	setRecord(heir.object, record)
	if err := x.manager.GetClient().Status().Update(ctx, heir.object); err != nil {
		return err
	}

	before := heir.object.DeepCopyObject().(client.Object)
	meta.AddFinalizer(heir.object, managed.FinalizerName)
	meta.SetExternalName(heir.object, record.Name())
	meta.AddAnnotations(heir.object, map[string]string{manifest.AnnotationInherited: string(object.GetUID())})
	manifest.MarkOrigin(heir.object, record.Origin)
	return patchObject(ctx, x.manager.GetClient(), before, heir.object)
}
