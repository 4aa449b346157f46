package convergence

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	externalNameKey = "crossplane.io/external-name"
	rotateKey       = "grafanacloud.crossplane.io/rotate"
)

// A specimen is an object that was made from a sample.
type specimen struct {
	*object
	sample sample
}

// forSamples runs a test on a new object of each sample, in a world of its own.
func forSamples(t *testing.T, samples []sample, test func(*testing.T, *specimen)) {
	forSamplesWith(t, cloudsim.Options{}, samples, test)
}

func forSamplesWith(t *testing.T, options cloudsim.Options, samples []sample, test func(*testing.T, *specimen)) {
	t.Parallel()
	for _, s := range samples {
		t.Run(s.kind, func(t *testing.T) {
			t.Parallel()
			test(t, seededWorld(t, options).add(s))
		})
	}
}

// forSamplesEitherWay is for tests whose course depends on what is unknown about grafana.com.
func forSamplesEitherWay(t *testing.T, samples []sample, test func(*testing.T, *specimen)) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{"assumed": {}, "contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) { forSamplesWith(t, cloudsim.Options{Assumptions: assumptions}, samples, test) })
	}
}

func seededWorld(t *testing.T, options cloudsim.Options) *world {
	w := newWorld(t, shipped, options)
	seedParents(w.cloud)
	return w
}

// add stores an object of a sample. Each patch is merged into it.
func (w *world) add(s sample, patches ...string) *specimen {
	w.t.Helper()
	return &specimen{object: w.create(s.kind, s.spec, patches...), sample: s}
}

// useToken puts another token into the Secret of the world's provider config.
func (w *world) useToken(token string) {
	w.t.Helper()
	credentials := asJSON(fields{"cloud_access_policy_token": token, "cloud_api_url": w.cloud.URL})
	_, err := plane.Apply(w.t.Context(), asJSON(fields{
		"apiVersion": "v1", "kind": "Secret", "metadata": fields{"name": w.name, "namespace": "default"},
		"stringData": fields{"credentials": credentials},
	}))
	w.check(err)
}

func annotated(key, value string) string {
	return asJSON(fields{"metadata": fields{"annotations": fields{key: value}}})
}

func underPolicies(policies ...string) string {
	return asJSON(fields{"spec": fields{"managementPolicies": policies}})
}

// runFor reconciles whenever the provider asks for it, as its controller would,
// until the time is up or the object is gone. It calls each check after every reconcile.
func (o *specimen) runFor(d time.Duration, checks ...func()) {
	o.w.t.Helper()
	for left := d; ; {
		next := max(o.reconcile(), time.Second)
		for _, check := range checks {
			check()
		}
		if o.gone || left == 0 {
			return
		}
		next = min(next, left)
		o.pass(next)
		left -= next
	}
}

// establish converges the object, and lets the provider forget its own recent writes.
func (o *specimen) establish() {
	o.w.t.Helper()
	o.runFor(time.Minute)
	o.expect(local.Converged)
	o.w.cloud.ResetLog()
}

// poll lets a poll interval pass, and settles the object.
func (o *specimen) poll() {
	o.w.t.Helper()
	o.pass(pollInterval)
	o.settle()
}

// destroy deletes the object, and expects it to go.
func (o *specimen) destroy() {
	o.w.t.Helper()
	o.delete()
	o.expectToGo()
}

func (o *specimen) expectToGo() {
	o.w.t.Helper()
	if o.runFor(2 * pollInterval); !o.gone {
		o.w.t.Fatalf("the object is still there, and Synced is %+v", o.condition("Synced"))
	}
}

// abandon deletes the object and leaves its resource, as the manual says to.
func (o *specimen) abandon() {
	o.w.t.Helper()
	o.patch(withoutDelete)
	o.destroy()
}

func (o *specimen) expect(checks ...local.Check) {
	o.w.t.Helper()
	if o.gone {
		o.w.t.Fatalf("the object is gone")
	}
	for _, check := range checks {
		o.w.check(check(o.Unstructured))
	}
}

