package lifecycle

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

const reasonLeftAsFound event.Reason = "LeftAsFound"

func inheritedEvent(predecessor string) event.Event {
	return event.Normal("Inherited", predecessor+" was deleted, and has handed its resource over to this object. Nothing was written to Grafana Cloud.")
}

// quietRecorder drops an event that says nothing new.
type quietRecorder struct {
	event.Recorder
	x *reconciliation
}

func (r quietRecorder) Event(object runtime.Object, e event.Event) {
	if r.x.outcome.unseenFor > 0 {
		return
	}
	if e.Type == event.TypeNormal && r.x.decision.Action == decide.Wait {
		// Crossplane would announce the deletion again.
		return
	}
	if mg, ok := object.(resource.Managed); !ok || e.Type != event.TypeWarning || !r.repeats(mg, e.Message) {
		r.Recorder.Event(object, e)
	}
}

func (r quietRecorder) repeats(mg resource.Managed, message string) bool {
	if failure := r.x.outcome.blocked; failure != nil {
		before := r.x.stored.GetCondition(blocked.ConditionType)
		hasWarned := failure.Reason.Stalled() || strings.HasSuffix(before.Message, r.x.overdueWarning())
		return before.Reason == xpv2.ConditionReason(failure.Reason) && before.ObservedGeneration == mg.GetGeneration() && hasWarned
	}
	return blocked.EndsWith(mg.GetCondition(xpv2.TypeSynced).Message, message)
}

func (r quietRecorder) WithAnnotations(keysAndValues ...string) event.Recorder {
	return quietRecorder{r.Recorder.WithAnnotations(keysAndValues...), r.x}
}

// desiredStateChanged is Crossplane's predicate, blind to our own bookkeeping
// as well. Otherwise each failed create would wake the next at once.
func desiredStateChanged() predicate.Predicate {
	meaningful := func(object client.Object) map[string]string {
		annotations := maps.Clone(object.GetAnnotations())
		delete(annotations, meta.AnnotationKeyExternalCreatePending)
		delete(annotations, meta.AnnotationKeyExternalCreateFailed)
		delete(annotations, annotationClaim)
		delete(annotations, manifest.AnnotationCopied)
		return annotations
	}
	return predicate.Or[client.Object](
		predicate.GenerationChangedPredicate{},
		predicate.LabelChangedPredicate{},
		predicate.Funcs{UpdateFunc: func(e watch.UpdateEvent) bool {
			// No generation shows that a manifest has come to state a copied value, or that a finalizer has gone.
			return !maps.Equal(meaningful(e.ObjectOld), meaningful(e.ObjectNew)) ||
				!reflect.DeepEqual(e.ObjectOld.GetManagedFields(), e.ObjectNew.GetManagedFields()) ||
				meta.WasDeleted(e.ObjectNew) && !slices.Equal(meta.NonGCFinalizers(e.ObjectOld), meta.NonGCFinalizers(e.ObjectNew))
		}},
	)
}
