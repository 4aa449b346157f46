package upgrade

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const (
	// timeout bounds every wait. Only a failing test uses it up.
	timeout = 90 * time.Second

	namespace = "default"
)

type (
	object = unstructured.Unstructured
	fields = map[string]any
)

// A version is the folder of a checkout, with its provider built into bin/.
type version string

const current version = "../.."

func released(t *testing.T) version {
	t.Helper()
	dir := os.Getenv("RELEASED_TREE")
	if dir == "" {
		t.Fatal("RELEASED_TREE is not set: run `make check-compat`, which builds the release")
	}
	return version(dir)
}

func (v version) path(name string) string { return filepath.Join(string(v), name) }

// A world is a control plane and a simulator that outlive the providers which
// serve them. Its methods fail the test instead of returning errors.
type world struct {
	t        *testing.T
	cluster  *local.ControlPlane
	cloud    *local.Simulator
	provider *local.Provider
	// objects are all the managed resources that were applied.
	objects []*object
}

// newWorld starts a version, with a provider config in each scope.
func newWorld(t *testing.T, v version) *world {
	t.Helper()
	cluster, err := local.StartControlPlane(v.path("package/crds"))
	must(t, err)
	t.Cleanup(func() { must(t, cluster.Stop()) })
	w := &world{t: t, cluster: cluster, cloud: local.StartSimulator(cloudsim.Options{})}
	t.Cleanup(w.cloud.Stop)
	w.cloud.Publish(plugin, pluginVersion)
	w.apply(fields{
		"apiVersion": "v1", "kind": "Secret", "metadata": namespacedScope.metadata("credentials"),
		"stringData": fields{"json": w.encode(fields{"cloud_access_policy_token": cloudsim.Token})},
	})
	credentials := fields{"source": "Secret", "secretRef": fields{"name": "credentials", "namespace": namespace, "key": "json"}}
	for _, s := range scopes {
		w.apply(fields{"apiVersion": s.group + "/v1beta1", "kind": "ProviderConfig", "metadata": s.metadata("default"), "spec": fields{"credentials": credentials}})
	}
	w.start(v)
	return w
}

func (w *world) start(v version) {
	w.t.Helper()
	provider, err := w.cluster.StartProvider(w.ctx(), local.ProviderOptions{
		Binary: v.path("bin/provider"), Simulator: w.cloud, Args: []string{"--poll=5s", "--poll-state-metric=1s"},
	})
	must(w.t, err)
	w.t.Cleanup(provider.Kill)
	w.provider = provider
}

// switchTo replaces the CRDs and then the provider, as Crossplane does for a package.
func (w *world) switchTo(v version) {
	w.t.Helper()
	must(w.t, w.provider.Stop())
	_, err := envtest.InstallCRDs(w.cluster.Config, envtest.CRDInstallOptions{Paths: []string{v.path("package/crds")}, ErrorIfPathMissing: true, MaxTime: timeout})
	must(w.t, err)
	w.cloud.ResetLog()
	w.start(v)
}

// converge waits until each object is ready and synced.
func (w *world) converge(objects ...*object) {
	w.t.Helper()
	for _, o := range objects {
		must(w.t, w.cluster.Await(w.ctx(), o, local.Converged))
	}
}

// reconcileAll waits until every object has converged under the running
// provider. A condition may be its predecessor's, so each object is paused and
// resumed, after which only a whole reconcile makes it synced again. This is
// done twice, so that the provider also acts on what it stored the first time.
func (w *world) reconcileAll() {
	w.t.Helper()
	const paused = "crossplane.io/paused"
	w.converge(w.objects...)
	for range 2 {
		w.annotate(paused, "true", w.objects...)
		for _, o := range w.objects {
			must(w.t, w.cluster.Await(w.ctx(), o, local.HasCondition("Synced", "False")))
		}
		w.annotate(paused, "false", w.objects...)
		w.converge(w.objects...)
	}
}

func (w *world) annotate(key, value string, objects ...*object) {
	w.t.Helper()
	for _, o := range objects {
		must(w.t, w.cluster.Patch(w.ctx(), o, w.encode(fields{"metadata": fields{"annotations": fields{key: value}}})))
	}
}

func (w *world) apply(manifest fields) *object {
	w.t.Helper()
	applied, err := w.cluster.Apply(w.ctx(), w.encode(manifest))
	must(w.t, err)
	return applied[0]
}

func (w *world) eventually(try func() error) {
	w.t.Helper()
	must(w.t, local.Poll(w.ctx(), try))
}

// ctx bounds one operation.
func (w *world) ctx() context.Context {
	ctx, cancel := context.WithTimeout(w.t.Context(), timeout)
	w.t.Cleanup(cancel)
	return ctx
}

func (w *world) encode(value any) string {
	w.t.Helper()
	encoded, err := json.Marshal(value)
	must(w.t, err)
	return string(encoded)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
