package doctor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// This file finds the objects that look healthy, and never come to rest.

const (
	// updatedReason is that of the event which every Crossplane provider records for an update.
	updatedReason = "UpdatedExternalResource"
	// minNeedlessUpdates is how many more updates than edits make a loop.
	minNeedlessUpdates = 5
	// slowestPoll is a little over the longest that providers use. Updates that are further apart are repairs.
	slowestPoll = 65 * time.Minute
	// A generation has run away from minRunaway on, if its edits were closer together on average than people or pipelines make them.
	minRunaway     = 100
	honestEditPace = 30 * time.Minute
	// eventBurst is how many repeats of an event a provider sends at once. From then on it sends one every five minutes.
	eventBurst = 25
	// sameFight is how close to the last write of a spec that of another party to the loop is.
	sameFight = 15 * time.Minute
)

// loops are judged at the end, since an object's events may be read after it.
type loops struct {
	suspects []suspect
	// updates are by the object's UID, and then by the event's name.
	updates map[types.UID]map[string]series
	// newest is the latest time in the input, which stands for the present of a dump.
	newest time.Time
}

// A series is the repeats of one event.
type series struct {
	count       int64
	first, last time.Time
}

// A suspect is the little that is kept of an object with no other finding.
type suspect struct {
	// object has only its type, name, UID, generation and owners.
	object *object
	// edited is when an author last wrote the spec, and written when anybody did. Both are zero without managed fields.
	edited, written time.Time
	// differing are the fields in which the status is not as the spec says, and authors are their writers.
	differing, authors []string
	runaway            *failure
}

func isEvent(kind schema.GroupKind) bool {
	return kind.Kind == "Event" && (kind.Group == "" || kind.Group == "events.k8s.io")
}

