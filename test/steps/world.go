// Package steps sets the stage for the tests of a reconcile's steps: a cluster and
// a Grafana Cloud, both in memory, and objects in the states that those tests start from.
package steps

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Namespace holds every object and Secret.
const Namespace = "team"

// provider is slow to build and never changes, so all tests share it.
var provider = sync.OnceValue(func() *ujconfig.Provider { return Must(config.NewProvider(resources.Provider(), patch.All())) })

// Check panics if a step fails that only sets the stage.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Must is Check for a step with a result.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Model returns the namespaced kind of that name.
func Model(kind string) mr.Model {
	all := namespaced.Kinds()
	return mr.ModelOf(all[slices.IndexFunc(all, func(k mr.Kind) bool { return k.GVK.Kind == kind })], provider())
}

// ModelOf returns the kind of a namespaced object.
func ModelOf(object client.Object) mr.Model { return Model(reflect.TypeOf(object).Elem().Name()) }

// A World lives in a synctest bubble, so its time is not real.
type World struct {
	*testing.T
	Cloud *cloudsim.Cloud
	Kube  *Cluster
	// Options are those of a provider that has no pace and no queue.
	Options lifecycle.Options
	// PolicyID is that of the access policy which tokens belong to.
	PolicyID string
}

// Run runs a subtest in a world that has a working credential, and no managed resource.
func Run(t *testing.T, name string, test func(*World)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			w := &World{T: t, Cloud: cloudsim.New(cloudsim.Options{}), Kube: &Cluster{Cluster: memkube.New(kinds.Scheme())}}
			w.PolicyID = w.Cloud.AddPolicy(cloudsim.Policy{Region: Region, Name: "parent", Scopes: []string{"metrics:read"}}).ID
			w.Kube.Put(&corev1.Secret{
				ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: "credentials"},
				Data:       map[string][]byte{"json": fmt.Appendf(nil, `{"cloud_access_policy_token": %q, "cloud_api_url": "http://cloud.invalid"}`, cloudsim.Token)},
			}, true)
			w.Kube.Put(decode(&v1beta1.ClusterProviderConfig{}, Fields{
				"metadata": Fields{"name": "default"},
				"spec":     Fields{"credentials": Fields{"source": "Secret", "secretRef": Fields{"namespace": Namespace, "name": "credentials", "key": "json"}}},
			}), true)
			w.Options = lifecycle.DefaultOptions(w.Kube, provider(), Must(clients.NewPool(w.Kube, clients.Options{Transport: w})).Connect)
			for _, kind := range namespaced.Kinds() {
				w.Options.Read.Peers.Add(kind, nil)
			}
			test(w)
		})
	})
}

// DefaultFlags returns the options of another provider, which has a scheduler and the default pace.
func (w *World) DefaultFlags() lifecycle.Options {
	pool := Must(clients.NewPool(w.Kube, clients.Options{Transport: w, RequestsPerSecond: limits.DefaultPace}))
	o := lifecycle.DefaultOptions(w.Kube, provider(), pool.Connect)
	o.Scheduler, o.LimiterOf = queue.NewScheduler(lifecycle.DefaultReconcileRate), pool.LimiterOf
	return o
}

// RoundTrip serves the cloud without a socket.
func (w *World) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	w.Cloud.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

// ResetLogs forgets the calls and writes that have set the stage.
func (w *World) ResetLogs() {
	w.Cloud.ResetLog()
	w.Kube.Writes = nil
}

var uuid = regexp.MustCompile(`[0-9a-f-]{36}`)

// Lines words each request as in "DELETE /v1/tokens/ID".
func Lines(requests []cloudsim.Request) (lines []string) {
	for _, r := range requests {
		lines = append(lines, r.Method+" "+uuid.ReplaceAllString(r.Path, "ID"))
	}
	return lines
}
