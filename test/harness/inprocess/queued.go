package inprocess

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

var patchedProvider = sync.OnceValues(func() (*ujconfig.Provider, error) {
	return config.NewProvider(resources.Provider(), patch.All())
})

// Queued is one run of the provider with the shipped scheduler, at the default flags. It must live in a synctest
// bubble. The test is its only worker: it takes each turn from Next, so that a history can be replayed.
type Queued struct {
	options     lifecycle.Options
	controllers []*controller
	// upAt is when the workers start.
	upAt time.Time
	// handedOut holds the objects that the queues have let start. Its room is that of the scheduler.
	handedOut chan Work
	inHand    []Work
}

// A controller is that of one kind.
type controller struct {
	*lifecycle.Reconciler
	kind  schema.GroupKind
	queue *queue.Queue
}

// NewQueued starts a provider whose workers begin after a delay. It knows only the objects that Listed and Watch tell it of.
func NewQueued(kube client.Client, cloud http.RoundTripper, delay time.Duration) (*Queued, error) {
	provider, err := patchedProvider()
	if err != nil {
		return nil, err
	}
	pool, err := clients.NewPool(kube, clients.Options{Transport: cloud, RequestsPerSecond: limits.DefaultPace})
	if err != nil {
		return nil, err
	}
	options := lifecycle.DefaultOptions(kube, provider, pool.Connect)
	options.Scheduler, options.LimiterOf = queue.NewScheduler(lifecycle.DefaultReconcileRate), pool.LimiterOf
	return &Queued{options: options, upAt: time.Now().Add(delay), handedOut: make(chan Work, queue.Workers)}, nil
}

// Listed tells of an object that was there before the start.
func (p *Queued) Listed(o resource.Managed) { p.controllerOf(o).Added(o, true) }

// Poll has an object polled now.
func (p *Queued) Poll(o client.Object) {
	p.controllerOf(o).queue.Add(reconcile.Request{NamespacedName: client.ObjectKeyFromObject(o)})
}

// controllerOf starts a kind's controller when its first object comes.
func (p *Queued) controllerOf(o client.Object) *controller {
	kind := groupKindOf(o)
	if i := slices.IndexFunc(p.controllers, func(c *controller) bool { return c.kind == kind }); i >= 0 {
		return p.controllers[i]
	}
	c := &controller{Reconciler: lifecycle.NewReconciler(p.options, Kinds()[kind], event.NewNopRecorder()), kind: kind}
	c.queue, p.controllers = c.NewQueue("", ratelimiter.NewController()), append(p.controllers, c)
	// The worker waits a moment, so that it does not run beside whatever is creating the object.
	time.AfterFunc(max(time.Until(p.upAt), time.Millisecond)+time.Duration(len(p.controllers)), func() {
		for request, stopped := c.queue.Get(); !stopped; request, stopped = c.queue.Get() {
			p.handedOut <- Work{c, request}
		}
	})
	return c
}

// Stop ends the queues.
func (p *Queued) Stop() {
	for _, c := range p.controllers {
		c.queue.ShutDown()
	}
}

// Watch follows the API server, as the controllers' informers would. Either object may be nil.
func (p *Queued) Watch(before, after client.Object) {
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
		} else if before != nil && after != nil {
			for _, c := range p.controllers {
				c.BlocksChanged(context.Background(), before, after)
			}
		}
	}
}

// Next returns what to reconcile next, or false if the time ends first. Of
// several objects it takes the first by name, so that a seed can be replayed.
func (p *Queued) Next(end time.Time) (Work, bool) {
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
		return Work{}, false
	}
	slices.SortFunc(p.inHand, func(a, b Work) int {
		return cmp.Or(cmp.Compare(a.request.String(), b.request.String()), cmp.Compare(a.kind.String(), b.kind.String()))
	})
	first := p.inHand[0]
	p.inHand = p.inHand[1:]
	return first, true
}

// Work is the turn of one object.
type Work struct {
	*controller
	request reconcile.Request
}

// IsFor is true if it is the turn of that object.
func (w Work) IsFor(o client.Object) bool {
	return w.kind == groupKindOf(o) && w.request.NamespacedName == client.ObjectKeyFromObject(o)
}

// Do is a worker of controller-runtime, for one object.
func (w Work) Do() {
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
