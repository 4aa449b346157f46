package act

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Keep notes in the object and its record what the reading has shown. It
// writes to Kubernetes only, and only if something has changed.
func (a Actor) Keep(ctx context.Context, r *read.Reading, d decide.Decision, o Outcome) (Outcome, error) {
	x := &step{Actor: a, Outcome: o, reading: r, decision: d}
	err := x.keep(ctx)
	return x.Outcome, err
}

func (x *step) keep(ctx context.Context) error {
	r, d := x.reading, x.decision
	lateInitialized := false
	x.RecheckAt = mr.Earliest(d.RecheckAt, r.Current.Session.RecheckAt)

	switch found := r.Facts.Resource; {
	case d.Action == decide.Wait, d.IsMend():
		// What was read is behind the times.
		return nil
	case found != nil && d.Why != nil && d.Why.Reason == blocked.NameTaken:
		// The resource is not the object's.
		return nil
	case found != nil && found.Fallback && d.Action == decide.Blocked:
		// The edited external name stays for a person to look at.
		return nil
	case found != nil:
		if err := x.storeFound(); err != nil {
			return err
		}
		lateInitialized = r.Current.LateInitialized && r.Facts.SetAside == nil
	default:
		x.storeMissing()
	}
	x.Record.First, x.Record.Observed = d.First, r.Facts.Object.OnlyObserves() && x.Record.ID != ""
	if token := r.Facts.Token; token != nil {
		x.Record.InUse = token.InUse
	}
	if registration := r.Facts.Registration; registration != nil && registration.IsCurrent {
		x.Record.Registration.Done = registration.Digest
	}
	if err := x.storeIntent(ctx); err != nil {
		return err
	}
	if claimed, found := r.Facts.Claimed, r.Facts.Resource; d.DropClaim && r.Facts.Token != nil && found != nil && claimed.Holder == found.ExternalName {
		// The mint went through, and a kill kept it from being counted.
		x.Record.Mints = x.Record.Mints.Note(claimed.SentAt, r.Facts.Token.Demand)
	}
	if d.DropClaim {
		x.Record.Claim = nil
	}
	if d.DropClaim || x.Object.GetAnnotations()[mr.AnnotationClaim] == "" {
		meta.RemoveAnnotations(x.Object, mr.AnnotationClaim)
	}
	if x.creates() {
		// Crossplane stores the object before it calls Create, so neither needs a write of its own.
		meta.AddFinalizer(x.Object, managed.FinalizerName)
		if r.ClaimAnnotation != "" {
			meta.AddAnnotations(x.Object, map[string]string{mr.AnnotationClaim: r.ClaimAnnotation})
		}
		return nil
	}

	// Without the finalizer, the keeper would hold the Secret of a deleted object for good.
	hasSecret := r.Secret != nil && metav1.IsControlledBy(r.Secret, x.Object)
	needsFinalizer := (r.Facts.Resource != nil || hasSecret) && !meta.FinalizerExists(x.Object, managed.FinalizerName)
	// Crossplane would store these only under the LateInitialize policy, and never for a blocked object.
	if meta.WasDeleted(x.Object) || !needsFinalizer && !lateInitialized && maps.Equal(x.Kube.Found.GetAnnotations(), x.Object.GetAnnotations()) {
		return nil
	}
	if needsFinalizer {
		meta.AddFinalizer(x.Object, managed.FinalizerName)
	}
	if err := x.Kube.Store(ctx, x.Object); err != nil {
		return fmt.Errorf("cannot store the external name and late-initialized fields: %w", err)
	}
	return nil
}

// storeIntent notes what later reconciles must know of the present spec, should it be edited.
func (x *step) storeIntent(ctx context.Context) error {
	r := x.reading
	if meta.WasDeleted(x.Object) {
		return nil
	}
	// A field counts as stated once its value is in effect. Otherwise, reverting an
	// edit that was never written would clear the value that Grafana Cloud had all along.
	x.Record.Stated = r.Current.Manifest.Stated
	switch {
	case r.Facts.Object.OnlyObserves() || r.Facts.SetAside != nil:
	case x.decision.Action == decide.Create:
		x.Record.Stated, x.Record.InEffect = r.Current.Manifest.Remembered(x.CanBeCleared), ""
	case r.Facts.Resource != nil && len(x.decision.Changes) == 0:
		x.noteInEffect()
	}
	x.rememberSettings()
	return x.Kube.KeepSecret(ctx, x.Object, &x.Record, r.Secret)
}

func (x *step) noteInEffect() {
	m := x.reading.Current.Manifest
	x.Record.Stated, x.Record.InEffect = m.Remembered(x.CanBeCleared), m.Digest
}

