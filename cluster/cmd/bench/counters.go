package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const scrapeInterval = 500 * time.Millisecond

// counters are what the running program has done since it started.
type counters struct {
	// These are about the controllers of installations only.
	reconciles, reconcileSeconds, failures float64

	kubeWrites float64
}

func (f *fleet) counters(ctx context.Context) (counters, error) {
	page, err := local.Fetch(ctx, f.running.MetricsAddress, "/metrics")
	if err != nil {
		return counters{}, err
	}
	const installations = "kind=plugininstallation"
	reconciles, reconcilesErr := sumOf(page, "controller_runtime_reconcile_time_seconds_count", installations)
	seconds, secondsErr := sumOf(page, "controller_runtime_reconcile_time_seconds_sum", installations)
	failures, failuresErr := sumOf(page, "controller_runtime_reconcile_errors_total", installations)
	// Requests are counted, because an update that changes nothing leaves no new resource version.
	writes, writesErr := sumOf(page, "rest_client_requests_total", `method="POST"`, `method="PUT"`, `method="PATCH"`, `method="DELETE"`)
	return counters{reconciles: reconciles, reconcileSeconds: seconds, failures: failures, kubeWrites: writes},
		errors.Join(reconcilesErr, secondsErr, failuresErr, writesErr)
}

// sumOf adds up the series of a metric whose labels contain any of the fragments.
// A metric that is absent is an error, so that it cannot pass for a zero.
func sumOf(page, metric string, fragments ...string) (float64, error) {
	var sum float64
	found := false
	for line := range strings.Lines(page) {
		series, ok := strings.CutPrefix(line, metric+"{")
		if !ok {
			continue
		}
		found = true
		labels, text, _ := strings.Cut(series, "} ")
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return 0, fmt.Errorf("cannot parse %s: %w", metric, err)
		}
		if slices.ContainsFunc(fragments, func(fragment string) bool { return strings.Contains(labels, fragment) }) {
			sum += value
		}
	}
	if !found {
		return 0, fmt.Errorf("%s is not exported", metric)
	}
	return sum, nil
}

// valueOf reads a metric that has no labels.
func valueOf(page, metric string) (float64, error) {
	for line := range strings.Lines(page) {
		if text, ok := strings.CutPrefix(line, metric+" "); ok {
			return strconv.ParseFloat(strings.TrimSpace(text), 64)
		}
	}
	return 0, fmt.Errorf("%s is not exported", metric)
}

func (f *fleet) awaitReconciles(ctx context.Context, count int) error {
	for {
		now, err := f.counters(ctx)
		if err == nil && now.reconciles >= float64(count) {
			return nil
		}
		if ended := sleep(ctx, scrapeInterval); ended != nil {
			return fmt.Errorf("saw %.0f of %d reconciles: %w", now.reconciles, count, errors.Join(ended, err))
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
