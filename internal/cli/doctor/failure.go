package doctor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

const (
	// errorPatience is how long an error may take to pass by itself.
	errorPatience = 5 * time.Minute
	// quietPatience is the same for a create or a deletion that reports no error. Those of a database take long.
	quietPatience = time.Hour
)

// The wording of crossplane-runtime's managed reconciler, of Upjet, and of the Terraform SDK and framework.
var (
	classWordings = []struct {
		class   report.Class
		wording *regexp.Regexp
	}{
		{report.RefusedPolicies, regexp.MustCompile("`spec.managementPolicies` is set to")},
		{report.CreationResultUnknown, regexp.MustCompile(`cannot determine creation result`)},
		{report.UpdateNotSupported, regexp.MustCompile(`(?i)does(n't| not) support update|update (is )?not (supported|implemented)`)},
		{report.UnresolvedReference, regexp.MustCompile(`^cannot resolve references|referenced field was empty|no resources matched selector`)},
	}
	operationWordings = []struct {
		class   report.Class
		wording *regexp.Regexp
	}{
		{report.FailingDeletion, regexp.MustCompile(`^(async )?(delete|destroy) failed`)},
		{report.FailingCreate, regexp.MustCompile(`^(async )?create failed`)},
		{report.FailingUpdate, regexp.MustCompile(`^(async )?update failed`)},
	}
	// A message with one of these changes on every try, and so does its condition's time.
	volatile = regexp.MustCompile(`(?i)request[ _-]?id|correlation[ _-]?id|(activity|trace)[ _-]?id|\d{4}-\d\d-\d\d[T ]\d\d:\d\d|operation-\d+|\d:\d{5}->`)
	// particulars are what differs between objects that fail in the same way. A status code is none.
	particulars = regexp.MustCompile(quoted + `|[\w:/.@=+-]*(?:\d[\w:/.@=+-]*[a-zA-Z]|[a-zA-Z][\w:/.@=+-]*\d|\d{4}|\d\.\d)[\w:/.@=+-]*`)
)

// A failure is what is wrong with an object, other than a refused replacement.
type failure struct {
	class           report.Class
	reason, message string
	// since is zero if it is not known.
	since   time.Time
	lasting bool
	// fields and writers are those of a loop.
	fields, writers []string
}

// failure returns nil for an object that works, or is paused.
func (o *object) failure(now time.Time) *failure {
	if o.paused() {
		return nil
	}
	if f := o.reportedError(); f != nil {
		began := f.since
		if volatile.MatchString(f.message) {
			// The failure may be as old as the object's last change.
			began = o.lastChange()
		}
		f.lasting = f.since.IsZero() || now.Sub(f.since) >= errorPatience || now.Sub(began) >= errorPatience ||
			f.class == report.CreationResultUnknown || f.class == report.RefusedPolicies || f.class == report.Blocked && blocked.Reason(f.reason).Stalled()
		return f
	}
	f := o.silentFailure()
	if f == nil || f.since.IsZero() || now.Sub(f.since) < quietPatience {
		return nil
	}
	f.lasting = true
	return f
}

func (o *object) reportedError() *failure {
	sync, async := o.condition(synced), o.condition(lastAsyncOperation)
	if own := o.condition(blocked.ConditionType); own.Status == "True" && sync.Status == "False" && o.isServed() && strings.Contains(sync.Message, own.Message) {
		return &failure{class: report.Blocked, reason: own.Reason, message: own.Message, since: parseTime(own.LastTransitionTime)}
	}
	reported := sync
	isRepeated := strings.Contains(oneLine(sync.Message), oneLine(async.Message))
	if async.Status == "False" && (sync.Status != "False" || isRepeated) {
		// Synced flips with each try, and this one keeps its time.
		reported = async
	}
	if reported.Status != "False" {
		return nil
	}
	f := &failure{class: o.classify(reported, sync), message: oneLine(reported.Message), since: parseTime(reported.LastTransitionTime)}
	if async.Status == "False" && reported != async && o.Metadata.Annotations[meta.AnnotationKeyExternalCreateFailed] != "" {
		// Synced may only say what follows from the create's error.
		f.message += " The last operation failed with: " + oneLine(async.Message)
	}
	// These times do not move when the message changes.
	if ready := o.condition("Ready"); f.class == report.FailingCreate && ready.Status == "False" {
		f.since = mr.Earliest(f.since, parseTime(ready.LastTransitionTime))
	} else if f.class == report.FailingDeletion && o.Metadata.DeletionTimestamp != nil {
		f.since = mr.Earliest(f.since, o.Metadata.DeletionTimestamp.Time)
	}
	return f
}

