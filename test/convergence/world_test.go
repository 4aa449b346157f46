package convergence

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/stock"
)

const pollInterval = lifecycle.DefaultPollInterval

var (
	plane *local.ControlPlane
	kube  client.WithWatch
	// kinds are keyed by their Kubernetes name.
	kinds  = map[string]mr.Kind{}
	serial atomic.Int64
)

func TestMain(m *testing.M) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	// Defaults only: -rapid.seed and -rapid.checks explore further.
	if err := errors.Join(flag.Set("rapid.seed", "7988"), flag.Set("rapid.checks", "15"), flag.Set("rapid.steps", "10"), flag.Set("rapid.shrinktime", "5s")); err != nil {
		return 0, err
	}
	for _, kind := range cluster.Kinds() {
		kinds[kind.GVK.Kind] = kind
	}
	if plane, err = local.StartControlPlane("../../package/crds"); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, plane.Stop()) }()
	scheme, err := app.NewScheme()
	if err != nil {
		return 0, err
	}
	unthrottled := rest.CopyConfig(plane.Config)
	unthrottled.QPS = -1
	direct, err := client.NewWithWatch(unthrottled, client.Options{Scheme: scheme})
	if err != nil {
		return 0, err
	}
	kube = interceptor.NewClient(direct, interceptor.Funcs{Get: getWithKind, List: listByIndex})
	return m.Run(), nil
}

// getWithKind fills in the kind, as a manager's cache does.
func getWithKind(ctx context.Context, c client.WithWatch, key client.ObjectKey, o client.Object, options ...client.GetOption) error {
	if err := c.Get(ctx, key, o, options...); err != nil {
		return err
	}
	kind, err := c.GroupVersionKindFor(o)
	o.GetObjectKind().SetGroupVersionKind(kind)
	return err
}

// listByIndex stands in for the field index of a manager's cache. It fetches
// only the other objects of the same world, which is far cheaper than a list.
func listByIndex(ctx context.Context, c client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
	selector := (&client.ListOptions{}).ApplyOptions(options).FieldSelector
	if selector == nil {
		return c.List(ctx, list, options...)
	}
	entry, _ := selector.RequiresExactMatch(mr.Index)
	self := ctx.Value(reconciledKey{}).(*object)
	var items []runtime.Object
	for name, kind := range self.w.stored {
		if name == self.GetName() || reflect.TypeOf(kinds[kind].List) != reflect.TypeOf(list) {
			continue
		}
		other := kinds[kind].Object.DeepCopyObject().(client.Object)
		if err := c.Get(ctx, client.ObjectKey{Name: name}, other); client.IgnoreNotFound(err) != nil {
			return err
		}
		if slices.Contains(mr.IndexEntries(other), entry) {
			items = append(items, other)
		}
	}
	return meta.SetList(list, items)
}

// reconciledKey holds the *object in the context of its reconcile.
type reconciledKey struct{}

// tester is what testing.T and rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, values ...any)
	Cleanup(func())
	Context() context.Context
}

// A build is a way to run the provider.
type build struct{ patched, guarded bool }

var (
	shipped     = build{patched: true, guarded: true}
	patchesOnly = build{patched: true}
	unpatched   = build{}
)

// A world is a simulator, a provider config that leads to it, and a provider.
type world struct {
	t     tester
	cloud *local.Simulator
	build build
	name  string
	// kube is the provider's client.
	kube        client.Client
	options     lifecycle.Options
	reconcilers map[string]reconcile.Reconciler
	// stored holds the kind of each object, by name.
	stored map[string]string
}

func newWorld(t tester, b build, options cloudsim.Options) *world {
	w := &world{t: t, cloud: local.StartSimulator(options), build: b, name: fmt.Sprint("world-", serial.Add(1)), kube: kube, stored: map[string]string{}}
	t.Cleanup(w.cloud.Stop)
	_, err := plane.Apply(t.Context(), fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %[1]s, namespace: default}
stringData: {credentials: '{"cloud_access_policy_token": %[2]q, "cloud_api_url": %[3]q}'}
---
apiVersion: grafana.crossplane.io/v1beta1
kind: ProviderConfig
metadata: {name: %[1]s}
spec: {credentials: {source: Secret, secretRef: {namespace: default, name: %[1]s, key: credentials}}}
`, w.name, cloudsim.Token, w.cloud.URL))
	w.check(err)
	w.restart()
	return w
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatalf("%v", err)
	}
}

// restart throws away all that the provider holds in memory.
func (w *world) restart() {
	var patches []patch.Patch
	if w.build.patched {
		patches = patch.All()
	}
	provider, err := config.NewProvider(resources.Provider(), patches)
	w.check(err)
	pool, err := clients.NewPool(kube, clients.Options{Now: w.cloud.Now})
	w.check(err)
	w.reconcilers = map[string]reconcile.Reconciler{}
	w.options = lifecycle.DefaultOptions(kube, provider, pool.Connect)
	// Most tests want a successor at once.
	w.options.Read.Now, w.options.Read.ActivationDelay = w.cloud.Now, 0
	for _, kind := range kinds {
		w.options.Read.Peers.Add(kind, nil)
	}
}

func (w *world) reconciler(kind string) reconcile.Reconciler {
	if w.reconcilers[kind] == nil {
		w.recordEvents(kind, event.NewNopRecorder())
	}
	return w.reconcilers[kind]
}

// recordEvents gives a kind a new reconciler.
func (w *world) recordEvents(kind string, recorder event.Recorder) {
	options := w.options
	options.Read.Kube, options.Read.Live = w.kube, w.kube
	if w.build.guarded {
		w.reconcilers[kind] = &stepper{lifecycle.NewReconciler(options, kinds[kind], recorder), w.cloud.Now, map[reconcile.Request]unserved{}}
	} else {
		w.reconcilers[kind] = stock.NewReconciler(lifecycle.ManagerOf(w.kube), options, kinds[kind], managed.WithCreationGracePeriod(0), managed.WithRecorder(recorder))
	}
}

// A stepper gives an object a turn whenever the test asks, on the simulator's clock.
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
