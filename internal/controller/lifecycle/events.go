package lifecycle

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file is all that wakes an object ahead of its next poll. The queue then raises the cause by what the object shows.

// Added takes an object that has been created, or that was there when the provider started.
func (r *Reconciler) Added(object resource.Managed, atStart bool) {
	cause := limits.Routine
	switch {
	case !atStart, mr.HasClaim(object), meta.ExternalCreateIncomplete(object):
		cause = limits.Changed
	case mr.IsTrue(object, xpv2.TypeSynced) && !mr.IsTrue(object, xpv2.TypeReady):
		cause = limits.Timely
	}
	r.queue.Wake(r.memoryOf(object).request, cause)
}

// Updated takes any change of an object. It is blind to the status and to our own
// bookkeeping, since otherwise each failed create would wake the next at once.
func (r *Reconciler) Updated(before, after resource.Managed) {
	if before.GetUID() != after.GetUID() {
		// The watch has missed a deletion.
		r.memories.Delete(before.GetUID())
		r.Added(after, false)
		return
	}
	r.wakeFollowers(before, after)
	changed := changedAnnotations(before, after)
	// What the provider itself notes as it finishes a create is no instruction.
	isInstructed := !mr.HasClaim(before) && slices.ContainsFunc(changed, func(key string) bool {
		return strings.HasPrefix(key, "crossplane.io/") || strings.HasPrefix(key, "grafanacloud.crossplane.io/")
	})
	switch {
	case isInstructed:
		r.queue.Wake(requestFor(after), limits.Changed)
	case len(changed) > 0, before.GetGeneration() != after.GetGeneration(), !maps.Equal(before.GetLabels(), after.GetLabels()),
		// No generation shows that a manifest has come to state a copied value, or that a finalizer has gone.
		!reflect.DeepEqual(before.GetManagedFields(), after.GetManagedFields()),
		meta.WasDeleted(after) && !slices.Equal(meta.NonGCFinalizers(before), meta.NonGCFinalizers(after)):
		r.queue.Wake(requestFor(after), limits.Timely)
	}
}

func changedAnnotations(before, after client.Object) []string {
	was, is := before.GetAnnotations(), after.GetAnnotations()
	bookkeeping := []string{meta.AnnotationKeyExternalCreatePending, meta.AnnotationKeyExternalCreateFailed, mr.AnnotationClaim, manifest.AnnotationCopied}
	return slices.DeleteFunc(slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is)), func(key string) bool {
		return was[key] == is[key] || slices.Contains(bookkeeping, key)
	})
}

// Removed takes an object that is gone. Its last reconcile finds nothing, and clears it from the queue.
func (r *Reconciler) Removed(ctx context.Context, object ujresource.Terraformed) {
	if meta.WasDeleted(object) {
		metrics.Deletion.Since(object.GetDeletionTimestamp().Time, r.reader.GVK)
	}
	r.memories.Delete(object.GetUID())
	r.queue.Wake(requestFor(object), limits.Routine)
	r.wakePredecessors(ctx, object)
	r.wakeFollowers(object)
}

// SourceChanged takes a Secret or a provider config that has been created, changed or deleted. It wakes the owner of a
// connection Secret, and the objects that take a value from the source or are blocked on it. Neither counts as an edit, which would make each of them read directly.
func (r *Reconciler) SourceChanged(before, after client.Object) {
	for _, source := range []client.Object{before, after} {
		if before == nil || source == nil || metav1.GetControllerOfNoCopy(source) == nil {
			continue
		}
		if owner, ours := r.memories.Load(metav1.GetControllerOfNoCopy(source).UID); ours {
			r.queue.Wake(owner.(*memory).request, limits.Timely)
		}
	}
	if after == nil {
		return
	}
	for _, remembered := range r.memories.Range {
		m := remembered.(*memory)
		if awaited := m.awaited.Load(); awaited != nil && slices.Contains(*awaited, client.ObjectKeyFromObject(after)) {
			r.queue.Wake(m.request, limits.Timely)
		}
		if inputs := m.inputs.Load(); inputs != nil && slices.ContainsFunc(*inputs, func(input mr.Input) bool { return input.Secret == client.ObjectKeyFromObject(after) }) {
			r.queue.Wake(m.request, limits.Timely)
		}
	}
}

// watchInputs precedes the read of those Secrets, so that no change of theirs is missed.
func (x *visit) watchInputs(object ujresource.Terraformed) {
	if x.reader.Descriptor.Registration != nil {
		x.memory.inputs.Store(new(mr.Inputs(object)))
	}
}

// wakeRelatives follows a visit, so that the others see the status that it has stored.
func (x *visit) wakeRelatives(ctx context.Context) {
	after, record := x.kube.StatusWritten, x.outcome.Record
	if after != nil && (!record.Exists() || record.First != "") {
		x.wakePredecessors(ctx, after)
	}
	becameReady := after != nil && mr.IsTrue(after, xpv2.TypeReady) && !mr.IsTrue(x.kube.Found, xpv2.TypeReady)
	if x.reader.Descriptor.Token != nil || !x.outcome.Vanished && !becameReady {
		return
	}
	// A child that cannot be listed finds out at its next poll.
	children, _ := x.reader.Peers.Among(ctx, func(resources.Kind) bool { return true }, x.kube.Found, mr.ChildEntries(record))
	for _, child := range children {
		isConcerned := x.outcome.Vanished || !mr.IsTrue(child.Object, xpv2.TypeReady) || !mr.IsTrue(child.Object, xpv2.TypeSynced)
		if isConcerned && !mr.StoredRecord(child.Object).Differs(record.Place) {
			child.Wake(child.Object)
		}
	}
}

// wakePredecessors wakes the deleted objects that may be waiting to judge this one. Whoever is missed comes back by itself, only later.
func (r *Reconciler) wakePredecessors(ctx context.Context, object ujresource.Terraformed) {
	waiting, _ := r.reader.Peers.InFamily(ctx, object, mr.PredecessorEntries(object)...)
	for _, predecessor := range waiting {
		predecessor.Wake(predecessor.Object)
	}
}
