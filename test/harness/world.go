package harness

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Patience bounds every wait. Only a failing test uses it up.
const Patience = 3 * time.Minute

var serial atomic.Int64

// Unique returns a name that no other test of this process has.
func Unique(prefix string) string { return fmt.Sprint(prefix, serial.Add(1)) }

// A World is one test's own simulator, namespace and provider config, in a cluster that it may
// share. So it has a credential, and the pace of one, to itself. Its methods fail the test instead of returning errors.
type World struct {
	Tenant

	T       T
	Cluster *Cluster
	Cloud   *local.Simulator
	// Endpoint, unless it is empty, takes the place of the simulator's URL in the credential.
	Endpoint string
	// Instance, unless it is empty, is the stack whose Grafana the credential leads to. Its administrator calls it, unless there is an InstanceAuth.
	Instance, InstanceAuth string
	// Objects are those that ApplyManaged has stored.
	Objects []*Object
}

// NewWorld starts a simulator. Nothing leads to it before Connect.
func NewWorld(t T, c *Cluster, s Scope, o cloudsim.Options) *World {
	name, cloud := Unique("t"), local.StartSimulator(o)
	t.Cleanup(cloud.Stop)
	return &World{Tenant: Tenant{Scope: s, Name: name, Namespace: name}, T: t, Cluster: c, Cloud: cloud}
}

// Connect stores the namespace, the credential and the provider config.
func (w *World) Connect() {
	w.T.Helper()
	w.Apply(Fields{"apiVersion": "v1", "kind": "Namespace", "metadata": Fields{"name": w.Namespace}})
	w.StoreToken(cloudsim.Token)
	w.Configure(Fields{"credentials": w.SecretCredentials()})
}

// StoreToken puts a token into the Secret of the provider config.
func (w *World) StoreToken(token string) {
	w.T.Helper()
	endpoint := cmp.Or(w.Endpoint, w.Cloud.URL)
	credentials := Credentials(token, endpoint)
	if w.Instance != "" {
		credentials = WithInstance(credentials, endpoint+cloudsim.InstancePath(w.Instance), cmp.Or(w.InstanceAuth, cloudsim.AdminAuth))
	}
	w.Apply(Fields{
		"apiVersion": "v1", "kind": "Secret",
		"metadata":   Fields{"name": CredentialsSecret, "namespace": w.Namespace},
		"stringData": Fields{CredentialsKey: credentials},
	})
}

// Configure sets the spec of the provider config.
func (w *World) Configure(spec Fields) *Object {
	w.T.Helper()
	return w.Apply(Fields{"apiVersion": w.Scope.Group() + "/v1beta1", "kind": "ProviderConfig", "metadata": w.Metadata(w.Name), "spec": spec})
}

// Must fails the test on an error.
func (w *World) Must(err error) {
	w.T.Helper()
	Must(w.T, err)
}

// Ctx bounds one operation.
func (w *World) Ctx() context.Context {
	ctx, cancel := context.WithTimeout(w.T.Context(), Patience)
	w.T.Cleanup(cancel)
	return ctx
}

// Eventually calls try until it returns nil.
func (w *World) Eventually(try func() error) {
	w.T.Helper()
	w.Must(local.Poll(w.Ctx(), try))
}

// Kubectl returns what kubectl printed.
func (w *World) Kubectl(args ...string) string {
	w.T.Helper()
	out, err := w.Cluster.Kubectl(w.Ctx(), args...)
	w.Must(err)
	return out
}
