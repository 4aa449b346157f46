package lifecycle

// This file keeps a token rotating while its spec has a bad edit.

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A refusedEdit is a spec that passed every check, and from which Grafana Cloud would not mint.
type refusedEdit struct {
	// edit is equal for as long as the spec is, and no reconcile is requested.
	edit   string
	answer *blocked.Error
	// token is the ID of the token that was to be replaced. The next one gives the spec another try.
	token string
}

func editOf(object ujresource.Terraformed) string {
	request, _ := meta.GetReconcileRequest(object)
	return specDigest(object) + request
}

// read gathers the facts. If a rotating token could not go on with its spec, it gathers them again for the last good one.
func (x *reconciliation) read(ctx context.Context, object ujresource.Terraformed, maxAge time.Duration) (*reading, error) {
	r, err := x.readAsSpecified(ctx, object, maxAge)
	if !x.descriptor.Rotates() || !x.may.create || meta.WasDeleted(object) || x.record.ID == "" {
		return r, err
	}
	fault, good := x.badEdit(object, r, err), x.goodSettings(object, x.record)
	if fault == nil || good == nil {
		return r, err
	}

	earlier := object.DeepCopyObject().(ujresource.Terraformed)
	forProviderOf(earlier).SetZero()
	specOf(earlier).FieldByName("InitProvider").SetZero()
	meta.SetExternalName(earlier, x.record.Name())
	if err := earlier.SetParameters(good); err != nil {
		return nil, err
	}
	fallback, fallbackErr := x.readAsSpecified(ctx, earlier, maxAge)
	// If the spec allows no read at all, only this one can show that the token is gone.
	if fallbackErr == nil && (fallback.facts.BadEdit() == nil || err != nil && fallback.facts.Resource == nil) {
		setAside := *fault
		setAside.Message += " Meanwhile the token goes on rotating on its last good settings."
		fallback.facts.SetAside = &setAside
		return fallback, nil
	}
	if fallbackErr != nil && !blocked.Is(fallbackErr, blocked.InvalidSpec) {
		return nil, fallbackErr
	}
	return r, err
}

func (x *reconciliation) badEdit(object ujresource.Terraformed, r *reading, err error) *blocked.Error {
	switch invalid, ok := errors.AsType[*blocked.Error](err); {
	case ok && invalid.Reason == blocked.InvalidSpec:
		return invalid
	case err != nil:
		return nil
	}
	if x.memory.refusedEdit.token != x.record.ID && r.facts.Token.NeedsSuccessor(r.facts.Now) {
		x.memory.refusedEdit = refusedEdit{}
	}
	if refused := x.memory.refusedEdit; refused.edit == editOf(object) {
		return refused.answer
	}
	return r.facts.BadEdit()
}

// goodSettings is nil if none are known.
func (r *Reconciler) goodSettings(object ujresource.Terraformed, record ownership.Record) resources.Arguments {
	// An unreadable status has no settings.
	status, _ := object.GetObservation()
	return r.descriptor.Token.Rotation.GoodSettings(record, r.argumentsAmong(status))
}

// settingsInForce judges by the object alone which settings its token rotates on.
func (r *Reconciler) settingsInForce(object ujresource.Terraformed) resources.Arguments {
	// An unreadable spec is as good as an invalid one.
	spec, _ := object.GetMergedParameters(true)
	if r.descriptor.Rotates() && r.descriptor.CheckCreate(&resources.Session{Spec: spec}) != nil {
		return r.goodSettings(object, storedRecord(object))
	}
	return spec
}

func (r *Reconciler) argumentsAmong(values resources.Arguments) resources.Arguments {
	arguments := maps.Clone(values)
	maps.DeleteFunc(arguments, func(name string, _ any) bool { return !isArgument(r.schema, name) })
	return arguments
}

// rememberSettings notes the settings that the read rests on, if it has found nothing wrong with them.
func (x *reconciliation) rememberSettings() {
	f, spec := x.reading.facts, x.reading.current.session.Spec
	if !x.descriptor.Rotates() || !x.may.create || f.BadEdit() != nil || x.descriptor.CheckCreate(x.reading.current.session) != nil {
		return
	}
	// What Upjet has decoded from JSON can be encoded.
	encoded, _ := json.Marshal(x.argumentsAmong(spec))
	x.record.Settings = x.record.Settings.Edited(encoded)
}

// blameEdit goes back to the settings of the present token if Grafana Cloud refuses to mint from newer ones.
func (x *reconciliation) blameEdit(object ujresource.Terraformed, answer *blocked.Error) {
	if x.reading.facts.Claimed != nil {
		// The refusal may only mean that an unanswered mint has taken the name.
		return
	}
	if answer == nil || answer.Reason != blocked.Rejected {
		return
	}
	if (answer.MayPass || answer.Unexplained) && x.memory.history.Refusal.Write != x.decision.Write {
		// Such an answer need not be about the spec, so it takes a second one.
		return
	}
	if proven := x.record.Settings.Proven; proven != nil && x.record.ID != "" {
		x.record.Settings = ownership.Settings{Good: proven}
		x.memory.refusedEdit = refusedEdit{edit: editOf(object), answer: blocked.Errorf(blocked.Rejected, "%s", answer.Message), token: x.record.ID}
		x.outcome.recheckAt = x.options.Now()
	}
}
