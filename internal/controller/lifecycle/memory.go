package lifecycle

import (
	"context"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// memory is all that is remembered of an object between reconciles, apart from
// its record. Losing it in a restart costs one more try of something.
//
// An object is never reconciled twice at once, so only the fields that event
// handlers touch are safe for concurrent use.
type memory struct {
	// cause is why the object is in the queue.
	cause schedule.Mark
	// awaited is set while a change to a Secret or a provider config could unblock the object.
	awaited atomic.Pointer[awaited]

	history decide.History
	backoff schedule.Backoff
	idle    *idleRead
	// resolvedSpec is a digest of the last spec that was stored with its references resolved.
	resolvedSpec       string
	resolvedGeneration int64
	// unstored is the object with its true status, where the API server lacks
	// some of that. The released CRDs prune our fields, which each poll would
	// otherwise send again.
	unstored client.Object
}

type awaited struct {
	object  client.ObjectKey
	sources []client.ObjectKey
}

func (a *awaited) includes(source client.Object) bool {
	return a != nil && slices.Contains(a.sources, client.ObjectKeyFromObject(source))
}

func (r *Reconciler) memoryFor(uid types.UID) *memory {
	known, ok := r.memories.Load(uid)
	if !ok {
		known, _ = r.memories.LoadOrStore(uid, &memory{})
	}
	return known.(*memory)
}

func (r *Reconciler) memoryOf(ctx context.Context, key client.ObjectKey) (*memory, error) {
	object := r.kind.Object.DeepCopyObject().(client.Object)
	// Only the UID is read, so the cache need not copy the object.
	if err := r.manager.GetClient().Get(ctx, key, object, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	return r.memoryFor(object.GetUID()), nil
}
