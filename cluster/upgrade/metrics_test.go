package upgrade

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

// documentedMetric matches a row in the manual's table of metrics.
var documentedMetric = regexp.MustCompile("(?m)^\\| `(grafana_cloud_\\w+)` \\|")

// Most metrics appear only with their first event, so both versions go through
// the same events before they are scraped.
func TestNoMetricHasGoneOrChanged(t *testing.T) {
	t.Parallel()
	old := newWorld(t, released(t))
	old.exerciseMetrics()
	old.awaitDocumentedMetrics(released(t))
	before := old.scrape()
	must(t, old.provider.Stop())

	w := newWorld(t, current)
	w.exerciseMetrics()
	w.eventually(func() error {
		if breaks := surface.Breaks(before, w.scrape()); len(breaks) > 0 {
			return errors.New("not compatible with the release:\n  " + strings.Join(breaks, "\n  "))
		}
		return nil
	})
	t.Logf("Compared %d metrics.", len(before))
}

// exerciseMetrics has the provider create every kind, be throttled, repair drift and delete.
func (w *world) exerciseMetrics() {
	w.t.Helper()
	w.createFleet(namespacedScope, "")
	w.reconcileAll()

	w.cloud.Inject(cloudsim.Fault{Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}})
	user := w.cloud.Members()[0].Username
	w.cloud.AddMember(cloudsim.Member{Username: user, Role: "Admin"})
	w.eventually(func() error {
		if role := w.cloud.Members()[0].Role; role == "Admin" {
			return fmt.Errorf("the role of %s is still %s", user, role)
		}
		return nil
	})

	member := w.ofKind("OrgMember")[0]
	must(w.t, w.cluster.Client.Delete(w.ctx(), member))
	must(w.t, w.cluster.AwaitGone(w.ctx(), member))
}

// awaitDocumentedMetrics fails if the events leave out a metric that the
// version's manual lists, which would then go unchecked.
func (w *world) awaitDocumentedMetrics(v version) {
	w.t.Helper()
	manual, err := os.ReadFile(v.path("docs/operations.md"))
	must(w.t, err)
	rows := documentedMetric.FindAllStringSubmatch(string(manual), -1)
	if len(rows) == 0 {
		w.t.Fatal("cannot find the table of metrics in the release's manual")
	}
	w.eventually(func() error {
		metrics := w.scrape()
		for _, row := range rows {
			if _, served := metrics[surface.Metric(row[1])]; !served {
				return fmt.Errorf("the release documents %s, but has not served it: add its event to exerciseMetrics", row[1])
			}
		}
		return nil
	})
}

func (w *world) scrape() surface.Surface {
	w.t.Helper()
	page, err := local.Fetch(w.ctx(), w.provider.MetricsAddress, "/metrics")
	must(w.t, err)
	metrics, err := surface.OfMetrics(page)
	must(w.t, err)
	return metrics
}
