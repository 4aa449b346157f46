// Package doctor finds the managed resources of any provider that are failing,
// and says what switching to this provider would do.
package doctor

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// Options configure a doctor.
type Options struct {
	*source.Input
	Preflight, ListAll bool
	// KindLists make the preflight judge a rebuilt package, which takes over
	// the kinds of all the lists. Each is as takeover.ParseKinds reads it.
	KindLists []string
	Now       time.Time
	// OmitRemedies saves their time and memory where they are not going to be printed.
	OmitRemedies bool
}

// A doctor examines objects one at a time, and keeps only its findings.
type doctor struct {
	ctx     context.Context
	options Options
	readers map[schema.GroupVersionKind]*read.Reader
	api     *cloudapi.Client
	report  report.Report
	// seen keeps an object that is in two dumps from counting twice.
	seen     map[identity]bool
	input    coverage
	failures map[cause]*report.Failure
	feeds    feeds
	loops    loops
}

// An identity tells apart the copies of an object from other clusters or times.
// It is a digest, because one is kept for every object.
type identity [sha256.Size224]byte

func identityOf(o *object, failing bool) identity {
	return sha256.Sum224(fmt.Appendln(nil, o.ref(), o.Metadata.UID, o.Metadata.ResourceVersion, failing))
}

// Examine reads the input. Whatever cannot be read is a gap in the report, and no error.
func Examine(ctx context.Context, options Options) (*report.Report, error) {
	readers, err := newReaders(options.Now)
	if err != nil {
		return nil, err
	}
	d := &doctor{
		ctx: ctx, options: options, readers: readers, api: cloudapi.New(cloudapi.Config{Transport: offline{}}),
		seen: map[identity]bool{}, failures: map[cause]*report.Failure{}, loops: loops{updates: map[types.UID]map[string]series{}},
		feeds:  feeds{tokens: map[string]report.Ref{}},
		input:  coverage{usedConfigs: map[report.Ref]bool{}, readConfigs: map[report.Ref]bool{}},
		report: report.Report{Stuck: []report.Stuck{}, Tokens: []report.Token{}, Gaps: []string{}, Namespace: options.Namespace(), ListAll: options.ListAll},
	}
	if options.Preflight {
		if d.report.Preflight, err = newPreflight(options.KindLists); err != nil {
			return nil, err
		}
		if options.Namespace() != "" {
			d.gap("a switch affects the whole cluster, and only one namespace was read")
		}
	}
	gaps, err := options.Read(ctx, source.Sink{Wants: d.wants, AnyManaged: true, Prepare: d.prepare})
	d.report.Gaps = append(d.report.Gaps, gaps...)
	if err != nil {
		d.gap(err.Error())
	} else if len(options.Files) > 0 {
		d.requireDump()
	} else if len(d.loops.suspects) > 0 {
		options.Progress("Reading events")
		if err := options.ReadKind(ctx, corev1.SchemeGroupVersion.WithKind("Event"), "reason="+updatedReason, d.loops.noteEvent); err != nil {
			d.report.Unchecked = "Objects that are updated at every poll were not looked for, since events cannot be listed: " + err.Error()
		}
	}
	d.findLoops()
	return d.sorted(), nil
}

// wants asks for what a preflight needs beyond the category "managed": every
// resource of the released provider, and the provider configs that it checks.
func (d *doctor) wants(kind schema.GroupKind) bool {
	return d.options.Preflight && (kinds.IsReleased(kind.Group) || kind == kinds.NamespacedConfig)
}

// gap records something that could not be read.
func (d *doctor) gap(what string) { d.report.Gaps = append(d.report.Gaps, what) }

// prepare does the costly steps, which are to decode the object and to run the provider's read on it.
// Of other kinds, Secrets included, nothing is kept.
func (d *doctor) prepare(raw []byte) func() error {
	o := &object{}
	// The decoder goes on after a value of the wrong type. Any other kind may have any shape, so that is no error there.
	decodeErr := json.Unmarshal(raw, o)
	o.refused = o.refusal()
	if kind := kinds.Served(o.GroupVersionKind().GroupKind()); kind != nil && decodeErr == nil {
		if reader, needsDecision := d.readers[kind.GVK], o.refused != nil || d.judges(o); needsDecision || reader.Descriptor.Token != nil {
			o.forecast = d.newForecast(reader, o, raw, needsDecision)
		}
	}
	return func() error {
		d.add(o, raw, decodeErr)
		return nil
	}
}