func (o *object) classify(reported, sync condition) report.Class {
	for _, known := range classWordings {
		if known.wording.MatchString(reported.Message) {
			return known.class
		}
	}
	if o.Metadata.DeletionTimestamp != nil {
		return report.FailingDeletion
	}
	if sync.Status == "True" {
		return report.AsyncFailure
	}
	for _, known := range operationWordings {
		if known.wording.MatchString(reported.Message) || known.wording.MatchString(sync.Message) {
			return known.class
		}
	}
	return report.Unclassified
}

// silentFailure is a state that is normal for a while.
func (o *object) silentFailure() *failure {
	switch ready, sync := o.condition("Ready"), o.condition(synced); {
	case o.Metadata.DeletionTimestamp != nil:
		return &failure{class: report.FailingDeletion, since: o.Metadata.DeletionTimestamp.Time,
			message: "The object reports no error, and still has the finalizers " + strings.Join(o.Metadata.Finalizers, ", ") + "."}
	case ready.Status != "" && ready.Status != "True":
		return &failure{class: report.NotReady, reason: ready.Reason, message: cmp.Or(oneLine(ready.Message), o.stateInStatus()), since: parseTime(ready.LastTransitionTime)}
	case ready.Status == "" && sync.Status == "True":
		return &failure{
			class: report.NotReady, message: strings.TrimSpace("It is Synced, and has never been Ready. " + o.stateInStatus()),
			since: cmp.Or(parseTime(sync.LastTransitionTime), o.Metadata.CreationTimestamp.Time),
		}
	case len(o.Status.Conditions) == 0:
		return &failure{class: report.NotReady, message: "No provider has reconciled the object.", since: o.Metadata.CreationTimestamp.Time}
	default:
		return nil
	}
}

// stateInStatus is for the providers that say only there why a resource is not ready.
func (o *object) stateInStatus() string {
	var found []string
	for _, field := range []string{"state", "status", "releaseDescription"} {
		if value := o.Status.AtProvider[field]; !isBlock(value) && mr.Show(value) != "" {
			found = append(found, "status.atProvider."+field+": "+oneLine(mr.Show(value)))
		}
	}
	return strings.Join(found, "; ")
}

// lineBreak is also the escape that an error keeps when another quotes it, unless a word goes on from there, as in C:\new.
var lineBreak = regexp.MustCompile(`\s*(?:[\r\n\t]|\\n\b)+\s*`)

// oneLine joins the lines of an error, which would otherwise be shown with escapes.
func oneLine(message string) string {
	return strings.TrimSpace(lineBreak.ReplaceAllString(message, " "))
}

// A cause is equal for objects that fail in the same way.
type cause struct {
	class                 report.Class
	kind, reason, wording string
	lasting               bool
}

func (f *failure) cause(o *object) cause {
	kind := o.Kind + "." + o.group()
	if f.class == report.UpdateLoop || f.class == report.RunawayGeneration {
		return cause{class: f.class, kind: kind, wording: strings.Join(f.fields, " "), lasting: true}
	}
	words := strings.Fields(particulars.ReplaceAllString(f.message, "*"))
	for i, word := range words {
		for _, name := range []string{o.Metadata.Name, o.Metadata.Annotations[externalName]} {
			// A short name could be part of any word.
			if name != "" && (strings.Trim(word, "()[]:,.'") == name || len(name) > 4 && strings.Contains(word, name)) {
				words[i] = "*"
			}
		}
	}
	if strings.HasPrefix(f.message, "connect failed") || slices.Contains([]blocked.Reason{blocked.Credentials, blocked.Throttled, blocked.Intercepted}, blocked.Reason(f.reason)) {
		// One credential serves many kinds.
		kind = ""
	}
	return cause{class: f.class, kind: kind, reason: f.reason, wording: strings.Join(words, " "), lasting: f.lasting}
}

// noteFailure adds the object to the finding of its cause.
func (d *doctor) noteFailure(o *object, f *failure) {
	key := f.cause(o)
	finding := d.failures[key]
	if finding == nil {
		finding = &report.Failure{Class: f.class, Reason: f.reason, Lasting: f.lasting}
		d.failures[key] = finding
	}
	failing := report.Failing{Object: o.ref(), Message: cmp.Or(f.message, f.reason), Fields: f.fields, Writers: f.writers, Remedies: d.waysOut(o, f)}
	if !f.since.IsZero() {
		failing.Since = f.since.UTC().Format(time.RFC3339)
	}
	finding.Count++
	finding.Objects = append(finding.Objects, failing)
}

// parseTime returns the zero time for an empty or malformed text.
func parseTime(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text)
	return t
}
