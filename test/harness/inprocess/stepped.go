package inprocess

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/stock"
)

// A Build says which parts of the provider run.
type Build struct {
	// Patched adds the patches to the Terraform resources.
	Patched bool
	// Guarded runs the provider's own reconciler in place of Upjet's.
	Guarded bool
}

// The builds that tests compare.
var (
	Shipped     = Build{Patched: true, Guarded: true}
	PatchesOnly = Build{Patched: true}
	Unpatched   = Build{}
)

// Stepped is a world whose provider reconciles an object whenever the test asks, on the simulator's clock.
type Stepped struct {
	*harness.World

	// Build and Kube, which is the provider's client, can be changed before a Restart.
	Build Build
	Kube  client.Client
	// Options can be changed right after one.
	Options lifecycle.Options

	direct      client.Client
	reconcilers map[schema.GroupKind]reconcile.Reconciler
	stored      map[client.ObjectKey]mr.Kind
}

// NewStepped starts a provider in a world. The client is from NewClient.
func NewStepped(w *harness.World, kube client.Client, b Build) *Stepped {
	s := &Stepped{World: w, Build: b, Kube: kube, direct: kube, stored: map[client.ObjectKey]mr.Kind{}}
	s.Restart()
	return s
}

// Restart throws away all that the provider holds in memory.
func (s *Stepped) Restart() {
	var patches []patch.Patch
	if s.Build.Patched {
		patches = patch.All()
	}
	provider, err := config.NewProvider(resources.Provider(), patches)
	s.Must(err)
	pool, err := clients.NewPool(s.direct, clients.Options{Now: s.Cloud.Now})
	s.Must(err)
	s.reconcilers = map[schema.GroupKind]reconcile.Reconciler{}
	s.Options = lifecycle.DefaultOptions(s.direct, provider, pool.Connect)
	// Most tests want a successor at once.
	s.Options.Read.Now, s.Options.Read.ActivationDelay = s.Cloud.Now, 0
	for _, kind := range Kinds() {
		if kind.GVK.GroupVersion().String() == s.Scope.APIVersionOf(kind.GVK.Kind) {
			s.Options.Read.Peers.Add(kind, nil)
		}
	}
}

// Create stores an object, which the others of the world then see.
func (s *Stepped) Create(o *harness.Object) {
	s.T.Helper()
	s.Must(s.Cluster.Client.Create(s.T.Context(), o))
	s.stored[client.ObjectKeyFromObject(o)] = Kinds()[groupKindOf(o)]
}

// Step runs one reconcile. It does not refresh the object.
func (s *Stepped) Step(o *harness.Object) (reconcile.Result, error) {
	self, kind := client.ObjectKeyFromObject(o), groupKindOf(o)
	if s.stored[self] = Kinds()[kind]; s.reconcilers[kind] == nil {
		s.RecordEvents(o, event.NewNopRecorder())
	}
	var peers iter.Seq2[client.ObjectKey, mr.Kind] = func(yield func(client.ObjectKey, mr.Kind) bool) {
		for name, kind := range s.stored {
			if name != self && !yield(name, kind) {
				return
			}
		}
	}
	return s.reconcilers[kind].Reconcile(context.WithValue(s.T.Context(), peersKey{}, peers), reconcile.Request{NamespacedName: self})
}

// RecordEvents gives the object's kind a new reconciler.
func (s *Stepped) RecordEvents(o *harness.Object, recorder event.Recorder) {
	options, kind := s.Options, groupKindOf(o)
	options.Read.Kube, options.Read.Live = s.Kube, s.Kube
	if s.Build.Guarded {
		s.reconcilers[kind] = &stepper{lifecycle.NewReconciler(options, Kinds()[kind], recorder), s.Cloud.Now, map[reconcile.Request]unserved{}}
	} else {
		s.reconcilers[kind] = stock.NewReconciler(lifecycle.ManagerOf(s.Kube), options, Kinds()[kind], managed.WithCreationGracePeriod(0), managed.WithRecorder(recorder))
	}
}

// A stepper takes the place of the queue. It remembers how long each object has gone unserved.
type stepper struct {
	*lifecycle.Reconciler
	now     func() time.Time
	waiting map[reconcile.Request]unserved
}

type unserved struct {
	since time.Time
	cause limits.Cause
}

func (s *stepper) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	since := cmp.Or(s.waiting[request].since, s.now())
	turn := &queue.Turn{Caller: limits.Caller{Cause: s.waiting[request].cause}, Waited: s.now().Sub(since), Placed: true}
	result, err := s.Visit(ctx, request, turn)
	if delete(s.waiting, request); turn.Unserved {
		s.waiting[request] = unserved{since, turn.Cause}
	}
	return result, err
}
