// Package detach lets a reconcile go on without its worker.
//
// A controller has a fixed number of workers for all credentials. If they slept
// until a slow credential's next call was due, the objects of the others would
// wait too. A reconcile that may have to sleep therefore calls FromWorker first.
package detach

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A Runner lets the reconciles of one controller call FromWorker. The controller
// needs it both as its reconciler and as the source of its queue.
type Runner struct {
	reconciler reconcile.Reconciler
	queue      *queue
	// failures and panics are the controller's own counts.
	failures, panics prometheus.Counter
}

// NewRunner returns the runner of the named controller.
func NewRunner(controller string, reconciler reconcile.Reconciler) (*Runner, error) {
	failures, failuresErr := counterOf(controller, "controller_runtime_reconcile_errors_total", "Total number of reconciliation errors per controller")
	panics, panicsErr := counterOf(controller, "controller_runtime_reconcile_panics_total", "Total number of reconciliation panics per controller")
	return &Runner{reconciler: reconciler, failures: failures, panics: panics}, errors.Join(failuresErr, panicsErr)
}

// counterOf returns one of controller-runtime's counters. They are not exported, but registering a twin returns the original.
func counterOf(controller, name, help string) (prometheus.Counter, error) {
	twin := prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{"controller"})
	registered, ok := errors.AsType[prometheus.AlreadyRegisteredError](metrics.Registry.Register(twin))
	if !ok {
		return nil, fmt.Errorf("controller-runtime has no counter %s with the help %q", name, help)
	}
	return registered.ExistingCollector.(*prometheus.CounterVec).WithLabelValues(controller), nil
}

// NewQueue is the controller's option of that name.
func (r *Runner) NewQueue(name string, backoff workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
	r.queue = newQueue(priorityqueue.New(name, func(o *priorityqueue.Opts[reconcile.Request]) { o.RateLimiter = backoff }))
	return r.queue
}

type freeWorkerKey struct{}

// FromWorker lets the worker of the context's reconcile take the next object.
// Nothing then limits how many reconciles run at once, so the caller must.
// It does nothing the second time, or outside a Runner.
func FromWorker(ctx context.Context) {
	if freeWorker, ok := ctx.Value(freeWorkerKey{}).(func()); ok {
		freeWorker()
	}
}

type outcome struct {
	result reconcile.Result
	err    error
	// panicked is true if err describes a panic.
	panicked bool
}

// Reconcile gives the reconcile a goroutine of its own, and returns when that ends or frees the worker.
func (r *Runner) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	freed, finished := make(chan struct{}), make(chan outcome, 1)
	go r.run(context.WithValue(ctx, freeWorkerKey{}, sync.OnceFunc(func() { close(freed) })), request, finished)
	select {
	case o := <-finished:
		if o.panicked {
			// The controller counts panics, and decides whether to survive them.
			panic(o.err)
		}
		return o.result, o.err
	case <-freed:
		r.queue.hold(request, func() { r.requeue(ctx, request, <-finished) })
		return reconcile.Result{}, nil
	}
}

func (r *Runner) run(ctx context.Context, request reconcile.Request, finished chan<- outcome) {
	var o outcome
	defer func() {
		if cause := recover(); cause != nil {
			o = outcome{err: fmt.Errorf("%v\n%s", cause, debug.Stack()), panicked: true}
		}
		finished <- o
	}()
	o.result, o.err = r.reconciler.Reconcile(ctx, request)
}

// requeue does with the outcome of a detached reconcile what its worker would have done.
func (r *Runner) requeue(ctx context.Context, request reconcile.Request, o outcome) {
	q := r.queue.PriorityQueue
	afterBackoff := priorityqueue.AddOpts{RateLimited: true, Priority: o.result.Priority}
	switch {
	case o.err != nil:
		ctrl.LoggerFrom(ctx).Error(o.err, "Reconciler error")
		if r.failures.Inc(); o.panicked {
			r.panics.Inc()
		}
		q.AddWithOpts(afterBackoff, request)
	case o.result.RequeueAfter > 0:
		q.Forget(request)
		q.AddWithOpts(priorityqueue.AddOpts{After: o.result.RequeueAfter, Priority: o.result.Priority}, request)
	case o.result.Requeue:
		q.AddWithOpts(afterBackoff, request)
	default:
		q.Forget(request)
	}
}
