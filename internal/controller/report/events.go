package report

import (
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

// A Recorder bounds the length of each event, and drops those that Keep refuses. A nil Keep refuses none.
type Recorder struct {
	event.Recorder
	Keep func(runtime.Object, event.Event) bool
}

// Event implements event.Recorder.
func (r Recorder) Event(object runtime.Object, e event.Event) {
	if r.Keep == nil || r.Keep(object, e) {
		e.Message = blocked.Shorten(e.Message)
		r.Recorder.Event(object, e)
	}
}

// WithAnnotations implements event.Recorder.
func (r Recorder) WithAnnotations(keysAndValues ...string) event.Recorder {
	return Recorder{r.Recorder.WithAnnotations(keysAndValues...), r.Keep}
}

// IsNews is false for an event of Crossplane's that repeats what the object said before the reconcile, or that misnames the action.
func IsNews(e event.Event, before resource.Managed, action decide.Action, failure *blocked.Error) bool {
	switch {
	case e.Type == event.TypeNormal:
		// Crossplane would announce a deletion again, or call the removal of a token a create.
		return !slices.Contains([]decide.Action{decide.Wait, decide.Revoke, decide.Discard, decide.Retire, decide.Tidy}, action)
	case failure == nil:
		return !blocked.EndsWith(before.GetCondition(xpv2.TypeSynced).Message, e.Message)
	}
	said := before.GetCondition(blocked.ConditionType)
	_, warning, _ := strings.Cut(failure.Message, overdue)
	return said.Reason != xpv2.ConditionReason(failure.Reason) || said.ObservedGeneration != before.GetGeneration() || !strings.HasSuffix(said.Message, warning)
}
