package local

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const metricsPage = `# TYPE controller_runtime_active_workers gauge
controller_runtime_active_workers{controller="managed/example.org/v1, kind=stack"} 0
controller_runtime_active_workers{controller="crd-gate"} 1
# TYPE reconcile_seconds histogram
reconcile_seconds_bucket{controller="managed/other",le="+Inf"} 3
reconcile_seconds_sum{controller="managed/other"} 1.5
reconcile_seconds_count{controller="managed/other"} 3
`

func serveMetrics(t *testing.T) (address string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, metricsPage)
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func TestScrapeFlattensHistograms(t *testing.T) {
	samples, err := Scrape(t.Context(), serveMetrics(t))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]float64{}
	for _, sample := range samples {
		got[sample.Metric.String()] = float64(sample.Value)
	}
	want := map[string]float64{
		`controller_runtime_active_workers{controller="managed/example.org/v1, kind=stack"}`: 0,
		`controller_runtime_active_workers{controller="crd-gate"}`:                           1,
		`reconcile_seconds_bucket{controller="managed/other", le="+Inf"}`:                    3,
		`reconcile_seconds_sum{controller="managed/other"}`:                                  1.5,
		`reconcile_seconds_count{controller="managed/other"}`:                                3,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}

func TestControllersAreChosenByPrefix(t *testing.T) {
	got, err := Controllers(t.Context(), serveMetrics(t), "managed/")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"managed/example.org/v1, kind=stack"}, got); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
}
