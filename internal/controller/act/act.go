// Package act is the third step of a reconcile. It notes what a reading has shown
// (keep.go), and carries out the decision that rests on it (act.go).
package act

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// An Actor acts for one object.
type Actor struct {
	mr.Model
	// Object is changed in place, since Crossplane's managed reconciler goes on with it.
	Object     ujresource.Terraformed
	Connection clients.Connection
	Kube       *persist.Client
	Recorder   event.Recorder
	// Audit gets a line for each write to Grafana.
	Audit logr.Logger
	Now   func() time.Time
}

// An Outcome is what the steps so far have come to, beyond the object. It counts even beside an error.
type Outcome struct {
	// Record is written to the status at the end, whichever way the reconcile ends.
	Record  ownership.Record
	History decide.History
	// Observed, unless it is nil, has the status.atProvider that goes with the record.
	Observed ujresource.Terraformed
	// Ready, unless it is nil, overrules the Ready condition.
	Ready *xpv2.Condition
	// Details are those of a resource that has just been created.
	Details managed.ConnectionDetails
	// RecheckAt is when to look again, if that must not wait for the next poll.
	RecheckAt time.Time
	// Acted is true once a decision has been carried out, and Vanished if the resource has just been found gone.
	Acted, Vanished bool
}

// A step is one decision being carried out.
type step struct {
	Actor
	Outcome
	reading  *read.Reading
	decision decide.Decision
	// ending names the token that is being revoked.
	ending string
}

// Do carries a decision out. Nothing else writes to Grafana Cloud.
func (a Actor) Do(ctx context.Context, r *read.Reading, d decide.Decision, o Outcome) (_ Outcome, err error) {
	x := &step{Actor: a, Outcome: o, reading: r, decision: d}
	ctx = x.audited(ctx)
	switch d.Action {
	case decide.Create, decide.Rotate:
		x.Details, err = x.create(ctx)
		x.blameEdit(x.Connection.Explain(err))
	case decide.Update:
		err = x.update(ctx)
	case decide.Delete:
		err = x.delete(ctx)
	case decide.Adopt:
		x.adopt()
	case decide.Publish:
		err = x.publishStaged(ctx)
	case decide.Revoke:
		err = x.revoke(ctx)
	case decide.Discard:
		err = x.discard(ctx)
	case decide.Condemn:
		x.condemn()
	case decide.Retire:
		err = x.endAll(ctx, d.Predecessors)
	case decide.Register:
		err = x.register(ctx)
	case decide.Tidy:
		err = x.tidy(ctx, r.Credentials.Unwanted)
	default:
		return o, nil
	}
	// An update that was throttled has left nothing to store.
	x.Acted = x.Acted || d.Action != decide.Update || !cloudapi.Is(err, cloudapi.Throttled)
	if err != nil {
		err = x.rememberRefusal(err)
	} else if x.History.Refusal = (decide.Refusal{}); d.Why != nil {
		err = d.Why
	}
	return x.Outcome, err
}

// rememberRefusal keeps an answer that the same write would get again, and
// returns the failure as it is to be reported.
func (x *step) rememberRefusal(err error) error {
	answer, f := x.Connection.Explain(err), x.reading.Facts
	if answer == nil || x.decision.Write == "" || !blocked.Is(answer, blocked.Rejected, blocked.NotFound, blocked.Credentials) {
		return err
	}
	var expiry time.Time
	if x.decision.Action == decide.Rotate {
		expiry = f.Token.Expiry
	}
	refusal := x.History.Refusal.Then(x.decision.Write, answer, x.Now(), f.PollInterval, expiry)
	x.History.Refusal, x.RecheckAt = refusal, mr.Earliest(x.RecheckAt, refusal.Until)
	return refusal.Answer
}

