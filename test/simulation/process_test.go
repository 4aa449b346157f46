package simulation

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	xpevent "github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

const (
	pollInterval    = 10 * time.Minute
	activationDelay = 10 * time.Minute
)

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
	controllers = sync.OnceValue(func() map[schema.GroupKind]lifecycle.Kind {
		all := map[schema.GroupKind]lifecycle.Kind{}
		register := lifecycle.RegistrarFunc(func(kind lifecycle.Kind) error {
			all[kind.GVK.GroupKind()] = kind
			return nil
		})
		check(errors.Join(cluster.Setup(register), namespaced.Setup(register)))
		return all
	})
)

var errKilled = errors.New("the process was killed")

// A process is one run of the provider. It is the provider's client of the API
// server and its transport to the cloud, so it sees every write. Once it is
// killed no write gets through, which to the world is the same as its end.
type process struct {
	*apiServer
	world       *world
	options     lifecycle.Options
	reconcilers map[schema.GroupKind]reconcile.Reconciler
	killed      bool
}

func startProcess(w *world) *process {
	p := &process{apiServer: w.api, world: w, reconcilers: map[schema.GroupKind]reconcile.Reconciler{}}
	features := &feature.Flags{}
	features.Enable(feature.EnableBetaManagementPolicies)
	p.options = lifecycle.Options{
		Options:  controller.Options{Logger: logging.NewNopLogger(), PollInterval: pollInterval, Features: features},
		Provider: provider(), Clients: must(clients.NewPool(p, clients.Options{Transport: p})),
		Peers: lifecycle.NewPeers(), ActivationDelay: activationDelay, Now: time.Now,
	}
	for _, kind := range controllers() {
		p.options.Peers.Add(kind)
	}
	return p
}

func (p *process) reconcile(o client.Object) (reconcile.Result, error) {
	kind := o.GetObjectKind().GroupVersionKind().GroupKind()
	if p.reconcilers[kind] == nil {
		p.reconcilers[kind] = lifecycle.NewReconciler(manager{client: p}, p.options, controllers()[kind], xpevent.NewNopRecorder())
	}
	return p.reconcilers[kind].Reconcile(context.Background(), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(o)})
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

func (w statusWriter) Update(_ context.Context, o client.Object, _ ...client.SubResourceUpdateOption) error {
	return w.process.write(func() error { return w.process.updateStatus(o) })
}

// manager has what reconcilers take from a manager.
type manager struct {
	ctrl.Manager
	client client.Client
}

func (m manager) GetClient() client.Client    { return m.client }
func (m manager) GetAPIReader() client.Reader { return m.client }
func (m manager) GetScheme() *runtime.Scheme  { return m.client.Scheme() }
