package main

import (
	"context"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// A passCost is what it took the provider to get through a number of objects.
type passCost struct {
	timePerObject, cpuPerObject time.Duration
	peakMemory                  mebibytes
}

type scaleCost struct {
	converge passCost
	polling  steadyCost
}

// measureScale converges an empty fleet, and then has a new process poll it.
func (f *fleet) measureScale(ctx context.Context, size int) (*scaleCost, error) {
	converge, err := f.growTo(ctx, size)
	if err != nil {
		return nil, err
	}
	// Both sizes get the same interval, one in which the rate allows the large fleet a whole poll.
	poll := time.Duration(f.settings.large) * time.Second * 6 / 5 / time.Duration(f.settings.rate)
	progress("Polling %d installations every %s", size, poll)
	if err := f.restart(ctx, f.settings.provider(), f.settings.rate, poll); err != nil {
		return nil, err
	}
	if err := f.awaitReconciles(ctx, size); err != nil {
		return nil, err
	}
	polling, err := f.measurePolls(ctx, poll, 1)
	if err != nil {
		return nil, err
	}
	return &scaleCost{converge: converge, polling: polling}, nil
}

// growTo creates installations while nothing runs, and has the provider converge them.
func (f *fleet) growTo(ctx context.Context, size int) (passCost, error) {
	f.stop()
	progress("Creating %d installations", size-f.size)
	names, err := f.add(ctx, size-f.size)
	if err != nil {
		return passCost{}, err
	}
	revision, err := f.revision(ctx, installationKind)
	if err != nil {
		return passCost{}, err
	}
	progress("Converging them")
	return f.measurePass(ctx, len(names), func() error { return f.awaitAll(ctx, installationKind, revision, names, local.Converged) })
}

// measurePass counts from when the provider is ready. The fixed cost of starting
// would weigh more on a small fleet, and hide growth.
func (f *fleet) measurePass(ctx context.Context, objects int, awaitEnd func() error) (passCost, error) {
	if err := f.restart(ctx, f.settings.provider(), f.settings.rate, noPoll); err != nil {
		return passCost{}, err
	}
	start := time.Now()
	before, err := usageOf(f.running.PID())
	if err != nil {
		return passCost{}, err
	}
	if err := awaitEnd(); err != nil {
		return passCost{}, err
	}
	after, err := usageOf(f.running.PID())
	if err != nil {
		return passCost{}, err
	}
	cost := passCost{
		timePerObject: time.Since(start) / time.Duration(objects),
		cpuPerObject:  (after.cpu - before.cpu) / time.Duration(objects),
		peakMemory:    after.peakMemory,
	}
	progress("  %s and %s of CPU per object, %.0f MiB", millis(cost.timePerObject), millis(cost.cpuPerObject), cost.peakMemory)
	return cost, nil
}
