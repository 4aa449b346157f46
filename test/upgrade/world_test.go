package upgrade

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	// timeout bounds every wait. Only a failing test uses it up.
	timeout = 90 * time.Second

	namespace       = "default"
	credentialsName = "credentials"

	// endpoint is the same in every run, because records and claims hold a digest
	// of it. The simulator's port is not, so it serves this name as an HTTP proxy.
	endpoint = "http://grafana-cloud.invalid"
)

type (
	object = unstructured.Unstructured
	fields = map[string]any
)

// A scope is one of the two API families.
type scope struct{ name, group, namespace string }

var (
	clusterScope    = scope{name: "cluster", group: "grafana.crossplane.io"}
	namespacedScope = scope{name: "namespaced", group: "grafana.m.crossplane.io", namespace: namespace}
	scopes          = []scope{clusterScope, namespacedScope}
)

func (s scope) metadata(name string) fields { return fields{"name": name, "namespace": s.namespace} }

// A world is a control plane, a simulator and a provider. Its methods fail the test instead of returning errors.
type world struct {
	t        *testing.T
	cluster  *local.ControlPlane
	cloud    *local.Simulator
	provider *local.Provider
	// objects are all the managed resources.
	objects []*object
}

func startControlPlane(t *testing.T) *local.ControlPlane {
	t.Helper()
	cluster, err := local.StartControlPlane("../../package/crds")
	must(t, err)
	t.Cleanup(func() { must(t, cluster.Stop()) })
	return cluster
}

// newWorld starts a simulator, and applies a provider config in each scope.
func newWorld(t *testing.T, cluster *local.ControlPlane) *world {
	t.Helper()
	w := &world{t: t, cluster: cluster, cloud: local.StartSimulator(cloudsim.Options{})}
	t.Cleanup(w.cloud.Stop)
	w.cloud.Publish(plugin, pluginVersion)
	w.cloud.Publish(plugin, newerVersion)
	w.apply(fields{
		"apiVersion": "v1", "kind": "Secret", "metadata": namespacedScope.metadata(credentialsName),
		"stringData": fields{"json": w.encode(fields{"cloud_access_policy_token": cloudsim.Token})},
	})
	credentials := fields{"source": "Secret", "secretRef": fields{"name": credentialsName, "namespace": namespace, "key": "json"}}
	for _, s := range scopes {
		w.apply(fields{"apiVersion": s.group + "/v1beta1", "kind": "ProviderConfig", "metadata": s.metadata("default"), "spec": fields{"credentials": credentials}})
	}
	return w
}

func (w *world) startProvider(args ...string) {
	w.t.Helper()
	provider, err := w.cluster.StartProvider(w.ctx(), local.ProviderOptions{
		Binary: "../../bin/provider", Simulator: w.cloud, Args: args,
		Env: []string{"GRAFANA_CLOUD_API_URL=" + endpoint, "HTTP_PROXY=" + w.cloud.URL},
	})
	must(w.t, err)
	w.t.Cleanup(provider.Kill)
	w.provider = provider
}

// ofKind returns the objects whose kind ends in one of the suffixes.
func (w *world) ofKind(suffixes ...string) []*object {
	return slices.DeleteFunc(slices.Clone(w.objects), func(o *object) bool {
		return !slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(o.GetKind(), suffix) })
	})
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
// resumed, after which only a whole reconcile makes it synced again.
func (w *world) reconcileAll() {
	w.t.Helper()
	const paused = "crossplane.io/paused"
	w.converge(w.objects...)
	w.annotate(paused, new("true"), w.objects...)
	for _, o := range w.objects {
		must(w.t, w.cluster.Await(w.ctx(), o, local.HasCondition("Synced", "False")))
	}
	// Null removes the annotation.
	w.annotate(paused, nil, w.objects...)
	w.converge(w.objects...)
}

// rotate requests a rotation, and waits until each object and its Secret have another token that works.
func (w *world) rotate(request string, objects ...*object) {
	w.t.Helper()
	before := w.snapshot()
	w.annotate("grafanacloud.crossplane.io/rotate", new(request), objects...)
	for _, o := range objects {
		was := before[o.GetName()]
		must(w.t, w.cluster.Await(w.ctx(), o, local.Converged, func(o *object) error {
			token, err := w.workingToken(o)
			if token == was.Secret.Data[policyTokenKey]+was.Secret.Data[accountTokenKey] || o.GetAnnotations()[externalName] == was.ExternalName {
				return fmt.Errorf("it still has the token %s", was.ExternalName)
			}
			return err
		}))
	}
}

func (w *world) annotate(key string, value *string, objects ...*object) {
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