func (x *step) storeFound() error {
	r := x.reading
	question := r.Facts.Resource.Upgrade
	if question != nil {
		if err := showVersions(r.Current.Object, x.decision.Upgrade, question.Situation.History); err != nil {
			return err
		}
	}
	found := mr.Clone(r.Current.Object)
	mr.Status(x.Object).Set(mr.Status(found).Value)
	if r.Facts.SetAside == nil {
		// A bad edit stays for a person to look at.
		mr.Spec(x.Object).Set(mr.Spec(found).Value)
		meta.SetExternalName(x.Object, meta.GetExternalName(found))
		r.Current.Manifest.MarkCopies(x.Object, mr.ForProvider(x.Object).AsTyped(), x.CanBeCleared)
	}
	x.Record = x.Record.Saw(r.Current.Identity, r.Facts.Evidence.Place, r.Redirected)
	if x.Observed = r.Current.Object; question != nil {
		x.Record.Versions = question.Situation.History
	}
	origin := cmp.Or(x.decision.Origin, x.Record.Origin)
	manifest.MarkOrigin(x.Object, origin)
	if !r.Facts.Object.OnlyObserves() {
		x.Record.Origin = origin
	}

	switch why := x.decision.Why; {
	case r.Current.Session.NotReady != nil:
		x.Ready = NotReady(r.Current.Session.NotReady.Reason, r.Current.Session.NotReady.Message)
	case why != nil && why.Reason == blocked.TooManyMints && r.Facts.Token.Lost:
		x.Ready = NotReady("Unavailable", "The connection Secret lacks the token.")
	case x.decision.Action == decide.Rotate, x.decision.Action == decide.Revoke, x.decision.Action == decide.Retire:
		// The predecessor still works, whatever Crossplane says during a create.
		x.Ready = new(xpv2.Available())
	}
	if len(x.decision.Changes) == 0 {
		x.History.Updated = decide.Written{}
		x.clearAsyncFailure()
	}
	if meta.ExternalCreateIncomplete(x.Object) {
		// Left open, this would stop the released provider after a rollback.
		meta.SetExternalCreateSucceeded(x.Object, meta.GetExternalCreatePending(x.Object))
	}
	if request := x.Object.GetAnnotations()[minting.AnnotationRotate]; request != "" && r.Facts.Token != nil && r.Facts.Token.Rotates && r.Facts.Token.Demand.Request == "" {
		// The annotation and the record each stand in for the other.
		x.answerRequest(request)
	}
	return nil
}

// showVersions puts a plugin's past and its next move into its status.
func showVersions(object ujresource.Terraformed, choice releases.Choice, history releases.History) error {
	mr.MarkBlockedRelease(object, choice)
	status := mr.Observation(object)
	maps.Copy(status, resources.UpgradeStatus(choice, history))
	if err := object.SetObservation(status); err != nil {
		return fmt.Errorf("cannot store the next upgrade: %w", err)
	}
	return nil
}

func (x *step) storeMissing() {
	r, d := x.reading, x.decision
	x.Vanished = d.Gone && !x.Record.Gone || r.Facts.Object.OnlyObserves() && r.Current.Session.WasReady
	if d.Gone {
		x.Record = x.Record.Lost(r.Facts.Evidence)
		mr.MarkBlockedRelease(x.Object, releases.Choice{})
	}
	if r.Current.Session.WasReady && (d.Gone || r.Facts.Object.OnlyObserves()) {
		x.Ready = NotReady("Unavailable", "The resource no longer exists in Grafana Cloud.")
	}
}

func (x *step) answerRequest(request string) {
	if request != "" {
		meta.AddAnnotations(x.Object, map[string]string{minting.AnnotationRotatedFor: request})
		x.Record.RotatedFor = ownership.Digest(request)
	}
}

// rememberSettings notes the settings that the read rests on, if it has found nothing wrong with them.
func (x *step) rememberSettings() {
	f, session := x.reading.Facts, x.reading.Current.Session
	if !x.Descriptor.Rotates() || !f.Object.MayCreate || f.BadEdit() != nil || x.Descriptor.CheckCreate(session) != nil {
		return
	}
	// What Upjet has decoded from JSON can be encoded.
	encoded, _ := json.Marshal(x.ArgumentsAmong(session.Spec))
	x.Record.Settings = x.Record.Settings.Edited(encoded)
}

// clearAsyncFailure clears what the released provider's asynchronous Stack controller left behind. Nothing else would.
func (x *step) clearAsyncFailure() {
	if x.Object.GetCondition(ujresource.TypeLastAsyncOperation).Status == corev1.ConditionFalse {
		x.Object.SetConditions(ujresource.LastAsyncOperationCondition(nil))
	}
}

// NotReady returns a Ready=False condition.
func NotReady(reason, message string) *xpv2.Condition {
	condition := xpv2.Unavailable().WithMessage(message)
	condition.Reason = xpv2.ConditionReason(reason)
	return &condition
}
