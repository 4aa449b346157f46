package surface

import (
	"fmt"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Metric returns the name that a metric has in a Surface.
func Metric(name string) string { return "metric " + name }

// OfMetrics returns the metrics on a /metrics page. A metric's type includes
// its labels, because even a new one changes which series a query matches.
func OfMetrics(page string) (Surface, error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(page))
	if err != nil {
		return nil, fmt.Errorf("cannot parse the metrics: %w", err)
	}
	metrics := Surface{}
	for name, family := range families {
		// The metrics of the Go runtime come and go with the toolchain.
		if strings.HasPrefix(name, "go_") {
			continue
		}
		var labels []string
		for _, series := range family.GetMetric() {
			for _, label := range series.GetLabel() {
				labels = append(labels, label.GetName())
			}
		}
		slices.Sort(labels)
		metrics[Metric(name)] = fmt.Sprintf("%s{%s}", strings.ToLower(family.GetType().String()), strings.Join(slices.Compact(labels), ","))
	}
	return metrics, nil
}
