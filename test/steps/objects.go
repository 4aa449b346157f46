package steps

import (
	"encoding/json"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/persist"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Region is that of every policy and token.
const Region = "eu"

// A rotating token lives for Lifetime, and is due for the last Window of that.
const (
	Lifetime = 24 * time.Hour
	Window   = 12 * time.Hour
)

// TokenKey is where a connection Secret holds its token.
const TokenKey = "attribute.token"

// An Object is a managed resource.
type Object = ujresource.Terraformed

// Fields are a JSON object.
type Fields = map[string]any

func decode[T any](into T, fields Fields) T {
	Check(json.Unmarshal(Must(json.Marshal(fields)), into))
	return into
}

// Manifest returns an object with the CRD's defaults.
func Manifest(kind, name string, forProvider Fields) Object {
	return decode(mr.Clone(Model(kind).Object), Fields{
		"metadata": Fields{"namespace": Namespace, "name": name},
		"spec":     Fields{"forProvider": forProvider, "managementPolicies": []string{"*"}, "providerConfigRef": Fields{"kind": "ClusterProviderConfig", "name": "default"}},
	})
}

// With sets fields of spec.forProvider.
func With(object Object, forProvider Fields) Object {
	return decode(object, Fields{"spec": Fields{"forProvider": forProvider}})
}

// Policy returns the manifest of an access policy.
func Policy(name string) Object {
	return Manifest("AccessPolicy", name, Fields{
		"region": Region, "name": name, "displayName": "Ours", "scopes": []string{"metrics:read"},
		"realm": []Fields{{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}},
	})
}

// Token returns the manifest of a rotating token, whose Secret has the same name.
func Token(name, policyID string) Object {
	return decode(Manifest("AccessPolicyRotatingToken", name, Fields{
		"region": Region, "namePrefix": name, "accessPolicyId": policyID, "expireAfter": Lifetime.String(), "earlyRotationWindow": Window.String(),
	}), Fields{"spec": Fields{"writeConnectionSecretToRef": Fields{"name": name}}})
}

// Request names an object to its controller.
func Request(object client.Object) reconcile.Request {
	return reconcile.Request{NamespacedName: client.ObjectKeyFromObject(object)}
}

// Create stores a manifest.
func (w *World) Create(object Object) Object {
	Check(w.Kube.Create(w.Context(), object))
	return object
}

// Stored returns the object as the cluster has it now.
func (w *World) Stored(object Object) Object {
	stored := mr.Clone(object)
	Check(w.Kube.Get(w.Context(), client.ObjectKeyFromObject(object), stored))
	return stored
}

// Edit sets fields of a stored object's spec.forProvider.
func (w *World) Edit(object Object, forProvider Fields) Object {
	edited := With(w.Stored(object), forProvider)
	Check(w.Kube.Update(w.Context(), edited))
	return edited
}

// Annotate sets an annotation of a stored object.
func (w *World) Annotate(object Object, key, value string) Object {
	edited := w.Stored(object)
	meta.AddAnnotations(edited, map[string]string{key: value})
	Check(w.Kube.Update(w.Context(), edited))
	return edited
}

// Delete marks an object that has a finalizer as deleted.
func (w *World) Delete(object Object) Object {
	deleted := w.Stored(object)
	deleted.SetDeletionTimestamp(new(metav1.Now()))
	w.Kube.Put(deleted, true)
	return w.Stored(object)
}

// Secret returns an object's connection Secret, which is empty if there is none.
func (w *World) Secret(object Object) *corev1.Secret {
	secret := &corev1.Secret{}
	key, _ := mr.SecretKey(object)
	Check(client.IgnoreNotFound(w.Kube.Get(w.Context(), key, secret)))
	return secret
}

// Reconciler returns one for the object's kind, which remembers nothing.
func (w *World) Reconciler(object Object) *lifecycle.Reconciler {
	return lifecycle.NewReconciler(w.Options, ModelOf(object).Kind, event.NewNopRecorder())
}

// Visit reconciles an object once, with direct reads.
func (w *World) Visit(object Object) Object {
	Must(w.Reconciler(object).Visit(w.Context(), Request(object), &queue.Turn{Placed: true, Caller: limits.Caller{Cause: limits.Changed}}))
	return w.Stored(object)
}

// Converged stores a manifest, and reconciles it until its resource has been created and read.
func (w *World) Converged(manifest Object) Object {
	w.Helper()
	object := w.Visit(w.Visit(w.Create(manifest)))
	if !mr.IsTrue(object, xpv2.TypeReady) || !mr.IsTrue(object, xpv2.TypeSynced) {
		w.Fatalf("%s has not converged: %+v", object.GetName(), *mr.Conditions(object))
	}
	return object
}

// Due returns a token whose window has just opened.
func (w *World) Due() Object {
	token := w.Converged(Token("token", w.PolicyID))
	time.Sleep(Lifetime - Window)
	return token
}

// Staged returns a token whose successor has had its time to start working, and is yet to be published.
func (w *World) Staged() Object {
	token := w.Visit(w.Due())
	time.Sleep(lifecycle.DefaultActivationDelay)
	return token
}

// Unanswered stores a manifest whose create goes through, and whose reply is lost.
func (w *World) Unanswered(manifest Object) Object {
	w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Status: http.StatusBadGateway, AfterHandling: true, Times: 1})
	return w.Visit(w.Create(manifest))
}

// Reader returns the reader of an object's kind, and the object as its subject.
func (w *World) Reader(object Object) (*read.Reader, read.Subject) {
	r := &read.Reader{Options: w.Options.Read, Model: ModelOf(object)}
	return r, read.Subject{Object: object, Record: r.Record(object), Connection: Must(r.Connect(w.Context(), object))}
}

// Persist returns a client for one reconcile, and the object as that finds it.
func (w *World) Persist(object Object) (*persist.Client, Object) {
	c := &persist.Client{Client: w.Kube, Live: w.Kube, Kind: ModelOf(object).Kind, Peers: w.Options.Read.Peers, Keepers: &sync.Map{}, Finish: func(Object) bool { return true }}
	found := mr.Clone(object)
	Check(c.Get(w.Context(), client.ObjectKeyFromObject(object), found))
	return c, found
}
