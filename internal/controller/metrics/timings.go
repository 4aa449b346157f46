package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

// A Timing is one of the histograms that every Crossplane provider has. Crossplane's own recorder
// is not used for them, because it keeps the name of every object that it has ever seen.
type Timing struct{ seconds *prometheus.HistogramVec }

// The names and buckets are Crossplane's.
var (
	FirstReconcile = newTiming("first_time_to_reconcile", "From an object's creation to its first reconcile.", prometheus.ExponentialBuckets(10e-9, 10, 10))
	FirstReadiness = newTiming("first_time_to_readiness", "From an object's creation until it is first ready.", upToAnHour)
	Deletion       = newTiming("deletion", "From an object's deletion until it is gone.", upToAnHour)
	Drift          = newTiming("drift", "From when a resource was last found as it should be to its update.", prometheus.ExponentialBuckets(10e-9, 10, 10))

	upToAnHour = []float64{1, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600}
)

func newTiming(name, help string, buckets []float64) Timing {
	options := prometheus.HistogramOpts{Name: "crossplane_managed_resource_" + name + "_seconds", Help: help, Buckets: buckets}
	return Timing{promauto.With(ctrlmetrics.Registry).NewHistogramVec(options, []string{"gvk"})}
}

// Since records the time that has passed since the start.
func (t Timing) Since(start time.Time, kind schema.GroupVersionKind) {
	t.seconds.WithLabelValues(kind.String()).Observe(time.Since(start).Seconds())
}
