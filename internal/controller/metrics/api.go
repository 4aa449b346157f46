// Package metrics exports the provider's own Prometheus metrics. No label
// holds a name that users choose, so their number does not grow with the fleet.
package metrics

import (
	"net/http"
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

// Observe records one call.
func (m *API) Observe(call cloudapi.Call) {
	if call.HeldBack {
		m.throttled.WithLabelValues(call.Limit, "held_back").Inc()
		return
	}
	code := strconv.Itoa(call.Status)
	switch call.Status {
	case 0:
		code = "none"
	case http.StatusOK:
		code = "2xx"
	case http.StatusTooManyRequests:
		m.throttled.WithLabelValues(call.Limit, "refused").Inc()
	}
	m.requests.WithLabelValues(call.Method, call.Route, code).Inc()
	m.duration.WithLabelValues(call.Method, call.Route).Observe(call.Duration.Seconds())
}
