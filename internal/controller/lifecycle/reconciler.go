package lifecycle

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// Options are shared by all controllers.
type Options struct {
	controller.Options
	Read read.Options
	// Audit gets a line for each write to Grafana.
	Audit logr.Logger
	// Scheduler and LimiterOf are needed only for a queue.
	Scheduler *queue.Scheduler
	LimiterOf func(context.Context, resource.Managed) *limits.Limiter
}

// The defaults of the provider's flags.
const (
	DefaultPollInterval    = 10 * time.Minute
	DefaultActivationDelay = 10 * time.Minute
	DefaultReconcileRate   = 100
)

const reconcileTimeout = 3 * time.Minute

// DefaultOptions are those of a provider at its default flags that has no cache, no log and no metrics.
func DefaultOptions(kube client.Client, provider *ujconfig.Provider, connect func(context.Context, resource.Managed) (clients.Connection, error)) Options {
	features := &feature.Flags{}
	features.Enable(feature.EnableBetaManagementPolicies)
	return Options{
		Options: controller.Options{Logger: logging.NewNopLogger(), PollInterval: DefaultPollInterval, Features: features},
		Read: read.Options{
			Kube: kube, Live: kube, Peers: mr.NewPeers(kube), Connect: connect, Provider: provider,
			Now: time.Now, PollInterval: DefaultPollInterval, ActivationDelay: DefaultActivationDelay,
		},
	}
}

// A Reconciler reconciles the objects of one kind.
type Reconciler struct {
	options  Options
	reader   *read.Reader
	recorder event.Recorder
	// queue is set when the controller starts.
	queue *queue.Queue
	// memories holds a *memory for each object, by UID.
	memories sync.Map
	keepers  sync.Map
}

// memory is all that is remembered of an object between reconciles, apart from
// its record. Losing it in a restart costs one more try of something.
//
// An object is never reconciled twice at once, so only the fields that event
// handlers touch are safe for concurrent use.
type memory struct {
	request reconcile.Request
	// awaited holds the Secrets and provider configs whose change could unblock the object.
	awaited atomic.Pointer[[]client.ObjectKey]
	// inputs holds the Secrets from which its spec takes values.
	inputs atomic.Pointer[[]mr.Input]

	history  decide.History
	backoff  report.Backoff
	idle     *idleRead
	unstored ujresource.Terraformed
	// deletedAt is when the object was first seen deleted.
	deletedAt time.Time
	// seenAlive is true if this process has met the object before its deletion.
	seenAlive bool
	// isNew is true from an object's very first reconcile until it is ready.
	isNew bool
	// upToDateAt is when a visit last ended well.
	upToDateAt time.Time
	// resolvedSpec is a digest of the last spec that was stored with its references resolved.
	resolvedSpec       string
	resolvedGeneration int64
}

// NewReconciler returns the reconciler of a kind.
func NewReconciler(o Options, kind mr.Kind, recorder event.Recorder) *Reconciler {
	return &Reconciler{options: o, reader: &read.Reader{Options: o.Read, Model: mr.ModelOf(kind, o.Read.Provider)}, recorder: recorder}
}

func (r *Reconciler) memoryOf(object client.Object) *memory {
	known, ok := r.memories.Load(object.GetUID())
	if !ok {
		known, _ = r.memories.LoadOrStore(object.GetUID(), &memory{request: requestFor(object), seenAlive: !meta.WasDeleted(object)})
	}
	return known.(*memory)
}

func requestFor(object client.Object) reconcile.Request {
	return reconcile.Request{NamespacedName: client.ObjectKeyFromObject(object)}
}

// cached returns the cache's own object, which must not be changed.
func (r *Reconciler) cached(ctx context.Context, request reconcile.Request) (ujresource.Terraformed, error) {
	object := mr.Clone(r.reader.Object)
	err := r.reader.Kube.Get(ctx, request.NamespacedName, object, client.UnsafeDisableDeepCopy)
	// The cache names the kind only on a deep copy. This much of the object is our own.
	object.GetObjectKind().SetGroupVersionKind(r.reader.GVK)
	return object, err
}

// begin starts a visit. It also returns the cache's own object, which must not be changed.
func (r *Reconciler) begin(ctx context.Context, request reconcile.Request, turn *queue.Turn) (*visit, ujresource.Terraformed, error) {
	object, err := r.cached(ctx, request)
	if err != nil {
		return nil, nil, err
	}
	x := &visit{Reconciler: r, turn: turn, memory: r.memoryOf(object)}
	x.kube = &persist.Client{Client: r.reader.Kube, Live: r.reader.Live, Kind: r.reader.Kind, Peers: r.reader.Peers, Keepers: &r.keepers, Finish: x.finishStatus}
	return x, object, nil
}

