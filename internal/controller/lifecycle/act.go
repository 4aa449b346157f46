package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// act carries out the decision. Nothing else writes to Grafana Cloud.
func (x *reconciliation) act(ctx context.Context, object ujresource.Terraformed) (details managed.ConnectionDetails, err error) {
	switch x.decision.Action {
	case decide.Create, decide.Rotate:
		if details, err = x.create(ctx, object); err != nil {
			x.blameEdit(object, x.explain(err))
		}
	case decide.Update:
		err = x.update(ctx, object)
	case decide.Delete:
		err = x.delete(ctx, object)
	case decide.Adopt:
		x.adopt(object)
	case decide.Publish:
		err = x.publishStaged(ctx, object)
	case decide.Revoke:
		err = x.revoke(ctx, object)
	case decide.Discard:
		err = x.discard(ctx)
	default:
		return nil, nil
	}
	// An update that only has to wait was not sent, and has left nothing to store.
	x.outcome.acted = x.outcome.acted || x.decision.Action != decide.Update || !cloudapi.IsWait(err)
	if err == nil {
		x.memory.history.Refusal = schedule.Refusal{}
	}
	if err == nil && x.decision.Why != nil {
		return details, x.decision.Why
	}
	return details, x.rememberRefusal(err)
}

// rememberRefusal keeps an answer that the same write would get again, and
// returns the failure as it is to be reported.
func (x *reconciliation) rememberRefusal(err error) error {
	answer, f := x.explain(err), x.reading.facts
	if answer == nil || x.decision.Write == "" || !blocked.Is(answer, blocked.Rejected, blocked.NotFound, blocked.Credentials) {
		return err
	}
	var expiry time.Time
	if x.decision.Action == decide.Rotate {
		expiry = f.Token.Expiry
	}
	refusal := x.memory.history.Refusal.Then(x.decision.Write, answer, x.options.Now(), f.PollInterval, expiry)
	x.memory.history.Refusal, x.outcome.recheckAt = refusal, earliest(x.outcome.recheckAt, refusal.Until)
	return refusal.Answer
}

func (x *reconciliation) create(ctx context.Context, object ujresource.Terraformed) (details managed.ConnectionDetails, err error) {
	r, before := x.reading, x.record
	if err := x.storeClaim(ctx, object); err != nil {
		return nil, err
	}
	if x.descriptor.Token != nil {
		details, err = x.mint(ctx, object)
	} else {
		var creation managed.ExternalCreation
		if creation, err = r.creation.upjet.Create(ctx, object); err == nil {
			details, err = creation.ConnectionDetails, x.made(object, object)
			x.memory.history.Contest = x.memory.history.Contest.Applied(x.decision.Write, x.options.Now())
		}
		err = r.creation.typed(err)
	}
	if x.wroteNothing(err) {
		// An earlier create under the same claim may still have made something.
		x.record.Claim = before.Claim
		if r.facts.Claimed == nil || x.decision.DropClaim {
			dropClaimAnnotation(object)
		} else {
			x.outcome.recheckAt = r.facts.Claimed.ShownBy()
		}
	}
	return details, err
}

// wroteNothing is false for a success, and for a failure that leaves open whether the write took effect.
func (x *reconciliation) wroteNothing(err error) bool {
	answer := x.explain(err)
	return answer != nil && !blocked.Is(answer, blocked.Unavailable, blocked.Intercepted) && !cloudapi.Is(err, cloudapi.Unexpected)
}

// storeClaim makes the claim durable before anything is sent.
func (x *reconciliation) storeClaim(ctx context.Context, object ujresource.Terraformed) error {
	record := x.record
	record.Claim = new(x.reading.facts.Creation.Claim)
	if !record.Exists() {
		record.Place = x.place(cmp.Or(x.reading.facts.Evidence.Org, x.orgOfCredential(ctx, orgAge)))
	}
	if err := x.storeRecord(ctx, object, record); err != nil {
		return fmt.Errorf("cannot store the claim: %w", err)
	}
	return nil
}

// dropClaimAnnotation empties it, since after a conflict Crossplane only adds annotations.
func dropClaimAnnotation(object ujresource.Terraformed) {
	if object.GetAnnotations()[annotationClaim] != "" {
		meta.AddAnnotations(object, map[string]string{annotationClaim: ""})
	}
}

