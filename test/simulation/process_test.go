package simulation

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	xpevent "github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

const pollInterval = lifecycle.DefaultPollInterval

// These are slow to build and never change, so all histories share them.
var (
	scheme = sync.OnceValue(func() *runtime.Scheme {
		s := runtime.NewScheme()
		check(errors.Join(corev1.AddToScheme(s), clusterapis.AddToScheme(s), namespacedapis.AddToScheme(s)))
		return s
	})
	provider = sync.OnceValue(func() *ujconfig.Provider {
		return must(config.NewProvider(resources.Provider(), patch.All()))
	})
	controllers = sync.OnceValue(func() map[schema.GroupKind]mr.Kind {
		all := map[schema.GroupKind]mr.Kind{}
		for _, kind := range slices.Concat(cluster.Kinds(), namespaced.Kinds()) {
			all[kind.GVK.GroupKind()] = kind
		}
		return all
	})
)

var errKilled = errors.New("the process was killed")

// A process is one run of the provider, with its own scheduler, at the default flags. It is the provider's
// client of the API server and its transport to the cloud, so it sees every write. Once it is
// killed no write gets through, which to the world is the same as its end.
type process struct {
	*apiServer
	world       *world
	options     lifecycle.Options
	controllers []*controller
	// upAt is when the workers start.
	upAt   time.Time
	killed bool
	// handedOut holds the objects that the queues have let start. Its room is that of the scheduler.
	handedOut chan work
	inHand    []work
}

// A controller is that of one kind.
type controller struct {
	*lifecycle.Reconciler
	kind  schema.GroupKind
	queue *queue.Queue
}

type work struct {
	*controller
	request reconcile.Request
}

func startProcess(w *world, delay time.Duration) *process {
	p := &process{apiServer: w.api, world: w, upAt: time.Now().Add(delay), handedOut: make(chan work, queue.Workers)}
	pool := must(clients.NewPool(p, clients.Options{Transport: p, RequestsPerSecond: limits.DefaultPace}))
	p.options = lifecycle.DefaultOptions(p, provider(), pool.Connect)
	p.options.Scheduler, p.options.LimiterOf = queue.NewScheduler(lifecycle.DefaultReconcileRate), pool.LimiterOf
	for _, o := range w.living() {
		p.controllerOf(o.stored).Added(o.stored, true)
	}
	return p
}

// controllerOf starts a kind's controller when its first object comes.
func (p *process) controllerOf(o client.Object) *controller {
	kind := o.GetObjectKind().GroupVersionKind().GroupKind()
	if i := slices.IndexFunc(p.controllers, func(c *controller) bool { return c.kind == kind }); i >= 0 {
		return p.controllers[i]
	}
	c := &controller{Reconciler: lifecycle.NewReconciler(p.options, controllers()[kind], xpevent.NewNopRecorder()), kind: kind}
	c.queue, p.controllers = c.NewQueue("", ratelimiter.NewController()), append(p.controllers, c)
	// The worker waits a moment, so that it does not run beside whatever is creating the object.
	time.AfterFunc(max(time.Until(p.upAt), time.Millisecond)+time.Duration(len(p.controllers)), func() {
		for request, stopped := c.queue.Get(); !stopped; request, stopped = c.queue.Get() {
			p.handedOut <- work{c, request}
		}
	})
	return c
}

func (p *process) stop() {
	for _, c := range p.controllers {
		c.queue.ShutDown()
	}
}

// watch follows the API server, as the controllers' informers would.
func (p *process) watch(before, after client.Object) {
	old, wasManaged := before.(ujresource.Terraformed)
	switch changed, isManaged := after.(ujresource.Terraformed); {
	case wasManaged && isManaged:
		p.controllerOf(changed).Updated(old, changed)
	case isManaged:
		p.controllerOf(changed).Added(changed, false)
	case wasManaged:
		p.controllerOf(old).Removed(context.Background(), old)
	default:
		if _, isSecret := cmp.Or(before, after).(*corev1.Secret); isSecret {
			for _, c := range p.controllers {
				c.SourceChanged(before, after)
			}
		}
	}
}

// next returns what to reconcile next, or false if the time ends first. Of
// several objects it takes the first by name, so that a seed can be replayed.
func (p *process) next(end time.Time) (work, bool) {
	if len(p.inHand) == 0 {
		select {
		case first := <-p.handedOut:
			p.inHand = append(p.inHand, first)
		case <-time.After(time.Until(end)):
		}
	}
	for synctest.Wait(); len(p.handedOut) > 0; {
		p.inHand = append(p.inHand, <-p.handedOut)
	}
	if len(p.inHand) == 0 || !time.Now().Before(end) {
		return work{}, false
	}
	slices.SortFunc(p.inHand, func(a, b work) int {
		return cmp.Or(cmp.Compare(a.request.String(), b.request.String()), cmp.Compare(a.kind.String(), b.kind.String()))
	})
	first := p.inHand[0]
	p.inHand = p.inHand[1:]
	return first, true
}

// do is a worker of controller-runtime, for one object.
func (w work) do() {
	defer w.queue.Done(w.request)
	switch result, err := w.Reconcile(context.Background(), w.request); {
	case err != nil, result.RequeueAfter == 0 && !result.IsZero():
		w.queue.AddRateLimited(w.request)
	case result.RequeueAfter > 0:
		w.queue.Forget(w.request)
		w.queue.AddAfter(w.request, result.RequeueAfter)
	default:
		w.queue.Forget(w.request)
	}
}

// write makes a write, unless a kill comes first. A kill can also come between
// the write and its reply.
func (p *process) write(do func() error) error {
	if p.killed || p.meetsKill() {
		return errKilled
	}
	err := do()
	if p.meetsKill() {
		return errKilled
	}
	return err
}

func (p *process) meetsKill() bool {
	trouble := &p.world.trouble
	if trouble.stepsToKill > 0 {
		trouble.stepsToKill--
		p.killed = trouble.stepsToKill == 0
	}
	return p.killed
}

func (p *process) Create(ctx context.Context, o client.Object, options ...client.CreateOption) error {
	return p.write(func() error { return p.apiServer.Create(ctx, o, options...) })
}

func (p *process) Update(ctx context.Context, o client.Object, options ...client.UpdateOption) error {
	return p.write(func() error { return p.apiServer.Update(ctx, o, options...) })
}

func (p *process) Patch(ctx context.Context, o client.Object, patch client.Patch, options ...client.PatchOption) error {
	return p.write(func() error { return p.apiServer.Patch(ctx, o, patch, options...) })
}

func (p *process) Delete(ctx context.Context, o client.Object, options ...client.DeleteOption) error {
	return p.write(func() error { return p.apiServer.Delete(ctx, o, options...) })
}

func (p *process) Status() client.SubResourceWriter { return statusWriter{process: p} }

type statusWriter struct {
	client.SubResourceWriter
	process *process
}

func (w statusWriter) Update(ctx context.Context, o client.Object, _ ...client.SubResourceUpdateOption) error {
	return w.process.write(func() error { return w.process.apiServer.Status().Update(ctx, o) })
}
