package local

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Scrape returns the samples that a host and port serve at /metrics. As in
// Prometheus, a histogram comes as its _bucket, _sum and _count series.
func Scrape(ctx context.Context, address string) (model.Vector, error) {
	page, err := Fetch(ctx, address, "/metrics")
	if err != nil {
		return nil, err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(page))
	if err != nil {
		return nil, fmt.Errorf("cannot parse the metrics of %s: %w", address, err)
	}
	return expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
}

// Controllers returns the sorted names of the controllers that have started in
// the process with that metrics address, if they have one of the prefixes.
func Controllers(ctx context.Context, address string, prefixes ...string) ([]string, error) {
	samples, err := Scrape(ctx, address)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, sample := range samples {
		if sample.Metric[model.MetricNameLabel] != "controller_runtime_active_workers" {
			continue
		}
		name := string(sample.Metric["controller"])
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}
