package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// minPollInterval is the least that the poll-interval annotation can ask for.
const minPollInterval = time.Second

// A Reconciler reconciles the objects of one kind.
type Reconciler struct {
	options Options
	manager ctrl.Manager
	kind    Kind
	// descriptor and schema are all that differs by kind.
	descriptor resources.Kind
	schema     *config.Resource
	recorder   event.Recorder
	metrics    *metrics.MetricRecorder
	// connectAs returns the credential of this object, or of another.
	connectAs func(context.Context, resource.Managed) (clients.Connection, error)
	// keepers holds the result of keeper for each kind.
	keepers sync.Map
	// managedOptions are those that all reconciles share.
	managedOptions []managed.ReconcilerOption
	// memories holds a *memory for each object, by UID.
	memories sync.Map
	// queue is set by the first event.
	queue atomic.Pointer[priorityQueue]
	// visits counts the reconciles that did not end in a wait for their turn.
	visits atomic.Int64
	// finished holds blank reconciliations.
	finished sync.Pool
}

// NewReconciler returns the reconciler of a kind.
func NewReconciler(mgr ctrl.Manager, o Options, kind Kind, recorder event.Recorder) *Reconciler {
	options := append(o.ReconcilerOptions(kind),
		managed.WithMinPollInterval(minPollInterval),
		// Crossplane's own jitter is a fixed time, which can exceed an object's own poll interval.
		managed.WithPollIntervalHook(func(_ resource.Managed, interval time.Duration) time.Duration { return schedule.Jittered(interval) }),
		// The rules of ownership deal with lagging reads and interrupted creates.
		managed.WithCreationGracePeriod(0),
		managed.WithDeterministicExternalName(true),
	)
	if o.Diffs == nil {
		// The managed reconciler logs at debug level only, yet encodes its fields on every reconcile.
		options = append(options, managed.WithLogger(logging.NewNopLogger()))
	}
	return &Reconciler{
		options: o, manager: mgr, kind: kind, recorder: shortRecorder{recorder}, managedOptions: options, connectAs: o.Clients.Connect,
		descriptor: resources.For(kind.Resource),
		schema:     o.Provider.Resources[kind.Resource],
		metrics:    metrics.NewMetricRecorder(kind.GVK, mgr, o.PollInterval),
	}
}

// begin returns a blank reconciliation. They are reused, because building
// their managed reconciler would be a large part of an idle poll's cost.
func (r *Reconciler) begin(memory *memory) *reconciliation {
	x, reused := r.finished.Get().(*reconciliation)
	if !reused {
		x = &reconciliation{Reconciler: r}
		x.crossplane = x.managedReconciler()
	}
	x.memory, x.cause = memory, memory.cause.Take()
	return x
}

func (r *Reconciler) end(x *reconciliation) {
	*x = reconciliation{Reconciler: r, crossplane: x.crossplane}
	r.finished.Put(x)
}

// managedReconciler belongs to one reconciliation, so that every part that
// Crossplane calls back has that at hand.
func (x *reconciliation) managedReconciler() *managed.Reconciler {
	own := []managed.ReconcilerOption{
		managed.WithExternalConnector(managed.ExternalConnectorFn(x.connect)),
		managed.WithReferenceResolver(managed.ReferenceResolverFn(x.resolveReferences)),
		managed.WithRecorder(quietRecorder{x.recorder, x}),
		managed.WithFinalizer(resource.FinalizerFns{AddFinalizerFn: x.finalizer().AddFinalizer, RemoveFinalizerFn: x.removeFinalizer}),
	}
	return managed.NewReconciler(managerWithClient{x.manager, x.kube()}, resource.ManagedKind(x.kind.GVK), append(own, x.managedOptions...)...)
}

func (x *reconciliation) connect(ctx context.Context, mg resource.Managed) (_ managed.ExternalClient, err error) {
	object := mg.(ujresource.Terraformed)
	if meta.WasDeleted(object) {
		if err := x.depart(ctx, object); err != nil || x.departure.released {
			return x, x.reportUnlessWaiting(err)
		}
	}
	if x.connection, err = x.connectAs(ctx, mg); err != nil {
		err = cmp.Or(x.publishUnread(ctx, object), err)
	}
	if failure, ok := errors.AsType[*blocked.Error](err); ok && meta.WasDeleted(mg) {
		// In a namespace that is being deleted, the credential can go first, and cannot be created there again.
		err = blocked.Errorf(failure.Reason, "%s To delete the resource, restore the credential, or point spec.providerConfigRef at one that works. "+
			"To leave the resource in Grafana Cloud, take Delete out of spec.managementPolicies.", failure.Message)
	}
	return x, x.report(err)
}

func (x *reconciliation) finalizer() *resource.APIFinalizer {
	return resource.NewAPIFinalizer(x.kube(), managed.FinalizerName)
}

// removeFinalizer first catches up on what an object without the Delete policy
// has missed, since Crossplane releases that one without connecting or observing.
func (x *reconciliation) removeFinalizer(ctx context.Context, o resource.Object) error {
	object := o.(ujresource.Terraformed)
	if x.departure == nil {
		if err := x.depart(ctx, object); err != nil {
			return x.reportUnlessWaiting(err)
		}
		if err := x.finishClaim(ctx, object); err != nil {
			return err
		}
	}
	if x.departure.released {
		return nil
	}
	if err := x.releaseSecret(ctx, object, nil); err != nil {
		return err
	}
	if x.decision.Notice != "" {
		x.recorder.Event(object, event.Warning(reasonLeftAsFound, errors.New(x.decision.Notice)))
	}
	return x.finalizer().RemoveFinalizer(ctx, o)
}

// finishClaim deals with a create that was cut short. It may have made a token that nobody has, or a resource that has an heir.
func (x *reconciliation) finishClaim(ctx context.Context, object ujresource.Terraformed) error {
	if x.departure.released || !hasClaim(object) {
		return nil
	}
	_, err := x.connect(ctx, object)
	if err == nil {
		_, err = x.Observe(ctx, object)
	}
	// Only an outage, the budget or an heir is waited out: a lost credential must not hold the object for ever.
	if x.outcome.delayed || errors.Is(err, errAwaitsHeir) || x.departure.released ||
		blocked.Is(err, blocked.Unavailable, blocked.Intercepted, blocked.Throttled, blocked.DeletionHeld) {
		return err
	}
	if x.decision.Action == decide.Wait {
		return x.report(blocked.Errorf(blocked.Busy, "a create went unanswered, and reads may not show its outcome yet. The provider tries again."))
	}
	return nil
}

// pollInterval obeys the object's annotation, as Crossplane does.
func (r *Reconciler) pollInterval(object resource.Object) time.Duration {
	if own, ok := meta.GetPollInterval(object); ok {
		return max(own, minPollInterval)
	}
	return r.options.PollInterval
}