// made points the object at the resource that a create has left in another copy of it.
func (x *reconciliation) made(object, created ujresource.Terraformed) error {
	status, err := created.GetObservation()
	if err != nil {
		return fmt.Errorf("cannot read the status: %w", err)
	}
	session := x.reading.creation.session
	x.moveTo(object, x.identify(status, session.Stack))
	x.record.Place, x.record.Origin = x.place(cmp.Or(session.Org, x.record.Org)), ownership.Own
	manifest.MarkOrigin(object, ownership.Own)
	x.outcome.observed = created.DeepCopyObject().(ujresource.Terraformed)
	return nil
}

// moveTo makes a resource the object's own, and closes the claim.
func (x *reconciliation) moveTo(object ujresource.Terraformed, next ownership.Identity) {
	r := x.reading
	before := ownership.Former{Name: x.record.Name()}
	if token := x.descriptor.Token; token != nil && r.facts.Resource != nil {
		before = ownership.Former{Name: r.current.identity.Name(), Key: r.current.identity.Key, Parent: token.Parent(r.current.status), Expiry: r.facts.Token.Expiry}
	}
	x.record = x.record.Made(next, before, x.options.Now())
	meta.SetExternalName(object, next.Name())
	dropClaimAnnotation(object)
	if x.outcome.ready != nil && x.outcome.ready.Status != corev1.ConditionTrue {
		// What was wrong concerned the resource before this one.
		x.outcome.ready = nil
	}
}

func (x *reconciliation) adopt(object ujresource.Terraformed) {
	f, target := x.reading.facts, x.decision.Target
	stack := x.reading.current.session.Stack
	if claimed := f.Claimed; claimed != nil && claimed.Holder == target {
		stack = claimed.Stack
		if f.Token != nil {
			x.closeMint(object, claimed.SentAt, x.requestAnsweredBy(object, target))
		}
	}
	if f.Resource == nil {
		observationOf(object).SetZero()
	}
	x.moveTo(object, ownership.Identity{ID: target, Key: x.keyOf(target, stack), Stack: stack})
	x.record.Origin = cmp.Or(x.decision.Origin, x.record.Origin)
	// The record must describe the status, even if the read that follows fails.
	_ = object.SetObservation(map[string]any{"id": target})
	x.outcome.observed = object.DeepCopyObject().(ujresource.Terraformed)
}

func (x *reconciliation) update(ctx context.Context, object ujresource.Terraformed) error {
	current, history := x.reading.current, &x.memory.history
	if storedRecord(x.stored).Claim != nil {
		// A resource no longer has the settings of its claim once it is updated.
		if err := x.storeRecord(ctx, object, x.record); err != nil {
			return fmt.Errorf("cannot store the record ahead of an update: %w", err)
		}
	}
	if _, err := current.upjet.Update(ctx, object); err != nil {
		return current.typed(err)
	}
	x.record.Stated = current.manifest.Remembered(x.canBeCleared)
	if news := current.session.News; news != nil {
		x.recorder.Event(object, event.Normal(event.Reason(news.Reason), news.Message))
	}
	history.Contest = history.Contest.Applied(x.decision.Write, x.options.Now())
	history.Updated = decide.Written{Subject: x.reading.facts.Resource.Diff(), At: x.options.Now()}

	status, err := object.GetObservation()
	if err != nil {
		return fmt.Errorf("cannot read the status: %w", err)
	}
	x.record = x.record.Saw(x.identify(status, current.session.Stack), x.record.Place, false)
	x.outcome.observed = object.DeepCopyObject().(ujresource.Terraformed)
	if x.record.Name() == meta.GetExternalName(object) {
		return nil
	}
	// An update can rename the resource, and Upjet does not store that.
	meta.SetExternalName(object, x.record.Name())
	if err := managed.NewRetryingCriticalAnnotationUpdater(x.kube()).UpdateCriticalAnnotations(ctx, object); err != nil {
		return fmt.Errorf("cannot store the new external name: %w", err)
	}
	return nil
}

func (x *reconciliation) delete(ctx context.Context, object ujresource.Terraformed) (err error) {
	current := x.reading.current
	for _, predecessor := range x.decision.Predecessors {
		if err := x.descriptor.Token.Revoke(ctx, current.session, predecessor.Parent, predecessor.Name); err != nil {
			return err
		}
	}
	x.record = x.record.WithoutPredecessors()
	if !current.exists() {
		return nil
	}
	if current.session.ForProvider, err = object.GetParameters(); err != nil {
		return fmt.Errorf("cannot read the spec: %w", err)
	}
	if _, err := current.upjet.Delete(ctx, object); err != nil {
		return current.typed(err)
	}
	x.memory.history.Removed = decide.Written{Subject: current.identity.Name(), At: x.options.Now()}
	return nil
}
