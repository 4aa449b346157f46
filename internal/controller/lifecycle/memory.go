package lifecycle

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// memory is all that is remembered of an object between reconciles, apart from
// its record. Losing it in a restart costs one more try of something.
//
// An object is never reconciled twice at once, so only the fields that event
// handlers touch are safe for concurrent use.
type memory struct {
	key client.ObjectKey
	// cause is why the object is in the queue.
	cause schedule.Mark
	// awaited is set while a change to a Secret or a provider config could unblock the object.
	awaited atomic.Pointer[awaited]

	// These are the object's places in line, and how long it has been waiting.
	startTicket, budgetTicket schedule.Ticket
	wait                      schedule.Wait
	// started is true while a poll that has passed --max-reconcile-rate waits for something else.
	started bool
	// confirming is true while a direct read waits that is to confirm what a shared list has shown.
	confirming bool

	history decide.History
	backoff schedule.Backoff
	idle    *idleRead
	// deletedAt is when the object was first seen deleted.
	deletedAt time.Time
	// seenAlive is true if this process has met the object before its deletion.
	seenAlive   bool
	refusedEdit refusedEdit
	// resolvedSpec is a digest of the last spec that was stored with its references resolved.
	resolvedSpec       string
	resolvedGeneration int64
	// unstored is the object with its true status, where the API server lacks
	// some of that. The released CRDs prune our fields, which each poll would
	// otherwise send again.
	unstored client.Object
}

type awaited struct {
	sources []client.ObjectKey
}

func (a *awaited) includes(source client.Object) bool {
	return a != nil && slices.Contains(a.sources, client.ObjectKeyFromObject(source))
}

func (r *Reconciler) memoryFor(object client.Object) *memory {
	known, ok := r.memories.Load(object.GetUID())
	if !ok {
		known, _ = r.memories.LoadOrStore(object.GetUID(), &memory{key: client.ObjectKeyFromObject(object), seenAlive: object.GetDeletionTimestamp() == nil})
	}
	return known.(*memory)
}

func (r *Reconciler) forget(uid types.UID) {
	if known, ok := r.memories.LoadAndDelete(uid); ok {
		known.(*memory).leaveLines()
	}
}

func (m *memory) leaveLines() {
	m.startTicket.Leave()
	m.budgetTicket.Leave()
}

func (r *Reconciler) memoryOf(ctx context.Context, key client.ObjectKey) (*memory, error) {
	object := r.kind.Object.DeepCopyObject().(client.Object)
	// Only the UID is read, so the cache need not copy the object.
	if err := r.manager.GetClient().Get(ctx, key, object, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	return r.memoryFor(object), nil
}
