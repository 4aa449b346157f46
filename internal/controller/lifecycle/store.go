package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// store keeps in the object and its record what the reading has shown. It
// writes to Kubernetes only, and only if something has changed.
func (x *reconciliation) store(ctx context.Context, object ujresource.Terraformed) error {
	r, d := x.reading, x.decision
	lateInitialized := false
	x.outcome.recheckAt = earliest(d.RecheckAt, r.current.session.RecheckAt)

	switch found := r.facts.Resource; {
	case d.Action == decide.Wait, d.Action == decide.Adopt, d.Action == decide.Publish:
		// What was read is behind the times.
		return nil
	case found != nil && d.Why != nil && d.Why.Reason == blocked.NameTaken:
		// The resource is not the object's.
		return nil
	case found != nil && found.Fallback && d.Action == decide.Blocked:
		// The edited external name stays for a person to look at.
		return nil
	case found != nil:
		x.storeFound(object)
		lateInitialized = r.current.lateInitialized && r.facts.SetAside == nil
	default:
		x.storeMissing()
	}
	x.record.First, x.record.Observed = d.First, r.facts.Object.OnlyObserves() && x.record.ID != ""
	if err := x.storeIntent(ctx, object); err != nil {
		return err
	}
	if claimed, found := r.facts.Claimed, r.facts.Resource; d.DropClaim && r.facts.Token != nil && found != nil && claimed.Holder == found.ExternalName {
		// The mint went through, and a kill kept it from being counted.
		x.record.Mints = x.record.Mints.Note(claimed.SentAt, r.facts.Token.Demand)
	}
	if d.DropClaim {
		x.record.Claim = nil
	}
	if d.DropClaim || object.GetAnnotations()[annotationClaim] == "" {
		meta.RemoveAnnotations(object, annotationClaim)
	}
	if d.Action == decide.Create || d.Action == decide.Rotate {
		// Crossplane stores the object before it calls Create, so neither needs a write of its own.
		meta.AddFinalizer(object, managed.FinalizerName)
		if r.claimAnnotation != "" {
			meta.AddAnnotations(object, map[string]string{annotationClaim: r.claimAnnotation})
		}
		return nil
	}

	// Without the finalizer, the keeper would hold the Secret of a deleted object for good.
	hasSecret := r.secret != nil && metav1.IsControlledBy(r.secret, object)
	needsFinalizer := (r.facts.Resource != nil || hasSecret) && !meta.FinalizerExists(object, managed.FinalizerName)
	// Crossplane would store these only under the LateInitialize policy, and never for a blocked object.
	if meta.WasDeleted(object) || !needsFinalizer && !lateInitialized && maps.Equal(x.stored.GetAnnotations(), object.GetAnnotations()) {
		return nil
	}
	if needsFinalizer {
		meta.AddFinalizer(object, managed.FinalizerName)
	}
	if err := x.kube().Update(ctx, object); err != nil {
		return fmt.Errorf("cannot store the external name and late-initialized fields: %w", err)
	}
	return nil
}

// storeIntent notes what later reconciles must know of the present spec, should it be edited.
func (x *reconciliation) storeIntent(ctx context.Context, object ujresource.Terraformed) error {
	r := x.reading
	if meta.WasDeleted(object) {
		return nil
	}
	// A field counts as stated once its value is in effect. Otherwise, reverting an
	// edit that was never written would clear the value that Grafana Cloud had all along.
	x.record.Stated = r.current.manifest.Stated
	isInEffect := r.facts.Resource != nil && len(r.facts.Resource.Changes) == 0 || x.decision.Action == decide.Create
	if isInEffect && !r.facts.Object.OnlyObserves() && r.facts.SetAside == nil {
		x.record.Stated = r.current.manifest.Remembered(x.canBeCleared)
	}
	x.rememberSettings()
	return x.keepSecret(ctx, object)
}

func (x *reconciliation) storeFound(object ujresource.Terraformed) {
	r := x.reading
	read := r.current.object.DeepCopyObject().(ujresource.Terraformed)
	statusOf(object).Set(statusOf(read).Value)
	if r.facts.SetAside == nil {
		// A bad edit stays for a person to look at.
		specOf(object).Set(specOf(read).Value)
		meta.SetExternalName(object, meta.GetExternalName(read))
		r.current.manifest.MarkCopies(object, forProviderOf(object).asTyped(), x.canBeCleared)
	}
	x.record = x.record.Saw(r.current.identity, r.facts.Evidence.Place, r.redirected)
	x.outcome.observed = r.current.object
	origin := cmp.Or(x.decision.Origin, x.record.Origin)
	manifest.MarkOrigin(object, origin)
	if !r.facts.Object.OnlyObserves() {
		x.record.Origin = origin
	}

	switch why := x.decision.Why; {
	case r.current.session.NotReady != nil:
		x.outcome.ready = notReady(*r.current.session.NotReady)
	case why != nil && why.Reason == blocked.TooManyMints && r.facts.Token.Lost:
		x.outcome.ready = notReady(resources.NotReady{Reason: "Unavailable", Message: "The connection Secret lacks the token."})
	case x.decision.Action == decide.Rotate:
		// The predecessor still works, whatever Crossplane says during a create.
		x.outcome.ready = new(xpv2.Available())
	}
	if len(r.facts.Resource.Changes) == 0 {
		x.memory.history.Updated = decide.Written{}
		clearAsyncFailure(object)
	}
	if meta.ExternalCreateIncomplete(object) {
		// Left open, this would stop the released provider after a rollback.
		meta.SetExternalCreateSucceeded(object, meta.GetExternalCreatePending(object))
	}
	if request := object.GetAnnotations()[minting.AnnotationRotate]; request != "" && r.facts.Token != nil && r.facts.Token.Rotates && r.facts.Token.Demand.Request == "" {
		// The annotation and the record each stand in for the other.
		x.answerRequest(object, request)
	}
}

func (x *reconciliation) storeMissing() {
	r, d := x.reading, x.decision
	x.outcome.vanished = d.Gone && !x.record.Gone || r.facts.Object.OnlyObserves() && r.current.session.WasReady
	if d.Gone {
		x.record = x.record.Lost(r.facts.Evidence)
	}
	if r.current.session.WasReady && (d.Gone || r.facts.Object.OnlyObserves()) {
		x.outcome.ready = notReady(resources.NotReady{Reason: "Unavailable", Message: "The resource no longer exists in Grafana Cloud."})
	}
}

func (x *reconciliation) answerRequest(object ujresource.Terraformed, request string) {
	if request != "" {
		meta.AddAnnotations(object, map[string]string{minting.AnnotationRotatedFor: request})
		x.record.RotatedFor = ownership.Digest(request)
	}
}