func (x *step) create(ctx context.Context) (details managed.ConnectionDetails, err error) {
	r, before := x.reading, x.Record
	if err := x.storeClaim(ctx); err != nil {
		return nil, err
	}
	if x.Descriptor.Token != nil {
		details, err = x.mint(ctx)
	} else {
		var creation managed.ExternalCreation
		if creation, err = r.Creation.Upjet.Create(ctx, x.Object); err == nil {
			details = creation.ConnectionDetails
			x.made(x.Object)
			x.Record.InEffect = r.Current.Manifest.Digest
			x.History.Contest = x.History.Contest.Applied(x.decision.Write, x.Now())
		}
		err = r.Creation.Typed(err)
	}
	if x.wroteNothing(err) {
		// An earlier create under the same claim may still have made something.
		x.Record.Claim = before.Claim
		if r.Facts.Claimed == nil || x.decision.DropClaim {
			x.dropClaim()
		} else {
			x.RecheckAt = r.Facts.Claimed.ShownBy()
		}
	}
	return details, err
}

// wroteNothing is false for a success, and for a failure that leaves open whether the write took effect.
func (x *step) wroteNothing(err error) bool {
	answer := x.Connection.Explain(err)
	return answer != nil && !blocked.Is(answer, blocked.Unavailable, blocked.Intercepted) && !cloudapi.Is(err, cloudapi.Unexpected)
}

// storeClaim makes the claim durable before anything is sent.
func (x *step) storeClaim(ctx context.Context) error {
	record := x.Record
	record.Claim = new(x.reading.Facts.Creation.Claim)
	if !record.Exists() {
		record.Place = read.PlaceOf(x.Connection, cmp.Or(x.reading.Facts.Evidence.Org, x.reading.Facts.Creation.Org))
	}
	if err := x.storeRecord(ctx, record); err != nil {
		return fmt.Errorf("cannot store the claim: %w", err)
	}
	return nil
}

// storeRecord writes the record ahead of a call that it must outlive.
func (x *step) storeRecord(ctx context.Context, record ownership.Record) error {
	err := x.Kube.StoreRecord(ctx, x.Object, record)
	if err == nil {
		x.Record = record
	}
	return err
}

// dropClaim leaves the annotation empty, since after a conflict Crossplane only adds annotations.
func (x *step) dropClaim() {
	if x.Object.GetAnnotations()[mr.AnnotationClaim] != "" {
		meta.AddAnnotations(x.Object, map[string]string{mr.AnnotationClaim: ""})
	}
}

// made points the object at the resource that a create has left in another copy of it.
func (x *step) made(created ujresource.Terraformed) {
	session := x.reading.Creation.Session
	x.moveTo(x.Identify(mr.Observation(created), session.Stack))
	x.Record.Place, x.Record.Origin = read.PlaceOf(x.Connection, cmp.Or(session.Org, x.Record.Org)), ownership.Own
	manifest.MarkOrigin(x.Object, ownership.Own)
	x.Observed = mr.Clone(created)
}

// moveTo makes a resource the object's own, and closes the claim.
func (x *step) moveTo(next ownership.Identity) {
	r := x.reading
	// An import that found nothing has no record, and its manifest keeps the name all the same.
	before := ownership.Former{Name: cmp.Or(x.Record.Name(), r.Facts.Object.ExternalName)}
	if token := x.Descriptor.Token; token != nil && r.Facts.Resource != nil {
		before = ownership.Former{Name: r.Current.Identity.Name(), Key: r.Current.Identity.Key, Parent: token.Parent(r.Current.Status), Expiry: r.Facts.Token.Expiry}
	}
	x.Record = x.Record.Made(next, before, x.Now())
	meta.SetExternalName(x.Object, next.Name())
	x.dropClaim()
	if x.Ready != nil && x.Ready.Status != corev1.ConditionTrue {
		// What was wrong concerned the resource before this one.
		x.Ready = nil
	}
}

