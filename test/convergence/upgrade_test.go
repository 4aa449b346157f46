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
	o.w.T.Helper()
	conditions, _, err := unstructured.NestedSlice(o.Object, "status", "conditions")
	o.w.Must(err)
	conditions = slices.DeleteFunc(conditions, func(c any) bool { return c.(fields)["type"] == "Ownership" })
	o.w.Must(unstructured.SetNestedSlice(o.Object, conditions, "status", "conditions"))
	o.w.Must(plane.Client.Status().Update(o.w.T.Context(), o.Unstructured))
}

// forgetThisProvider leaves the object and its Secret as the released provider stores them.
func (o *specimen) forgetThisProvider() {
	o.w.T.Helper()
	o.forgetOwnership()
	isOurs := func(key, _ string) bool { return strings.HasPrefix(key, "grafanacloud.crossplane.io/") }
	annotations, secret := o.GetAnnotations(), o.secret()
	maps.DeleteFunc(annotations, isOurs)
	o.SetAnnotations(annotations)
	o.w.Must(plane.Client.Update(o.w.T.Context(), o.Unstructured))
	if len(secret.Annotations) > 0 {
		maps.DeleteFunc(secret.Annotations, isOurs)
		o.w.Must(kube.Update(o.w.T.Context(), secret))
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
				o.w.Restart()
				o.reconcile()
				expectSame()
				if o.condition("Ownership").Status == "" {
					t.Fatal("the first read left no Ownership condition")
				}

				// These two accidents are harmless only to an object that has its IDs.
				o.replace(o.manifest(nil))
				o.w.Restart()
				o.settle()
				expectSame()
				o.w.switchOrg()
				o.poll()
				o.expectBlocked("Credentials")
				o.w.ExpectWriteCount(0)
			})
		})
	}
}
