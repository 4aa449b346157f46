package upgrade

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	namespace = "default"

	// endpoint is the same in every run, because records and claims hold a digest
	// of it. The simulator's port is not, so it serves this name as an HTTP proxy.
	endpoint = "http://grafana-cloud.invalid"
)

type (
	object = harness.Object
	fields = harness.Fields
)

// A scope is a tenant, whose name for its scope starts the names of its objects and resources.
type scope struct {
	harness.Tenant
	name string
}

var scopes = []scope{
	{harness.Tenant{Scope: harness.ClusterScope, Name: "default", Namespace: namespace}, "cluster"},
	{harness.Tenant{Scope: harness.NamespacedScope, Name: "default", Namespace: namespace}, "namespaced"},
}

// A world has the same names in every run, and a provider config in each scope.
type world struct{ *harness.World }

func newWorld(t *testing.T, cluster *harness.Cluster) *world {
	t.Helper()
	w := &world{harness.NewWorld(t, cluster, harness.ClusterScope, cloudsim.Options{})}
	w.Endpoint, cluster.Env = endpoint, []string{"HTTP_PROXY=" + w.Cloud.URL}
	w.Instance = found + "instance"
	w.Cloud.ServedAt(endpoint)
	w.Cloud.Publish(plugin, pluginVersion)
	w.Cloud.Publish(plugin, newerVersion)
	for _, s := range scopes {
		w.Tenant = s.Tenant
		w.Connect()
	}
	return w
}

func (w *world) startProvider(flags ...string) {
	w.T.Helper()
	w.Must(w.Cluster.Run(w.Ctx(), harness.ProviderBinary, flags...))
	w.T.Cleanup(w.Cluster.Provider.Kill)
}

func (w *world) convergeAll(objects ...*object) {
	w.T.Helper()
	for _, o := range objects {
		w.Converge(o)
	}
}

// ofKind returns the objects whose kind ends in one of the suffixes.
func (w *world) ofKind(suffixes ...string) []*object {
	return slices.DeleteFunc(slices.Clone(w.Objects), func(o *object) bool {
		return !slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(o.GetKind(), suffix) })
	})
}

// reconcileAll waits until every object has converged under the running
// provider. A condition may be its predecessor's, so each object is paused and
// resumed, after which only a whole reconcile makes it synced again.
func (w *world) reconcileAll() {
	w.T.Helper()
	w.convergeAll(w.Objects...)
	w.Annotate(harness.Paused, new("true"), w.Objects...)
	for _, o := range w.Objects {
		w.Await(o, local.HasCondition("Synced", "False"))
	}
	// Null removes the annotation.
	w.Annotate(harness.Paused, nil, w.Objects...)
	w.convergeAll(w.Objects...)
}

// replace requests a rotation or a revocation, and waits until each object and its Secret have another token that works.
func (w *world) replace(annotation, request string, objects ...*object) {
	w.T.Helper()
	before := w.snapshot()
	w.Annotate(annotation, new(request), objects...)
	for _, o := range objects {
		was := before[o.GetName()]
		w.Await(o, local.Converged, func(o *object) error {
			token, err := w.workingToken(o)
			if token == was.Secret.Data[policyTokenKey]+was.Secret.Data[accountTokenKey] || o.GetAnnotations()[harness.ExternalName] == was.ExternalName {
				return fmt.Errorf("it still has the token %s", was.ExternalName)
			}
			return err
		})
	}
}
