package lifecycle

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// shortenConditions is the last bound on messages, since Crossplane's and Upjet's
// errors echo values whole. The record is data, and must stay as it is.
func shortenConditions(mg resource.Managed, stored resource.Conditioned) {
	conditions := *conditionsOf(mg)
	for i, c := range conditions {
		short := c.WithMessage(blocked.Shorten(c.Message))
		if c.Type == ownership.ConditionType || short.Message == c.Message {
			continue
		}
		if before := stored.GetCondition(c.Type); before.Equal(short) {
			// The whole message looked like a change, and would cost a write on every try.
			short.LastTransitionTime = before.LastTransitionTime
		}
		conditions[i] = short
	}
}

// shortRecorder puts the same bound on events.
type shortRecorder struct{ event.Recorder }

func (r shortRecorder) Event(object runtime.Object, e event.Event) {
	e.Message = blocked.Shorten(e.Message)
	r.Recorder.Event(object, e)
}

func (r shortRecorder) WithAnnotations(keysAndValues ...string) event.Recorder {
	return shortRecorder{r.Recorder.WithAnnotations(keysAndValues...)}
}
