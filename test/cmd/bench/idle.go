package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	// idleTime lets the caches fill after the controllers have started.
	idleTime = 3 * time.Second
	// Each kind has a cluster-scoped controller and a namespaced one.
	controllersPerKind = 2

	maxExtraMemory mebibytes = 70
)

// A footprint is the resident memory of a build, summed over its processes.
type footprint struct{ idle, peak mebibytes }

// idleMemoryRows takes every kind over, as a rebuild does by default. The fleet must be empty.
func (f *fleet) idleMemoryRows(ctx context.Context, kinds []string) (rows []row, err error) {
	pod, err := rebuiltPod(kinds)
	if err != nil {
		return nil, err
	}
	// Under this flag our own process watches the CRDs too.
	gated := pod
	gated.name, gated.args = "rebuilt pod under `--safe-start`", append(slices.Clone(pod.args), "--safe-start")
	crds, err := releasedCRDs()
	if err != nil {
		return nil, err
	}
	controllers, installed := len(kinds)*controllersPerKind, 0
	for _, more := range [][]*unstructured.Unstructured{crds, foreignCRDs(crds)} {
		if err := f.installCRDs(ctx, more); err != nil {
			return rows, err
		}
		installed += len(more)
		alone, err := f.measureFootprint(ctx, baseAlone(), controllers)
		if err != nil {
			return rows, err
		}
		for _, b := range []build{pod, gated} {
			got, err := f.measureFootprint(ctx, b, controllers)
			if err != nil {
				return rows, err
			}
			rows = append(rows, footprintRow(fmt.Sprintf("Memory of a %s, %d CRDs", b.name, installed), alone, got))
		}
	}
	return rows, nil
}

func (f *fleet) measureFootprint(ctx context.Context, b build, controllers int) (total footprint, err error) {
	progress("Leaving the %s idle", b.name)
	if err := f.restart(ctx, b, defaultRate, noPoll); err != nil {
		return total, err
	}
	defer f.stop()
	pids, managedAt := []int{f.running.PID()}, f.running.MetricsAddress
	if b.hasChild {
		child, err := childRunning(baselineBuild.binary, f.running.PID())
		if err != nil {
			return total, err
		}
		// The child has the usual address, and the parent's metrics are beside its probes.
		pids, managedAt = append(pids, child), f.running.ProbeAddress
	}
	// A gated base starts the controllers of provider configs only once it has read every CRD.
	if err := errors.Join(
		awaitControllers(ctx, managedAt, "managed/", controllers), awaitControllers(ctx, f.running.MetricsAddress, "providerconfig/", 1), sleep(ctx, idleTime),
	); err != nil {
		return total, err
	}
	for _, pid := range pids {
		idle, idleErr := residentMemory(pid)
		peak, peakErr := peakMemory(pid)
		if err := errors.Join(idleErr, peakErr); err != nil {
			return total, err
		}
		progress("  %.0f MiB in one process, and %.0f MiB at its peak", idle, peak)
		total = footprint{total.idle + idle, total.peak + peak}
	}
	return total, nil
}

// awaitControllers is needed because a gated process is ready before its controllers have started.
func awaitControllers(ctx context.Context, address, prefix string, atLeast int) error {
	return local.Poll(ctx, func() error {
		names, err := local.Controllers(ctx, address, prefix)
		if err == nil && len(names) < atLeast {
			return fmt.Errorf("want %d controllers named %s*, got %d", atLeast, prefix, len(names))
		}
		return err
	})
}

func footprintRow(measure string, alone, pod footprint) row {
	extra := max(pod.idle-alone.idle, pod.peak-alone.peak)
	return row{
		measure:  measure,
		baseline: fmt.Sprintf("%.0f MiB, peak %.0f", alone.idle, alone.peak),
		provider: fmt.Sprintf("%.0f MiB, peak %.0f (%.0f MiB more)", pod.idle, pod.peak, extra),
		target:   fmt.Sprintf("at most %.0f MiB more", maxExtraMemory),
		met:      extra <= maxExtraMemory,
	}
}