func (d *doctor) add(o *object, raw []byte, decodeErr error) {
	if o.Kind != "" && !strings.HasSuffix(o.Kind, "List") {
		d.input.objects++
	}
	kind := o.GroupVersionKind().GroupKind()
	ref := o.ref()
	isManaged := o.Spec.ForProvider != nil || o.isServed() || kinds.IsReleased(kind.Group)
	switch {
	case o.Kind == "Status" && kind.Group == "", o.Kind == "Table" && kind.Group == "meta.k8s.io":
		d.gap("the input holds a " + o.Kind + " reply of the API server, in place of objects")
		return
	case isEvent(kind):
		if err := d.loops.noteEvent(raw); err != nil {
			d.gap(fmt.Sprintf("cannot read the event %q: %v", ref.Name, err))
		}
		return
	case !isManaged && !d.wants(kind):
		return
	case kinds.IsObserveOnly(kind.Group) && !d.options.Preflight:
		// These cannot be stuck. They are not listed in a cluster either, so its dump gives the same report.
		return
	case o.Kind == "" || o.APIVersion == "":
		d.gap(fmt.Sprintf("the managed resource %q has no apiVersion or kind", ref.Name))
		return
	case cmp.Or(d.report.Namespace, ref.Namespace) != ref.Namespace:
		d.input.otherNamespaces++
		return
	}
	if !isManaged {
		decodeErr = d.checkConfig(ref, raw)
	} else if decodeErr == nil {
		d.examine(o)
	}
	if decodeErr != nil {
		d.gap(fmt.Sprintf("cannot examine %s: %v", ref, decodeErr))
	}
}

func (d *doctor) examine(o *object) {
	var failed *failure
	if o.refused == nil {
		failed = o.failure(d.options.Now)
	}
	id := identityOf(o, o.refused != nil || failed != nil)
	if d.seen[id] {
		return
	}
	// A manifest says nothing of the object's state, so it must not hide its dump.
	if len(o.Status.Conditions) > 0 {
		d.seen[id] = true
		d.input.withStatus++
	}
	d.report.Examined++
	d.noteFeeds(o)

	var heals string
	if o.forecast != nil {
		heals = d.examineGrafana(o)
	} else if d.options.Preflight && kinds.IsReleased(o.group()) && !o.isServed() {
		d.noteUnserved(o.ref())
	}
	if o.refused != nil {
		d.report.Stuck = append(d.report.Stuck, d.stuck(o, heals))
	} else if failed != nil {
		d.noteFailure(o, failed)
	} else if !d.options.Preflight {
		d.loops.noteObject(o)
	}
}

// examineGrafana returns whether this provider would heal a stuck object.
func (d *doctor) examineGrafana(o *object) (heals string) {
	if o.forecast.Descriptor.Token != nil {
		d.examineToken(o)
	}
	switch {
	case o.forecast.err != nil:
		d.gap(fmt.Sprintf("cannot tell what this provider would do with %s: %v", o.ref(), o.forecast.err))
		return ""
	case d.staysWithBase(o):
		return "no: add " + o.Kind + " to the kinds taken over"
	case d.judges(o):
		d.input.noteConfigOf(o)
		d.noteWrites(o)
	}
	if o.refused == nil {
		return ""
	}
	return o.forecast.heals(o)
}

func (d *doctor) examineToken(o *object) {
	f, status := o.forecast, mr.Observation(o.forecast.stored)
	expiry, outlook := f.Descriptor.Token.Expiry(status), mr.Outlook{DueAt: f.Descriptor.Token.DueAt(f.SettingsInForce(f.stored), status)}
	finding := report.Token{Object: o.ref(), State: "in its rotation window", ExpiresAt: expiry.UTC().Format(time.RFC3339)}
	switch {
	case expiry.IsZero():
		return
	case !d.options.Now.Before(expiry):
		finding.State = "expired"
	case !outlook.IsDue(d.options.Now) && (o.refused == nil || o.refused.field() != rotationSignal):
		return
	}
	d.report.Tokens = append(d.report.Tokens, finding)
}

// once returns a shared copy of a text that thousands of findings may have. It may be a part of a long message, which the copy lets go.
func once(text string) string { return unique.Make(text).Value() }

// sorted returns the findings, in a stable order.
func (d *doctor) sorted() *report.Report {
	r := &d.report
	slices.SortFunc(r.Stuck, func(a, b report.Stuck) int { return byName(a.Object, b.Object) })
	slices.SortFunc(r.Tokens, func(a, b report.Token) int { return byName(a.Object, b.Object) })
	r.Failures = []report.Failure{}
	for _, f := range d.failures {
		slices.SortFunc(f.Objects, func(a, b report.Failing) int { return byName(a.Object, b.Object) })
		r.Failures = append(r.Failures, *f)
	}
	slices.SortFunc(r.Failures, func(a, b report.Failure) int {
		return cmp.Or(cmp.Compare(a.Class, b.Class), b.Count-a.Count, byName(a.Objects[0].Object, b.Objects[0].Object))
	})
	r.BrokenByRotation = d.feeds.findings()
	slices.Sort(r.Gaps)
	if r.Preflight != nil {
		d.finishPreflight()
	}
	return r
}

func byName(a, b report.Ref) int {
	return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group), strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}
