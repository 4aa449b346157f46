package detach

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// A rig is a real controller with one worker, and a backoff that starts at a second.
type rig struct {
	t     *testing.T
	start time.Time
	queue workqueue.TypedRateLimitingInterface[reconcile.Request]
	// stop returns when the controller has.
	stop func()

	mu sync.Mutex
	// started has an object's name and a time for each reconcile.
	started []string
}

func newRig(t *testing.T, reconciler reconcile.Func) *rig {
	t.Helper()
	r := &rig{t: t, start: time.Now()}
	runner, err := NewRunner(t.Name(), reconcile.Func(func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		r.mu.Lock()
		r.started = append(r.started, fmt.Sprint(request.Name, "@", time.Since(r.start)))
		r.mu.Unlock()
		return reconciler(ctx, request)
	}))
	must(t, err)
	c, err := controller.NewUnmanaged(t.Name(), controller.Options{
		Reconciler: runner, NewQueue: runner.NewQueue, SkipNameValidation: new(true),
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](time.Second, time.Hour),
	})
	must(t, err)
	must(t, c.Watch(source.Func(func(_ context.Context, q workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		r.queue = q
		return nil
	})))
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- c.Start(ctx) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-stopped)
	})
	t.Cleanup(r.stop)
	synctest.Wait()
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *rig) add(names ...string) {
	for _, name := range names {
		var request reconcile.Request
		request.Name = name
		r.queue.Add(request)
		synctest.Wait()
	}
}

func (r *rig) expectWithin(d time.Duration, want ...string) {
	r.t.Helper()
	time.Sleep(d)
	r.stop()
	if !slices.Equal(r.started, want) {
		r.t.Errorf("got the reconciles %v, want %v", r.started, want)
	}
}

// count reads one of controller-runtime's counters for the rig's controller.
func (r *rig) count(what string) (total float64) {
	families, err := metrics.Registry.Gather()
	must(r.t, err)
	for _, family := range families {
		for _, series := range family.GetMetric() {
			if family.GetName() == "controller_runtime_reconcile_"+what+"_total" && series.GetLabel()[0].GetValue() == r.t.Name() {
				total += series.GetCounter().GetValue()
			}
		}
	}
	return total
}

func sleepDetached(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	FromWorker(ctx)
	FromWorker(ctx)
	time.Sleep(time.Second)
	return reconcile.Result{}, nil
}

func TestOnlyADetachedReconcileFreesItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
			if request.Name != "detached" {
				ctx = context.Background()
			}
			return sleepDetached(ctx, request)
		})
		r.add("detached", "attached", "last")
		r.expectWithin(time.Minute, "detached@0s", "attached@0s", "last@1s")
	})
}

func TestEventsWaitForTheEndOfADetachedReconcile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, sleepDetached)
		r.add("a", "a", "a")
		r.expectWithin(time.Minute, "a@0s", "a@1s")
	})
}

func TestControllerStopsOnlyAfterItsDetachedReconciles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, sleepDetached)
		r.add("a")
		if r.stop(); time.Since(r.start) != time.Second {
			t.Errorf("the controller stopped after %s, and the reconcile takes a second", time.Since(r.start))
		}
		time.Sleep(time.Minute)
	})
}

// The same outcomes are played with and without detaching, so the controller itself is the reference.
func TestOutcomeIsHandledAsByAWorker(t *testing.T) {
	const takes = 100 * time.Millisecond
	var (
		fails   = func() (reconcile.Result, error) { return reconcile.Result{}, errors.New("failed") }
		panics  = func() (reconcile.Result, error) { panic("failed") }
		retries = func() (reconcile.Result, error) { return reconcile.Result{Requeue: true}, nil }
		polls   = func() (reconcile.Result, error) { return reconcile.Result{RequeueAfter: 10 * time.Second}, nil }
		ends    = func() (reconcile.Result, error) { return reconcile.Result{}, nil }
	)
	for name, detaches := range map[string]bool{"Attached": false, "Detached": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				outcomes := []func() (reconcile.Result, error){fails, retries, panics, polls, fails, ends, fails, ends}
				r := newRig(t, func(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
					if detaches {
						FromWorker(ctx)
					}
					time.Sleep(takes)
					next := outcomes[0]
					outcomes = outcomes[1:]
					return next()
				})
				errorsBefore, panicsBefore := r.count("errors"), r.count("panics")
				r.add("a")
				time.Sleep(time.Minute)
				r.add("a")
				// The backoff doubles, and starts again after a poll or a success.
				r.expectWithin(time.Minute, "a@0s", "a@1.1s", "a@3.2s", "a@7.3s", "a@17.4s", "a@18.5s", "a@1m0s", "a@1m1.1s")
				if failed, panicked := r.count("errors")-errorsBefore, r.count("panics")-panicsBefore; failed != 4 || panicked != 1 {
					t.Errorf("%v errors and %v panics were counted, want 4 and 1", failed, panicked)
				}
			})
		})
	}
}
