package main

import (
	"context"
	"errors"
	"time"
)

// A steadyCost is what one poll of one converged object costs.
type steadyCost struct {
	cloudReads, kubeWrites float64
	cpu                    time.Duration
	// peakMemory is that of the whole process.
	peakMemory mebibytes
	driftPolls float64
	// polls is how many were counted.
	polls float64
}

func (f *fleet) measureSteady(ctx context.Context, b build) (steadyCost, error) {
	progress("Polling %d installations with the %s", f.size, b.name)
	if err := f.restart(ctx, b, f.settings.rate, f.settings.poll); err != nil {
		return steadyCost{}, err
	}
	// The first pass fills caches, so it is left out.
	warm := time.Now().Add(f.settings.poll)
	if err := f.awaitReconciles(ctx, f.size); err != nil {
		return steadyCost{}, err
	}
	if err := sleep(ctx, time.Until(warm)); err != nil {
		return steadyCost{}, err
	}
	cost, err := f.measurePolls(ctx, f.settings.poll, f.settings.polls)
	if err != nil {
		return steadyCost{}, err
	}
	cost.driftPolls, err = f.measureDrift(ctx, b)
	return cost, err
}

func (f *fleet) measurePolls(ctx context.Context, poll time.Duration, polls int) (steadyCost, error) {
	return f.measureWhile(ctx, func() error { return sleep(ctx, poll*time.Duration(polls)) })
}

// measureWhile divides by the reconciles that were done, so that falling behind cannot look cheap.
func (f *fleet) measureWhile(ctx context.Context, wait func() error) (steadyCost, error) {
	countersBefore, countersErr := f.counters(ctx)
	before, usageErr := usageOf(f.running.PID())
	f.cloud.ResetLog()
	if err := errors.Join(countersErr, usageErr); err != nil {
		return steadyCost{}, err
	}
	if err := wait(); err != nil {
		return steadyCost{}, err
	}
	after, usageErr := usageOf(f.running.PID())
	countersAfter, countersErr := f.counters(ctx)
	reads := f.cloud.RequestCount() - len(f.cloud.Writes())
	if err := errors.Join(countersErr, usageErr); err != nil {
		return steadyCost{}, err
	}
	reconciles := countersAfter.visits - countersBefore.visits
	if reconciles == 0 {
		return steadyCost{}, errors.New("nothing was polled")
	}
	writes, cpu := countersAfter.kubeWrites-countersBefore.kubeWrites, after.cpu-before.cpu
	progress("  %.0f polls: %d reads, %.0f writes, %s of CPU, %.0f MiB", reconciles, reads, writes, cpu, after.peakMemory)
	return steadyCost{
		polls:      reconciles,
		cloudReads: float64(reads) / reconciles,
		kubeWrites: writes / reconciles,
		cpu:        time.Duration(float64(cpu) / reconciles),
		peakMemory: after.peakMemory,
	}, nil
}
