package convergence

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

var oversized = strings.Repeat("a", 40_000)

// An eventLog holds the messages of events.
type eventLog struct{ messages []string }

func (l *eventLog) Event(_ runtime.Object, e event.Event)    { l.messages = append(l.messages, e.Message) }
func (l *eventLog) WithAnnotations(...string) event.Recorder { return l }

// logEvents records the events of the object's kind until the next restart.
func (o *specimen) logEvents() *eventLog {
	log := &eventLog{}
	o.w.RecordEvents(o.Unstructured, log)
	return log
}

func (o *specimen) expectShortTexts(events *eventLog) {
	o.w.T.Helper()
	texts := map[string]string{"the claim": o.GetAnnotations()["grafanacloud.crossplane.io/claimed-name"]}
	for _, name := range []string{"Synced", "Ready", "Blocked", "Stalled", "Reconciling", "Ownership"} {
		texts[name] = o.condition(name).Message
	}
	for _, message := range events.messages {
		if len(message) > len(texts["an event"]) {
			texts["an event"] = message
		}
	}
	for name, text := range texts {
		if len(text) > 2000 {
			o.w.T.Fatalf("%s has %d bytes: %.200s", name, len(text), text)
		}
	}
}

func TestOversizedValueIsRefusedBeforeAnyCall(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, first *specimen) {
		patches := []string{named(oversized), named(parentStack + ":" + oversized)}
		for field, value := range first.sample.spec {
			// The CRDs allow only certain values in some fields.
			if _, isText := value.(string); isText && field != "role" {
				patches = append(patches, harness.JSON(fields{"spec": fields{"forProvider": fields{field: oversized}}}))
			}
		}
		for _, patch := range patches {
			o := first.w.add(first.sample, patch)
			events := o.logEvents()
			o.w.Cloud.ResetLog()
			o.settle()
			o.expectShortTexts(events)
			o.expectBlocked("InvalidSpec", "limit is 4096", "nothing was written.")
			if calls := o.w.Cloud.Requests(); len(calls) > 0 {
				t.Fatalf("%.80s led to %d calls", patch, len(calls))
			}
			o.destroy()
		}
	})
}

func TestLongValueWithinTheLimitIsShortened(t *testing.T) {
	forSamples(t, []sample{pluginSample}, func(_ *testing.T, o *specimen) {
		events := o.logEvents()
		o.edit(fields{"version": "1.0.0-" + oversized[:4000]})
		o.expectBlocked("NotFound", "Set spec.forProvider.version to a release")
		o.expectShortTexts(events)
	})
}

func TestOversizedReferenceIsShortenedAndReportedOnce(t *testing.T) {
	forSamples(t, []sample{policySample}, func(t *testing.T, o *specimen) {
		events := o.logEvents()
		o.edit(fields{"realm": []fields{{"type": "stack", "stackRef": fields{"name": strings.Repeat("a b ", 10_000)}}}})
		o.settle()
		o.expectShortTexts(events)
		before := o.DeepCopy()

		// A condition's time has whole seconds, and runs on the real clock.
		time.Sleep(1100 * time.Millisecond)
		o.settle()
		if !reflect.DeepEqual(before.Object["status"], o.Object["status"]) || len(events.messages) != 1 {
			t.Errorf("got %d events, and the version went from %s to %s", len(events.messages), before.GetResourceVersion(), o.GetResourceVersion())
		}
	})
}
