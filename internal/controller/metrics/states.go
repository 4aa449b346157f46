package metrics

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// RecordStates sets Crossplane's gauges of how many objects of a kind exist, are
// ready and are synced. Crossplane's own recorder would copy every object to count it.
func RecordStates(gauges *statemetrics.MRStateMetrics, kind schema.GroupVersionKind, objects []resource.Managed) {
	countTrue := func(condition xpv2.ConditionType) (count float64) {
		for _, object := range objects {
			if object.GetCondition(condition).Status == corev1.ConditionTrue {
				count++
			}
		}
		return count
	}
	gauges.Exists.WithLabelValues(kind.String()).Set(float64(len(objects)))
	gauges.Ready.WithLabelValues(kind.String()).Set(countTrue(xpv2.TypeReady))
	gauges.Synced.WithLabelValues(kind.String()).Set(countTrue(xpv2.TypeSynced))
}
