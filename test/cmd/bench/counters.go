package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const scrapeInterval = 500 * time.Millisecond

// counters are what the running program has done since it started.
type counters struct {
	// These are about the controllers of managed resources only.
	reconciles, reconcileSeconds, failures float64
	// visits counts the turns that were served, and waiting the objects that are in line for one.
	visits, waiting float64

	kubeWrites float64
}

func (f *fleet) counters(ctx context.Context) (counters, error) {
	samples, err := local.Scrape(ctx, f.running.MetricsAddress)
	if err != nil {
		return counters{}, err
	}
	reconciles, reconcilesErr := sumOf(samples, "controller_runtime_reconcile_time_seconds_count", ofManagedResources)
	seconds, secondsErr := sumOf(samples, "controller_runtime_reconcile_time_seconds_sum", ofManagedResources)
	failures, failuresErr := sumOf(samples, "controller_runtime_reconcile_errors_total", ofManagedResources)
	// Requests are counted, because an update that changes nothing leaves no new resource version.
	writes, writesErr := sumOf(samples, "rest_client_requests_total", ofWrites)
	c := counters{reconciles: reconciles, reconcileSeconds: seconds, failures: failures, kubeWrites: writes, visits: reconciles}
	// The baseline has neither metric, and in these runs none of its reconciles waits.
	if visits, err := sumOf(samples, "grafana_cloud_visits_total", anySeries); err == nil {
		c.visits = visits
		c.waiting, _ = sumOf(samples, "grafana_cloud_waiting_objects", anySeries)
	}
	return c, errors.Join(reconcilesErr, secondsErr, failuresErr, writesErr)
}

func ofManagedResources(series model.Metric) bool {
	return strings.HasPrefix(string(series["controller"]), "managed/")
}

func ofWrites(series model.Metric) bool {
	return slices.Contains([]model.LabelValue{"POST", "PUT", "PATCH", "DELETE"}, series["method"])
}

func anySeries(model.Metric) bool { return true }

// sumOf adds up the selected series of a metric. A metric that is absent is an
// error, so that it cannot pass for a zero.
func sumOf(samples model.Vector, metric model.LabelValue, selected func(series model.Metric) bool) (float64, error) {
	var sum float64
	found := false
	for _, sample := range samples {
		if sample.Metric[model.MetricNameLabel] != metric {
			continue
		}
		found = true
		if selected(sample.Metric) {
			sum += float64(sample.Value)
		}
	}
	if !found {
		return 0, fmt.Errorf("%s is not exported", metric)
	}
	return sum, nil
}

// awaitReconciles waits until that many objects have been read, and none is waiting for its turn.
func (f *fleet) awaitReconciles(ctx context.Context, count int) error {
	return f.awaitCounters(ctx, func(c counters) bool { return c.visits >= float64(count) && c.waiting == 0 })
}

func (f *fleet) awaitCounters(ctx context.Context, reached func(counters) bool) error {
	for {
		now, err := f.counters(ctx)
		if err == nil && reached(now) {
			return nil
		}
		if ended := sleep(ctx, scrapeInterval); ended != nil {
			return fmt.Errorf("still waiting at %+v: %w", now, errors.Join(ended, err))
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
