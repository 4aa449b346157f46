package doctor

import (
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const (
	// reaction is how long after a change its refusal shows at the latest. It is a little over the usual poll.
	reaction = 15 * time.Minute
	// firstWrites is how long after its creation an object's fields are still being filled in.
	firstWrites = time.Minute
)

// evidence is what an object shows about a refused field.
type evidence struct {
	cause   report.Cause
	writers []writer
	// isSet is true if the spec has the field.
	isSet bool
}

func weigh(o *object, now time.Time) (e evidence) {
	if len(o.refused.paths) == 0 {
		// Any field may be the one.
		e.writers, e.isSet = o.writersOf(), true
	}
	for _, path := range o.refused.paths {
		if at := path.nearest(o.Spec.ForProvider); at.value != nil {
			e.writers, e.isSet = append(e.writers, o.writersOf(at.ownerKeys()...)...), true
		}
		e.isSet = e.isSet || path.nearest(o.Spec.InitProvider).value != nil
	}
	e.cause = e.decide(o, o.refused, now)
	return e
}

// decide names a cause only where the evidence leaves little room for another.
func (e evidence) decide(o *object, r *refusal, now time.Time) report.Cause {
	since, created := parseTime(r.since), o.Metadata.CreationTimestamp.Time
	authors := authorsAmong(e.writers)
	written := lastWrite(authors)
	neverEdited := o.Metadata.Generation == 1 || !written.IsZero() && !created.IsZero() && written.Sub(created) < firstWrites
	failedFromTheStart := !since.IsZero() && !created.IsZero() && since.Sub(created) < reaction

	switch {
	case o.Kind == "PluginInstallation" && r.field() == "version" && (r.wanted == "latest" || r.stored == "latest"):
		return report.FloatingVersion
	case o.wasImported() && failedFromTheStart && (neverEdited || !e.isSet):
		return report.Import
	case !e.isSet && r.hasValues && r.wanted != "" && (r.stored == "" || o.wasCreated() && o.Metadata.Generation == 1):
		return report.ChangedDefault
	case !e.isSet:
		return report.Undecided
	case len(e.writers) > 0 && len(authors) == 0 && slices.ContainsFunc(e.writers, writer.isResolver):
		return report.Reference
	case len(e.writers) > 0 && len(authors) == 0:
		return report.ChangedOutside
	case neverEdited && o.wasCreated() && failedFromTheStart && r.hasValues && meansTheSame(r.wanted, r.stored):
		return report.Respelled
	case since.IsZero() || written.IsZero():
		if neverEdited && o.wasCreated() {
			return report.ChangedOutside
		}
		return report.Undecided
	case since.Sub(written) > reaction && now.Sub(since) < reaction && !neverEdited:
		// With several refused fields, Upjet names one at random, and each change of message moves the time.
		return report.Undecided
	case since.Sub(written) > reaction && (o.wasCreated() || !neverEdited):
		return report.ChangedOutside
	case !neverEdited && since.Sub(written) >= 0 && since.Sub(written) <= reaction:
		return report.Edit
	default:
		return report.Undecided
	}
}

func (o *object) wasCreated() bool {
	return o.Metadata.Annotations[meta.AnnotationKeyExternalCreateSucceeded] != ""
}

func (o *object) wasImported() bool {
	return o.Metadata.Annotations[externalName] != "" && !o.wasCreated() && o.Metadata.Annotations[createPending] == ""
}

// explanations are printed in shell comments, and so have only plain punctuation.
var explanations = map[report.Cause]string{
	report.FloatingVersion: "The word latest never equals the version that is installed.",
	report.Edit:            "The spec was edited just before the refusal began, so that edit is the likely cause.",
	report.Import:          "The object has failed since it imported the resource, which was made with another value.",
	report.ChangedDefault:  "The spec does not set this field, so the new value is a default. An upgrade of the provider has probably added or changed it.",
	report.Reference:       "A reference filled this field, and now leads to another value.",
	report.Respelled:       "The object has failed since it created the resource, so the API probably stores this value in another form.",
	report.ChangedOutside:  "Nobody edited this field when the refusal began. The resource was changed in the console or by its cloud, or a newer provider reads it differently.",
	report.Undecided:       "The object does not show why the values differ. It may be an edit of the spec, an import, a change in the console or by the cloud itself, or an upgrade of the provider.",
}

func (e evidence) explanation() string {
	if e.cause == report.Undecided && !e.isSet {
		return "The spec does not set this field. It may have been removed from the spec, set in the console or before an import, or given another default by an upgrade of the provider."
	}
	return explanations[e.cause]
}

// mayBeMeant is false where nobody has asked for the new value, so that a replacement would be a loss for nothing.
func (e evidence) mayBeMeant() bool {
	return e.isSet && slices.Contains([]report.Cause{report.Edit, report.FloatingVersion, report.Undecided}, e.cause)
}