// runCrossplane gives the visit a managed reconciler of its own, so that every part that Crossplane calls back has the visit at hand.
func (x *visit) runCrossplane(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	x.outcome.History, x.kube.Unstored = x.memory.history, x.memory.unstored
	defer func() { x.memory.history, x.memory.unstored = x.outcome.History, x.kube.Unstored }()
	options := append(x.options.ReconcilerOptions(x.reader.Kind),
		managed.WithExternalConnector(x),
		managed.WithReferenceResolver(managed.ReferenceResolverFn(x.resolveReferences)),
		managed.WithRecorder(report.Recorder{Recorder: x.recorder, Keep: x.keepsEvent}),
		managed.WithFinalizer(resource.FinalizerFns{AddFinalizerFn: x.kube.Finalizer().AddFinalizer, RemoveFinalizerFn: x.removeFinalizer}),
		managed.WithMinPollInterval(mr.MinPollInterval),
		// Crossplane's own jitter is a fixed time, which can exceed an object's own poll interval.
		managed.WithPollIntervalHook(func(_ resource.Managed, interval time.Duration) time.Duration {
			return report.Jittered(interval, x.reader.Now())
		}),
		// The rules of ownership deal with lagging reads and interrupted creates.
		managed.WithCreationGracePeriod(0),
		managed.WithDeterministicExternalName(true),
	)
	return managed.NewReconciler(ManagerOf(x.kube), resource.ManagedKind(x.reader.GVK), options...).Reconcile(ctx, request)
}

// ManagerOf has all that the managed reconciler takes from a manager, which is the only way to give it a client.
func ManagerOf(kube client.Client) ctrl.Manager { return clientManager{kube: kube} }

type clientManager struct {
	ctrl.Manager
	kube client.Client
}

func (m clientManager) GetClient() client.Client   { return m.kube }
func (m clientManager) GetScheme() *runtime.Scheme { return m.kube.Scheme() }

// ReconcilerOptions returns the options that any Upjet controller has.
func (o Options) ReconcilerOptions(kind mr.Kind) []managed.ReconcilerOption {
	options := []managed.ReconcilerOption{
		managed.WithLogger(o.Logger.WithValues("controller", managed.ControllerName(kind.GVK.String()))),
		managed.WithTimeout(reconcileTimeout),
		managed.WithPollInterval(o.PollInterval),
		managed.WithPollJitterHook(o.PollInterval / 20),
		// The external name is never taken from metadata.name.
		managed.WithInitializers(),
		// The default puts a finalizer on each usage. The released provider
		// would never remove it, so a rollback would strand every provider config.
		managed.WithProviderConfigUsageCleaner(resource.NewNopProviderConfigUsageCleaner()),
	}
	if o.Features.Enabled(feature.EnableBetaManagementPolicies) {
		options = append(options, managed.WithManagementPolicies())
	}
	return options
}

// recall loads the record, once.
func (x *visit) recall(ctx context.Context, object ujresource.Terraformed) error {
	if x.recalled {
		return nil
	}
	x.outcome.Record, x.recalled = x.reader.Record(object), true
	// "kubectl replace" drops the finalizer. It goes back on before any call can fail.
	// An object whose resource is gone needs it too, to release its Secret.
	if record := x.outcome.Record; (record.ID != "" || record.Claim != nil) && !meta.WasDeleted(object) {
		return x.kube.Finalizer().AddFinalizer(ctx, object)
	}
	return nil
}

func (x *visit) subject(object ujresource.Terraformed) read.Subject {
	return read.Subject{Object: object, Record: x.outcome.Record, History: x.outcome.History, Connection: x.connection, Waited: x.turn.Waited}
}

func (x *visit) actor(object ujresource.Terraformed) act.Actor {
	return act.Actor{
		Model: x.reader.Model, Object: object, Connection: x.connection, Kube: x.kube,
		Recorder: report.Recorder{Recorder: x.recorder}, Audit: x.options.Audit, Now: x.reader.Now,
	}
}

func (x *visit) listAge(object ujresource.Terraformed) time.Duration {
	if x.forecast != nil {
		return forecastListAge
	}
	return x.memory.backoff.ListAge(mr.PollInterval(object, x.options.PollInterval))
}
