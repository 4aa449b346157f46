package convergence

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// forgetOwnership leaves the object as an earlier release of this provider stored it.
func (o *specimen) forgetOwnership() {
	o.w.t.Helper()
	conditions, _, err := unstructured.NestedSlice(o.Object, "status", "conditions")
	o.w.check(err)
	conditions = slices.DeleteFunc(conditions, func(c any) bool { return c.(fields)["type"] == "Ownership" })
	o.w.check(unstructured.SetNestedSlice(o.Object, conditions, "status", "conditions"))
	o.w.check(plane.Client.Status().Update(o.w.t.Context(), o.Unstructured))
}

// forgetThisProvider leaves the object and its Secret as the released provider stores them.
func (o *specimen) forgetThisProvider() {
	o.w.t.Helper()
	o.forgetOwnership()
	isOurs := func(key, _ string) bool { return strings.HasPrefix(key, "grafanacloud.crossplane.io/") }
	annotations, secret := o.GetAnnotations(), o.secret()
	maps.DeleteFunc(annotations, isOurs)
	o.SetAnnotations(annotations)
	o.w.check(plane.Client.Update(o.w.t.Context(), o.Unstructured))
	if len(secret.Annotations) > 0 {
		maps.DeleteFunc(secret.Annotations, isOurs)
		o.w.check(kube.Update(o.w.t.Context(), secret))
	}
}

func TestStoredObjectGainsItsIDsOnTheFirstRead(t *testing.T) {
	t.Parallel()
	for name, age := range map[string]func(*specimen){
		"of an earlier release":    (*specimen).forgetOwnership,
		"of the released provider": (*specimen).forgetThisProvider,
	} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, allSamples, func(t *testing.T, o *specimen) {
				o.establish()
				expectSame := o.remember()
				age(o)
				o.w.restart()
				o.reconcile()
				expectSame()
				if o.condition("Ownership").Status == "" {
					t.Fatal("the first read left no Ownership condition")
				}

				// These two accidents are harmless only to an object that has its IDs.
				o.replace(o.manifest(nil))
				o.w.restart()
				o.settle()
				expectSame()
				o.w.switchOrg()
				o.poll()
				o.expectBlocked("Credentials")
				o.w.expectWrites(0)
			})
		})
	}
}
