package upgrade

import (
	"strings"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// restore puts a fixture back as its provider left it. The API server assigns
// new UIDs and generations, so whatever refers to those is adjusted.
func (w *world) restore(f fixture) {
	w.T.Helper()
	w.seedCloud(f.Cloud)
	var uids []string
	for _, recorded := range f.Objects {
		o := w.restoreObject(recorded)
		w.Objects = append(w.Objects, o)
		uids = append(uids, string(recorded.GetUID()), string(o.GetUID()))
	}
	newOwners := strings.NewReplacer(uids...)
	for _, recorded := range f.Secrets {
		secret := &object{}
		w.Must(secret.UnmarshalJSON([]byte(newOwners.Replace(harness.JSON(recorded)))))
		w.restoreObject(secret)
	}
}

func (w *world) restoreObject(recorded *object) *object {
	w.T.Helper()
	o := recorded.DeepCopy()
	o.SetUID("")
	o.SetManagedFields(nil)
	w.Must(w.Cluster.Client.Create(w.Ctx(), o))
	if status, ok := recorded.DeepCopy().Object["status"].(fields); ok {
		moveGenerations(status, o.GetGeneration()-recorded.GetGeneration())
		o.Object["status"] = status
		w.Must(w.Cluster.Client.Status().Update(w.Ctx(), o))
	}
	// A write takes over the fields that it sets, so the managers go back in one that sets nothing else.
	o.SetManagedFields(recorded.GetManagedFields())
	w.Must(w.Cluster.Client.Update(w.Ctx(), o))

	for _, path := range [][]string{{"metadata", "managedFields"}, {"spec"}, {"status", "atProvider"}} {
		want, _, _ := unstructured.NestedFieldNoCopy(recorded.Object, path...)
		got, _, _ := unstructured.NestedFieldNoCopy(o.Object, path...)
		if diff := cmp.Diff(want, got); diff != "" {
			w.T.Fatalf("the API server did not keep %s of %s (-recorded +restored):\n%s", strings.Join(path, "."), o.GetName(), diff)
		}
	}
	return o
}

func moveGenerations(status fields, by int64) {
	conditions, _ := status["conditions"].([]any)
	for _, entry := range append([]any{status}, conditions...) {
		if observed, ok := entry.(fields)["observedGeneration"].(int64); ok {
			entry.(fields)["observedGeneration"] = max(0, observed+by)
		}
	}
}
