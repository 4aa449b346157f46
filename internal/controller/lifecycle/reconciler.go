package lifecycle

import (
	"context"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	"k8s.io/apimachinery/pkg/util/wait"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

const (
	// creationGrace can be short: a create is always preceded by a lookup of
	// its unique name, so a read that lags cannot cause a duplicate.
	creationGrace = 5 * time.Second
	firstRetry    = time.Second
	maxBusyRetry  = 10 * time.Second
	maxRetry      = time.Minute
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
	r.managed = managed.NewReconciler(managerWithClient{mgr, r.kube}, resource.ManagedKind(kind.GVK), append(o.ReconcilerOptions(kind),
		managed.WithExternalConnector(managed.ExternalConnectorFn(r.connect)),
		managed.WithRecorder(quietRecorder{recorder}),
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
	history *history
	// stored is the object as the reconcile found it.
	stored  resource.Managed
	blocked *blocked.Error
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
	p := &pass{history: r.histories.take(request.NamespacedName)}
	result, err := r.managed.Reconcile(context.WithValue(ctx, passKey{}, p), request)
	if err == nil && result.IsZero() {
		// The object is gone or paused.
		return result, nil
	}
	if p.blocked == nil {
		p.history.failures = 0
		p.history.forgetOldContest(r.options.Now())
	} else if err == nil {
		p.history.failures++
		result = reconcile.Result{RequeueAfter: r.retryAfter(p.blocked, p.history.failures)}
	}
	if result.RequeueAfter > 0 {
		result.RequeueAfter = p.soonest(result.RequeueAfter, r.options.Now())
	}
	r.histories.keep(request.NamespacedName, p.history)
	return result, err
}

// soonest brings the next reconcile forward to whatever cannot wait for it.
func (p *pass) soonest(next time.Duration, now time.Time) time.Duration {
	if !p.recheckAt.IsZero() {
		next = min(next, max(p.recheckAt.Sub(now), time.Millisecond))
	}
	if p.history.refusal != nil && p.history.refusal.until.After(now) {
		next = min(next, p.history.refusal.until.Sub(now))
	}
	if left := p.expiry.Sub(now); left > 0 {
		next = min(next, left)
		if p.blocked != nil && !p.blocked.Reason.Stalled() {
			// The nearer a token is to its end, the less a backoff may cost.
			next = min(next, max(left/2, firstRetry, p.blocked.RetryAfter))
		}
	}
	return next
}

func (r *Reconciler) retryAfter(failure *blocked.Error, failures int) time.Duration {
	if failure.Reason.Stalled() {
		// An edit wakes the object at once. Until then it costs what a poll does.
		return wait.Jitter(r.options.PollInterval, 0.05)
	}
	limit := maxRetry
	if failure.Reason == blocked.Busy {
		limit = maxBusyRetry
	}
	// Jitter keeps the objects of one stack from coming back together.
	return failure.RetryAfter + wait.Jitter(doubled(firstRetry, failures-1, limit), 0.5)
}

func doubled(start time.Duration, times int, limit time.Duration) time.Duration {
	for ; times > 0 && start < limit; times-- {
		start *= 2
	}
	return min(start, limit)
}
