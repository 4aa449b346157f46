package lifecycle

import (
	"context"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

const (
	// creationGrace can be short: a create is always preceded by a lookup of
	// its unique name, so a read that lags cannot cause a duplicate.
	creationGrace = 5 * time.Second
)

// A Reconciler runs Crossplane's managed reconciler, and decides when to run it again.
type Reconciler struct {
	options   Options
	kind      Kind
	behaviour resources.Resource
	kube      client.Client
	// live reads past the cache.
	live      client.Reader
	metrics   *metrics.MetricRecorder
	histories histories
	managed   reconcile.Reconciler
	// causes holds why an object is queued, unless that is routine.
	causes sync.Map
	// awaited holds the credential sources of each object that is blocked on them.
	awaited sync.Map
	// running holds each reconcile's pass, for the recorder, which gets no context.
	running sync.Map
}

// NewReconciler returns the reconciler of a kind.
func NewReconciler(mgr ctrl.Manager, o Options, kind Kind, recorder event.Recorder) *Reconciler {
	r := &Reconciler{
		options:   o,
		kind:      kind,
		behaviour: resources.For(kind.Resource),
		live:      mgr.GetAPIReader(),
		metrics:   metrics.NewMetricRecorder(kind.GVK, mgr, o.PollInterval),
	}
	r.kube = objectClient{mgr.GetClient(), r}
	// The managed reconciler logs at debug level only, yet encodes its fields on every reconcile.
	logger := logging.NewNopLogger()
	if o.Diffs != nil {
		logger = o.Logger.WithValues("controller", managed.ControllerName(kind.GVK.String()))
	}
	r.managed = managed.NewReconciler(managerWithClient{mgr, r.kube}, resource.ManagedKind(kind.GVK), append(o.ReconcilerOptions(kind),
		managed.WithExternalConnector(managed.ExternalConnectorFn(r.connect)),
		managed.WithLogger(logger),
		managed.WithReferenceResolver(managed.ReferenceResolverFn(r.resolveReferences)),
		managed.WithRecorder(quietRecorder{recorder, &r.running}),
		managed.WithFinalizer(tidyFinalizer{resource.NewAPIFinalizer(r.kube, managed.FinalizerName), r}),
		managed.WithCreationGracePeriod(creationGrace),
		// An interrupted create is found again by name: see claim.go.
		managed.WithDeterministicExternalName(true),
	)...)
	return r
}

// A pass is one reconcile. The managed reconciler passes on nothing but text,
// so what its parts find out is gathered here.
type pass struct {
	cause   cause
	history *history
	// calls counts the requests to Grafana Cloud.
	calls   int
	sources []client.ObjectKey
	// stored is the object as the reconcile found it.
	stored  resource.Managed
	blocked *blocked.Error
	// failed is true if the reconcile ended in Synced=False.
	failed bool
	// ready overrules the Ready condition.
	ready             *xpv2.Condition
	recheckAt, expiry time.Time
}

type passKey struct{}

func passFrom(ctx context.Context) *pass {
	p, _ := ctx.Value(passKey{}).(*pass)
	return p
}

// Reconcile reconciles one object.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	key := request.NamespacedName
	queued, _ := r.causes.LoadAndDelete(key)
	why, _ := queued.(cause)
	if r.options.Pacer != nil && r.options.Pacer.wait(ctx, why) != nil {
		// The provider is stopping.
		return reconcile.Result{}, nil
	}

	p := &pass{cause: why, history: r.histories.take(key)}
	r.running.Store(key, p)
	defer r.running.Delete(key)
	// A reconcile that has begun is finished before the lease is given up.
	// Cut short, it would leave the next leader a write of unknown outcome.
	ctx = context.WithValue(cloudapi.CountingCalls(context.WithoutCancel(ctx), &p.calls), passKey{}, p)
	result, err := r.managed.Reconcile(ctx, request)
	if p.blocked != nil && p.blocked.Reason == blocked.Credentials {
		r.awaited.Store(key, p.sources)
	} else {
		r.awaited.Delete(key)
	}
	if err == nil && result.IsZero() {
		// The object is gone or paused.
		return result, nil
	}
	defer r.histories.keep(key, p.history)
	if err != nil {
		return reconcile.Result{}, err
	}
	result, why = r.schedule(p, result)
	if result.Priority = why.priority(); why != routine {
		r.causes.LoadOrStore(key, why)
	}
	return result, nil
}
