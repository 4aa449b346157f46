package convergence

import (
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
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
	w := newWorld(t, inprocess.Shipped, options)
	seedParents(w.Cloud)
	return w
}

// add stores an object of a sample. Each patch is merged into it.
func (w *world) add(s sample, patches ...string) *specimen {
	w.T.Helper()
	return &specimen{object: w.create(s.kind, s.spec, patches...), sample: s}
}

func annotated(key, value string) string {
	return harness.JSON(fields{"metadata": fields{"annotations": fields{key: value}}})
}

func underPolicies(policies ...string) string {
	return harness.JSON(fields{"spec": fields{"managementPolicies": policies}})
}

// runFor reconciles whenever the provider asks for it, as its controller would,
// until the time is up or the object is gone. It calls each check after every reconcile.
func (o *specimen) runFor(d time.Duration, checks ...func()) {
	o.w.T.Helper()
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
	o.w.T.Helper()
	o.runFor(time.Minute)
	o.expect(local.Converged)
	o.w.Cloud.ResetLog()
}

// poll lets a poll interval pass, and settles the object.
func (o *specimen) poll() {
	o.w.T.Helper()
	o.pass(pollInterval)
	o.settle()
}

// destroy deletes the object, and expects it to go.
func (o *specimen) destroy() {
	o.w.T.Helper()
	o.delete()
	o.expectToGo()
}

func (o *specimen) expectToGo() {
	o.w.T.Helper()
	if o.runFor(2 * pollInterval); !o.gone {
		o.w.T.Fatalf("the object is still there, and Synced is %+v", o.condition("Synced"))
	}
}

// abandon deletes the object and leaves its resource, as the manual says to.
func (o *specimen) abandon() {
	o.w.T.Helper()
	o.patch(withoutDelete)
	o.destroy()
}

func (o *specimen) expect(checks ...local.Check) {
	o.w.T.Helper()
	if o.gone {
		o.w.T.Fatalf("the object is gone")
	}
	for _, check := range checks {
		o.w.Must(check(o.Unstructured))
	}
}

func (o *specimen) externalName() string { return o.GetAnnotations()[harness.ExternalName] }

func (o *specimen) held() []string { return o.sample.held(o.w.Cloud) }

// expectHeld expects exactly these resources of the kind in Grafana Cloud.
func (o *specimen) expectHeld(ids ...string) {
	o.w.T.Helper()
	if got := o.held(); !slices.Equal(got, ids) {
		o.w.T.Fatalf("Grafana Cloud holds %q, want %q, after the writes %v", got, ids, o.w.Cloud.Writes())
	}
}

// expectWorking expects a converged object with one resource, and a working
// token in the Secret if the kind has one.
func (o *specimen) expectWorking() {
	o.w.T.Helper()
	o.expect(local.Converged)
	if got := o.held(); len(got) != 1 {
		o.w.T.Fatalf("Grafana Cloud holds %q, want one, after the writes %v", got, o.w.Cloud.Writes())
	}
	if o.sample.secretKey != "" && !o.w.Cloud.Works(o.published()) {
		o.w.T.Fatalf("the Secret holds %q, which does not work", o.published())
	}
}

// remember returns a check that the object is converged on the same resource,
// with the same token, as it is now.
func (o *specimen) remember() (expectSame func()) {
	ids, name, value := o.held(), o.externalName(), o.published()
	return func() {
		o.w.T.Helper()
		o.expect(local.Converged)
		o.expectHeld(ids...)
		if o.externalName() != name || o.published() != value {
			o.w.T.Fatalf("the external name is %q and the token %q, want %q and %q", o.externalName(), o.published(), name, value)
		}
	}
}

func (o *specimen) published() string { return string(o.secret().Data[o.sample.secretKey]) }

func (o *specimen) deleteSecret() {
	o.w.Must(client.IgnoreNotFound(kube.Delete(o.w.T.Context(), o.secret())))
}

// manifest is what the object's author keeps in Git.
func (o *specimen) manifest(changes fields) *unstructured.Unstructured {
	return o.w.manifest(o.GetKind(), o.GetName(), merged(o.sample.spec, changes))
}

// replace does what kubectl replace does: only the status and the UID survive.
func (o *specimen) replace(manifest *unstructured.Unstructured) {
	o.w.T.Helper()
	manifest.SetResourceVersion(o.GetResourceVersion())
	o.w.Must(plane.Client.Update(o.w.T.Context(), manifest))
	o.refresh()
}

// duplicate stores the object under another name, with its annotations and
// finalizers. The API server drops the status.
func (o *specimen) duplicate(patches ...string) *specimen {
	o.w.T.Helper()
	stored := o.DeepCopy()
	stored.SetName(harness.Unique("copy-"))
	stored.SetResourceVersion("")
	stored.SetManagedFields(nil)
	o.w.Create(stored)
	duplicate := &specimen{object: &object{w: o.w, Unstructured: stored}, sample: o.sample}
	for _, patch := range patches {
		duplicate.patch(patch)
	}
	return duplicate
}

func writingTo(secret string) string {
	return harness.JSON(fields{"spec": fields{"writeConnectionSecretToRef": fields{"name": secret}}})
}