// noteEvent takes an event of either API group.
func (l *loops) noteEvent(raw []byte) error {
	var e struct {
		Metadata                                          metav1.ObjectMeta
		Reason                                            string
		InvolvedObject, Regarding                         struct{ UID types.UID }
		Count, DeprecatedCount                            int64
		FirstTimestamp, LastTimestamp, EventTime          time.Time
		DeprecatedFirstTimestamp, DeprecatedLastTimestamp time.Time
		Series                                            struct {
			Count            int64
			LastObservedTime time.Time
		}
	}
	if err := json.Unmarshal(raw, &e); err != nil {
		return err
	}
	s := series{count: max(e.Count, e.DeprecatedCount, e.Series.Count, 1), first: mr.Earliest(e.FirstTimestamp, e.DeprecatedFirstTimestamp, e.EventTime)}
	s.last = latest(s.first, e.LastTimestamp, e.DeprecatedLastTimestamp, e.Series.LastObservedTime)
	uid := cmp.Or(e.InvolvedObject.UID, e.Regarding.UID)
	if l.newest = latest(l.newest, s.last); e.Reason != updatedReason || uid == "" {
		return nil
	}
	if l.updates[uid] == nil {
		l.updates[uid] = map[string]series{}
	}
	l.updates[uid][e.Metadata.Name] = s
	return nil
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

func (l *loops) noteObject(o *object) {
	for _, entry := range o.Metadata.ManagedFields {
		l.newest = latest(l.newest, timeOf(entry.Time))
	}
	if o.paused() || meta.WasDeleted(&o.Metadata) || len(o.Status.Conditions) == 0 {
		return
	}
	s := suspect{object: &object{TypeMeta: metav1.TypeMeta{APIVersion: once(o.APIVersion), Kind: once(o.Kind)}}}
	kept := &s.object.Metadata
	kept.Namespace, kept.Name, kept.UID = once(o.Metadata.Namespace), o.Metadata.Name, o.Metadata.UID
	kept.Generation, kept.OwnerReferences, kept.CreationTimestamp = o.Metadata.Generation, o.Metadata.OwnerReferences, o.Metadata.CreationTimestamp
	writers := o.specWriters()
	s.written, s.edited = lastWrite(writers), lastWrite(authorsAmong(writers))
	if o.Metadata.Generation >= minRunaway {
		s.runaway = o.runaway(s.written)
	}
	s.differing = o.differingFields()
	for _, field := range s.differing {
		s.authors = append(s.authors, o.namesOf(o.writersOf(field))...)
	}
	l.suspects = append(l.suspects, s)
}

// runaway describes the fight over a spec, in case there is one. The writer with the fewest fields shows best which are at stake.
func (o *object) runaway(written time.Time) *failure {
	parties := slices.DeleteFunc(o.specWriters(), func(w writer) bool { return written.Sub(w.at) > sameFight })
	f := &failure{class: report.RunawayGeneration, writers: o.namesOf(parties), lasting: true}
	var narrowest []string
	for _, w := range parties {
		owned := slices.DeleteFunc(slices.Sorted(maps.Keys(o.Spec.ForProvider)), func(field string) bool {
			return !slices.ContainsFunc(o.writersOf(field), func(other writer) bool { return other.manager == w.manager })
		})
		if len(owned) > 0 && (narrowest == nil || len(owned) < len(narrowest)) {
			narrowest = owned
		}
	}
	if len(parties) > 1 || len(narrowest) < len(o.Spec.ForProvider) {
		f.fields = narrowest
	}
	return f
}

// differingFields leaves out what the status does not have, since many fields can only be written.
func (o *object) differingFields() (fields []string) {
	for _, field := range slices.Sorted(maps.Keys(o.Spec.ForProvider)) {
		if wanted, stored := o.Spec.ForProvider[field], o.Status.AtProvider[field]; stored != nil && !covers(stored, wanted) {
			fields = append(fields, once(field))
		}
	}
	return fields
}

// covers lets a status have more fields than the spec, lack references, and order a list otherwise.
func covers(stored, wanted json.RawMessage) bool {
	if bytes.Equal(stored, wanted) {
		return true
	}
	var storedItems, wantedItems []json.RawMessage
	if json.Unmarshal(stored, &storedItems) == nil && json.Unmarshal(wanted, &wantedItems) == nil {
		return len(storedItems) == len(wantedItems) && !slices.ContainsFunc(wantedItems, func(item json.RawMessage) bool {
			return !slices.ContainsFunc(storedItems, func(other json.RawMessage) bool { return covers(other, item) })
		})
	}
	var storedFields, wantedFields mr.Fields
	if json.Unmarshal(stored, &storedFields) != nil || json.Unmarshal(wanted, &wantedFields) != nil {
		return false
	}
	for name, value := range wantedFields {
		if !strings.HasSuffix(name, "Ref") && !strings.HasSuffix(name, "Refs") && !strings.HasSuffix(name, "Selector") && !covers(storedFields[name], value) {
			return false
		}
	}
	return true
}

// findLoops adds them to the failures.
func (d *doctor) findLoops() {
	now := d.options.Now
	if len(d.options.Files) > 0 && !d.loops.newest.IsZero() {
		now = d.loops.newest
	}
	for _, s := range d.loops.suspects {
		if f := cmp.Or(s.asRunaway(now, d.options.Now), s.asUpdateLoop(d.loops.updates[s.object.Metadata.UID], now)); f != nil {
			if len(f.fields) > 0 {
				f.message += " Fields: " + strings.Join(f.fields, ", ") + "."
			}
			if f.writers = slices.Compact(slices.Sorted(slices.Values(f.writers))); len(f.writers) > 0 {
				f.message += " Written by: " + strings.Join(f.writers, ", ") + "."
			}
			d.noteFailure(s.object, f)
		}
	}
}

// asRunaway takes the average up to the real today, since all that may date a dump is the last write of this very object.
func (s suspect) asRunaway(now, today time.Time) *failure {
	created, generation, last := s.object.Metadata.CreationTimestamp.Time, s.object.Metadata.Generation, cmp.Or(s.written, now)
	if s.runaway == nil || created.IsZero() || now.Sub(last) > slowestPoll || today.Sub(created)/time.Duration(generation) > honestEditPace {
		return nil
	}
	s.runaway.message = fmt.Sprintf("The spec has changed %d times in %s.", generation, duration.HumanDuration(last.Sub(created)))
	return s.runaway
}

func (s suspect) asUpdateLoop(events map[string]series, now time.Time) *failure {
	var all series
	for _, e := range events {
		all = series{all.count + e.count, mr.Earliest(all.first, e.first), latest(all.last, e.last)}
	}
	// Any edit can account for one update, unless the last of them came before all of these, or nobody could have made so many meanwhile.
	span := all.last.Sub(all.first)
	edits := min(max(s.object.Metadata.Generation-1, 0), max(minRunaway, int64(span/honestEditPace)))
	if !s.edited.IsZero() && s.edited.Before(all.first) {
		edits = 1
	}
	if all.count-edits < minNeedlessUpdates {
		return nil
	}
	pace, longestSilence := span/time.Duration(all.count-1), time.Minute
	if all.count >= eventBurst {
		longestSilence = 15 * time.Minute
	}
	if hasStopped := now.Sub(all.last) > max(2*pace, longestSilence); hasStopped || pace > slowestPoll {
		return nil
	}
	return &failure{
		class: report.UpdateLoop, since: all.first, lasting: true, fields: s.differing, writers: s.authors,
		message: fmt.Sprintf("It was updated %d times in %s, which its edits do not account for.", all.count, duration.HumanDuration(span)),
	}
}
