// Package metrics exports the provider's own Prometheus metrics. No label
// holds a name that users choose, so their number does not grow with the fleet.
package metrics

import (
	"strconv"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const namespace = "grafana_cloud"

// API counts and times the calls to Grafana Cloud.
type API struct {
	requests, throttled *prometheus.CounterVec
	duration            *prometheus.HistogramVec
}

// NewAPI registers the metrics.
func NewAPI(registry prometheus.Registerer) *API {
	m := &API{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Namespace: namespace, Name: "api_requests_total", Help: "Calls to Grafana Cloud. The code is 2xx, an error status, or none for no reply.",
		}, []string{"method", "route", "code"}),
		throttled: prometheus.NewCounterVec(prometheus.CounterOpts{
			Namespace: namespace, Name: "api_throttled_total", Help: "Calls that were refused with a 429, or held back after one.",
		}, []string{"limit", "outcome"}),
		duration: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: namespace, Name: "api_request_duration_seconds", Help: "Latency of the calls to Grafana Cloud.",
			Buckets: []float64{0.05, 0.1, 0.25, 0.5, 1, 3, 10, 30},
		}, []string{"method", "route"}),
	}
	registry.MustRegister(m.requests, m.throttled, m.duration)
	return m
}

// Throttled counts a call that got a 429, or was held back after one.
func (m *API) Throttled(class cloudapi.Class, heldBack bool) {
	outcome := "refused"
	if heldBack {
		outcome = "held_back"
	}
	m.throttled.WithLabelValues(string(class), outcome).Inc()
}

// Observe records one call.
func (m *API) Observe(call cloudapi.Call) {
	code := strconv.Itoa(call.Status)
	if call.Status == 0 {
		code = "none"
	} else if call.Status/100 == 2 {
		code = "2xx"
	}
	m.requests.WithLabelValues(call.Method, call.Route, code).Inc()
	m.duration.WithLabelValues(call.Method, call.Route).Observe(call.Duration.Seconds())
}
