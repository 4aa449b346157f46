package main

import (
	"context"
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	// idleTime lets the caches fill after the controllers have started.
	idleTime = 10 * time.Second
	// Each kind has a cluster-scoped controller and a namespaced one.
	controllersPerKind = 2

	maxExtraMemory mebibytes = 80
)

// compareIdleMemory takes every kind over, as a rebuild does by default. The fleet must be empty.
func (f *fleet) compareIdleMemory(ctx context.Context, kinds []string) (*comparison[mebibytes], error) {
	pod, err := rebuiltPod(kinds)
	if err != nil {
		return nil, err
	}
	return compare(ctx, pod, baseAlone(), func(ctx context.Context, b build) (mebibytes, error) {
		return f.measureIdleMemory(ctx, b, len(kinds)*controllersPerKind)
	})
}

// measureIdleMemory adds up the resident sets of the build's processes.
func (f *fleet) measureIdleMemory(ctx context.Context, b build, controllers int) (mebibytes, error) {
	progress("Leaving the %s idle", b.name)
	if err := f.restart(ctx, b, defaultRate, noPoll); err != nil {
		return 0, err
	}
	addresses := []string{f.running.MetricsAddress}
	if b.hasChild {
		// The child has the usual address, and the parent's metrics are beside its probes.
		addresses = append(addresses, f.running.ProbeAddress)
	}
	if err := awaitControllers(ctx, addresses, controllers); err != nil {
		return 0, err
	}
	if err := sleep(ctx, idleTime); err != nil {
		return 0, err
	}
	var total mebibytes
	for _, address := range addresses {
		resident, err := residentMemory(ctx, address)
		if err != nil {
			return 0, err
		}
		progress("  %.0f MiB in one process", resident)
		total += resident
	}
	return total, nil
}

// awaitControllers is needed because a gated process is ready before its controllers have started.
func awaitControllers(ctx context.Context, addresses []string, want int) error {
	return local.Poll(ctx, func() error {
		started := 0
		for _, address := range addresses {
			names, err := local.Controllers(ctx, address, "managed/")
			if err != nil {
				return err
			}
			started += len(names)
		}
		if started != want {
			return fmt.Errorf("want %d controllers of managed resources, got %d", want, started)
		}
		return nil
	})
}

// residentMemory asks a process for the rss field of its /proc/PID/stat.
func residentMemory(ctx context.Context, address string) (mebibytes, error) {
	samples, err := local.Scrape(ctx, address)
	if err != nil {
		return 0, err
	}
	bytes, err := sumOf(samples, "process_resident_memory_bytes", anySeries)
	return mebibytes(bytes / mebibyte), err
}

func idleMemoryRow(alone, pod mebibytes) row {
	extra := pod - alone
	return row{
		measure:  "Resident memory of an idle rebuilt pod",
		baseline: fmt.Sprintf("%.0f MiB", alone),
		provider: fmt.Sprintf("%.0f MiB (%.0f MiB more)", pod, extra),
		target:   fmt.Sprintf("at most %.0f MiB more", maxExtraMemory),
		met:      extra <= maxExtraMemory,
	}
}