func (x *step) adopt() {
	f, target := x.reading.Facts, x.decision.Target
	stack := x.reading.Current.Session.Stack
	if claimed := f.Claimed; claimed != nil && claimed.Holder == target {
		stack = claimed.Stack
		if f.Token != nil {
			x.closeMint(claimed.SentAt, x.requestAnsweredBy(target))
		}
	}
	if f.Resource == nil {
		mr.AtProvider(x.Object).SetZero()
	}
	x.moveTo(ownership.Identity{ID: target, Key: x.KeyOf(target, stack), Stack: stack})
	x.Record.Origin = cmp.Or(x.decision.Origin, x.Record.Origin)
	// The record must describe the status, even if the read that follows fails.
	_ = x.Object.SetObservation(map[string]any{"id": target})
	x.Observed = mr.Clone(x.Object)
}

func (x *step) update(ctx context.Context) error {
	current, history := x.reading.Current, &x.History
	if mr.StoredRecord(x.Kube.Found).Claim != nil {
		// A resource no longer has the settings of its claim once it is updated.
		if err := x.storeRecord(ctx, x.Record); err != nil {
			return fmt.Errorf("cannot store the record ahead of an update: %w", err)
		}
	}
	current.Session.Upgrade = x.decision.Upgrade
	if _, err := current.Upjet.Update(ctx, x.Object); err != nil {
		return current.Typed(err)
	}
	x.noteInEffect()
	if err := x.noteVersion(); err != nil {
		return err
	}
	history.Contest = history.Contest.Applied(x.decision.Write, x.Now())
	history.Updated = decide.Written{Subject: decide.Diff(x.decision.Changes), At: x.Now()}

	x.Record = x.Record.Saw(x.Identify(mr.Observation(x.Object), current.Session.Stack), x.Record.Place, false)
	x.Observed = mr.Clone(x.Object)
	if x.Record.Name() == meta.GetExternalName(x.Object) {
		return nil
	}
	// An update can rename the resource, and Upjet does not store that.
	meta.SetExternalName(x.Object, x.Record.Name())
	if err := managed.NewRetryingCriticalAnnotationUpdater(x.Kube).UpdateCriticalAnnotations(ctx, x.Object); err != nil {
		return fmt.Errorf("cannot store the new external name: %w", err)
	}
	return nil
}

// noteVersion follows the update of a plugin. It chooses again, so that the status need not wait for the next read.
func (x *step) noteVersion() error {
	question := x.reading.Facts.Resource.Upgrade
	if question == nil {
		return nil
	}
	s := question.Situation
	s.Now, s.Installed = x.Now(), resources.InstalledVersion(mr.Observation(x.Object))
	s.History = x.Record.Versions.Wrote(s.Installed, s.Now)
	next := releases.Choose(question.Rules, s)
	if x.Record.Versions, x.RecheckAt = s.History, next.ChangesAt; next.IsDue() {
		x.RecheckAt = s.Now
	}
	return showVersions(x.Object, next, s.History)
}

func (x *step) delete(ctx context.Context) error {
	if x.Descriptor.Token != nil {
		return x.deleteTokens(ctx)
	}
	current := x.reading.Current
	if _, err := current.Upjet.Delete(ctx, x.Object); err != nil {
		return current.Typed(err)
	}
	x.History.Removed = decide.Written{Subject: current.Identity.Name(), At: x.Now()}
	return nil
}

// blameEdit goes back to the settings of the present token if Grafana Cloud refuses to mint from newer ones.
func (x *step) blameEdit(answer *blocked.Error) {
	if x.reading.Facts.Claimed != nil {
		// The refusal may only mean that an unanswered mint has taken the name.
		return
	}
	if answer == nil || answer.Reason != blocked.Rejected {
		return
	}
	if (answer.MayPass || answer.Unexplained) && x.History.Refusal.Write != x.decision.Write {
		// Such an answer need not be about the spec, so it takes a second one.
		return
	}
	if proven := x.Record.Settings.Proven; proven != nil && x.Record.ID != "" {
		x.Record.Settings = ownership.Settings{Good: proven}
		x.History.RefusedEdit = decide.RefusedEdit{Edit: mr.Edit(x.Object), Answer: blocked.Errorf(blocked.Rejected, "%s", answer.Message), Token: x.Record.ID}
		x.RecheckAt = x.Now()
	}
}
