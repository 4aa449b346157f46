package upgrade

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

var format = flag.Int("record", 0, "record what bin/provider stores as this format version")

func TestRecord(t *testing.T) {
	if *format == 0 {
		t.Skip("-record names no format version")
	}
	w := newWorld(t, harness.NewCluster(t, harness.CRDs))
	w.startProvider()
	admin := w.Cloud.AddAccount(cloudsim.Account{Stack: w.addStack(w.Instance), Name: found + "-admin"})
	for _, s := range scopes {
		w.createFleet(s, admin)
		w.adoptExisting(s)
	}
	w.expectEveryKind()
	w.replace(harness.Revoke, "once", w.ofKind("ServiceAccountToken", harness.InstanceTokenKind)...)
	w.reconcileAll()
	finished := len(w.Objects)
	w.replace(harness.Rotate, "once", w.ofKind("RotatingToken")...)
	w.stageSuccessors()
	w.killHalfway()

	f := fixture{RecordedAt: time.Now().UTC().Truncate(time.Second), Cloud: w.cloudState(), Objects: w.Objects}
	secrets := w.secrets()
	for i, o := range w.Objects {
		w.Refresh(o)
		if i >= finished {
			f.Unfinished = append(f.Unfinished, o.GetName())
		}
		if secret, ok := secrets[o.GetName()]; ok {
			secret.APIVersion, secret.Kind, secret.StringData, secret.Data = "v1", "Secret", valuesOf(secret), nil
			content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&secret)
			harness.Must(t, err)
			f.Secrets = append(f.Secrets, &object{Object: content})
		}
	}
	for _, o := range slices.Concat(f.Objects, f.Secrets) {
		// Neither can be restored.
		unstructured.RemoveNestedField(o.Object, "metadata", "resourceVersion")
		unstructured.RemoveNestedField(o.Object, "metadata", "creationTimestamp")
	}
	f.save(t, fmt.Sprintf("testdata/format-%d.yaml", *format))
}
