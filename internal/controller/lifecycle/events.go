package lifecycle

import (
	"maps"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
)

// quietRecorder drops a warning that the object's Synced condition already gives.
type quietRecorder struct{ event.Recorder }

func (r quietRecorder) Event(object runtime.Object, e event.Event) {
	if mg, ok := object.(resource.Conditioned); ok && e.Type == event.TypeWarning &&
		strings.HasSuffix(mg.GetCondition(xpv2.TypeSynced).Message, e.Message) {
		return
	}
	r.Recorder.Event(object, e)
}

func (r quietRecorder) WithAnnotations(keysAndValues ...string) event.Recorder {
	return quietRecorder{r.Recorder.WithAnnotations(keysAndValues...)}
}

// desiredStateChanged is Crossplane's predicate, blind to our own bookkeeping
// as well. Otherwise each failed create would wake the next at once.
func desiredStateChanged() predicate.Predicate {
	meaningful := func(object client.Object) map[string]string {
		annotations := maps.Clone(object.GetAnnotations())
		delete(annotations, meta.AnnotationKeyExternalCreatePending)
		delete(annotations, meta.AnnotationKeyExternalCreateFailed)
		delete(annotations, annotationClaim)
		return annotations
	}
	return predicate.Or[client.Object](
		predicate.GenerationChangedPredicate{},
		predicate.LabelChangedPredicate{},
		predicate.Funcs{UpdateFunc: func(e watch.UpdateEvent) bool {
			return !maps.Equal(meaningful(e.ObjectOld), meaningful(e.ObjectNew))
		}},
	)
}