func (o *specimen) externalName() string { return o.GetAnnotations()[externalNameKey] }

func (o *specimen) held() []string { return o.sample.held(o.w.cloud) }

// expectHeld expects exactly these resources of the kind in Grafana Cloud.
func (o *specimen) expectHeld(ids ...string) {
	o.w.t.Helper()
	if got := o.held(); !slices.Equal(got, ids) {
		o.w.t.Fatalf("Grafana Cloud holds %q, want %q, after the writes %v", got, ids, o.w.cloud.Writes())
	}
}

// expectWorking expects a converged object with one resource, and a working
// token in the Secret if the kind has one.
func (o *specimen) expectWorking() {
	o.w.t.Helper()
	o.expect(local.Converged)
	if got := o.held(); len(got) != 1 {
		o.w.t.Fatalf("Grafana Cloud holds %q, want one, after the writes %v", got, o.w.cloud.Writes())
	}
	if o.sample.secretKey != "" && !o.w.cloud.Works(o.published()) {
		o.w.t.Fatalf("the Secret holds %q, which does not work", o.published())
	}
}

// remember returns a check that the object is converged on the same resource,
// with the same token, as it is now.
func (o *specimen) remember() (expectSame func()) {
	ids, name, value := o.held(), o.externalName(), o.published()
	return func() {
		o.w.t.Helper()
		o.expect(local.Converged)
		o.expectHeld(ids...)
		if o.externalName() != name || o.published() != value {
			o.w.t.Fatalf("the external name is %q and the token %q, want %q and %q", o.externalName(), o.published(), name, value)
		}
	}
}

// secret returns the connection Secret, which has only a name if it does not exist.
func (o *specimen) secret() *corev1.Secret {
	secret := &corev1.Secret{}
	secret.Namespace, secret.Name = "default", o.field("spec.writeConnectionSecretToRef.name")
	o.w.check(client.IgnoreNotFound(kube.Get(o.w.t.Context(), client.ObjectKeyFromObject(secret), secret)))
	return secret
}

func (o *specimen) published() string { return string(o.secret().Data[o.sample.secretKey]) }

func (o *specimen) deleteSecret() {
	o.w.check(client.IgnoreNotFound(kube.Delete(o.w.t.Context(), o.secret())))
}

// manifest is what the object's author keeps in Git.
func (o *specimen) manifest(changes fields) *unstructured.Unstructured {
	objects, err := local.Decode(asJSON(fields{
		"apiVersion": o.GetAPIVersion(), "kind": o.GetKind(), "metadata": fields{"name": o.GetName()},
		"spec": fields{
			"forProvider": merged(o.sample.spec, changes), "providerConfigRef": fields{"name": o.w.name},
			"writeConnectionSecretToRef": fields{"namespace": "default", "name": o.GetName()},
		},
	}))
	o.w.check(err)
	return objects[0]
}

// replace does what kubectl replace does: only the status and the UID survive.
func (o *specimen) replace(manifest *unstructured.Unstructured) {
	o.w.t.Helper()
	manifest.SetResourceVersion(o.GetResourceVersion())
	o.w.check(plane.Client.Update(o.w.t.Context(), manifest))
	o.refresh()
}

// duplicate stores the object under another name, with its annotations and
// finalizers. The API server drops the status.
func (o *specimen) duplicate(patches ...string) *specimen {
	o.w.t.Helper()
	stored := o.DeepCopy()
	stored.SetName(fmt.Sprint("copy-", serial.Add(1)))
	stored.SetResourceVersion("")
	stored.SetManagedFields(nil)
	o.w.check(plane.Client.Create(o.w.t.Context(), stored))
	o.w.stored[stored.GetName()] = stored.GetKind()
	duplicate := &specimen{object: &object{w: o.w, Unstructured: stored}, sample: o.sample}
	for _, patch := range patches {
		duplicate.patch(patch)
	}
	return duplicate
}

func writingTo(secret string) string {
	return asJSON(fields{"spec": fields{"writeConnectionSecretToRef": fields{"name": secret}}})
}
