package convergence

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// A verdict is where an object ends up, in the words of the published table.
type verdict string

const (
	converges     verdict = "converges"
	rotates       verdict = "rotates"
	deleted       verdict = "deleted"
	immutable     verdict = "immutable-field message"
	invalid       verdict = "invalid-spec message"
	noSuchField   verdict = "no such field"
	refused       verdict = "refused"
	writesForEver verdict = "writes for ever"
	fails         verdict = "fails"
	needlessWrite verdict = "needless update"
	noEffect      verdict = "has no effect"
	destroys      verdict = "deletes or creates"
)

// An outcome is a verdict with its evidence.
type outcome struct {
	verdict verdict
	message string
	writes  []cloudsim.Request
	// updates includes those that made no API call.
	updates, creates int
}

func (o outcome) String() string {
	return fmt.Sprintf("%s (%d updates, %d creates, writes %v) %s", o.verdict, o.updates, o.creates, o.writes, o.message)
}

// unless replaces a verdict that is expected, but whose evidence is wrong.
func (o outcome) unless(expected verdict, wrong bool, instead verdict, why string) outcome {
	if o.verdict == expected && wrong {
		o.verdict, o.message = instead, why+" "+o.message
	}
	return o
}

func (o outcome) acted() bool { return len(o.writes)+o.updates+o.creates > 0 }

func (o outcome) wrote(method string) bool {
	return slices.ContainsFunc(o.writes, func(r cloudsim.Request) bool { return r.Method == method })
}

// naming expects the message of a verdict to hold each phrase.
func (o outcome) naming(expected verdict, phrases ...string) outcome {
	for _, phrase := range phrases {
		o = o.unless(expected, !strings.Contains(o.message, phrase), fails, "the message lacks "+phrase+":")
	}
	return o
}

// eventCounts counts a reconciler's events by reason.
type eventCounts map[event.Reason]int

func (c eventCounts) Event(_ runtime.Object, e event.Event)    { c[e.Reason]++ }
func (c eventCounts) WithAnnotations(...string) event.Recorder { return c }

// A setting is a provider and the grafana.com that it meets.
type setting struct {
	build       inprocess.Build
	assumptions cloudsim.Assumptions
	clockOffset time.Duration
}

// A subject is the one object under test in a world of its own.
type subject struct {
	*object
	kind   suiteKind
	events eventCounts
}

func (in setting) start(t harness.T, kind suiteKind, spec fields) *subject {
	w := newWorld(t, in.build, cloudsim.Options{Assumptions: in.assumptions})
	w.Cloud.Advance(in.clockOffset)
	seedParents(w.Cloud)
	s := &subject{object: w.create(kind.name, spec), kind: kind, events: eventCounts{}}
	s.recordEvents()
	return s
}

func (s *subject) recordEvents() { s.w.RecordEvents(s.Unstructured, s.events) }

func (s *subject) restart() {
	s.w.Restart()
	s.recordEvents()
}

// reimport swaps the object for a fresh one with only a spec and the external name.
func (s *subject) reimport(spec fields) {
	identity := fmt.Sprintf(`{"metadata":{"annotations":{"crossplane.io/external-name":%q}}}`, s.GetAnnotations()["crossplane.io/external-name"])
	s.patch(`{"metadata":{"finalizers":null}}`)
	s.delete()
	s.object = s.w.create(s.kind.name, spec, identity, `{"spec":{"writeConnectionSecretToRef":null}}`)
}

// endGrace ends the period after a create, which runs on the real clock.
func (s *subject) endGrace() {
	s.patch(`{"metadata":{"annotations":{"crossplane.io/external-create-succeeded":null,"crossplane.io/external-create-pending":null}}}`)
}

// argument returns a copy of a field of the spec, as late initialization left it.
func (s *subject) argument(name string) any {
	spec, _ := s.DeepCopy().Object["spec"].(fields)
	forProvider, _ := spec["forProvider"].(fields)
	return forProvider[name]
}

// set replaces a field of the spec, where a merge would keep a map's other keys.
func (s *subject) set(name string, value any) {
	old, wasMap := s.argument(name).(fields)
	if entries, isMap := value.(fields); wasMap && isMap {
		for key := range old {
			old[key] = nil
		}
		maps.Copy(old, entries)
		value = old
	}
	s.edit(fields{name: value})
}

// run reconciles until a reconcile does nothing and the object's fate is clear.
func (s *subject) run() (o outcome) {
	const rounds = 4
	s.w.Cloud.ResetLog()
	clear(s.events)
	for range rounds {
		before := o
		s.reconcile()
		o = outcome{
			writes: s.w.Cloud.Writes(), message: s.condition("Synced").Message,
			updates: s.events["UpdatedExternalResource"], creates: s.events["CreatedExternalResource"],
		}
		idle := len(o.writes) == len(before.writes) && o.updates == before.updates && o.creates == before.creates
		if o.verdict = s.judge(idle); o.verdict != fails && o.verdict != writesForEver {
			break
		}
		if s.GetDeletionTimestamp() != nil {
			s.w.Cloud.Advance(decide.HeirGrace)
		} else if s.condition("Synced").Status == "False" {
			s.w.Cloud.Advance(retryWait)
		}
	}
	return o
}

func (s *subject) judge(idle bool) verdict {
	synced, blocked := s.condition("Synced"), s.condition("Blocked")
	switch {
	case s.gone:
		return deleted
	case s.GetDeletionTimestamp() != nil:
		return fails
	case synced.Status == "True" && !idle:
		return writesForEver
	case local.Converged(s.Unstructured) == nil:
		return converges
	case strings.Contains(synced.Message, "refuse to update the external resource"):
		return refused
	case blocked.Status == "True" && idle:
		return cmp.Or(map[string]verdict{"ImmutableField": immutable, "InvalidSpec": invalid}[blocked.Reason], fails)
	default:
		return fails
	}
}

// quoted writes a value as the provider's messages do.
func quoted(value any) string { return strconv.Quote(fmt.Sprint(value)) }

func merged(spec, changes fields) fields {
	result := maps.Clone(spec)
	maps.Copy(result, changes)
	maps.DeleteFunc(result, func(_ string, value any) bool { return value == nil })
	return result
}
