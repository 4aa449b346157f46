package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// cpuDivisor is how many times less CPU than the baseline a poll must take.
const cpuDivisor = 5

// A pollCost is what one poll of one converged object costs.
type pollCost struct {
	cloudReads, kubeWrites float64
	cpu                    time.Duration
	// peakMemory is that of the whole process.
	peakMemory mebibytes
	// polls is how many were counted.
	polls float64
}

func (f *fleet) measurePolls(ctx context.Context, poll time.Duration, polls int) (pollCost, error) {
	return f.measureWhile(ctx, func() error { return sleep(ctx, poll*time.Duration(polls)) })
}

// measureWhile divides by the reconciles that were done, so that falling behind cannot look cheap.
func (f *fleet) measureWhile(ctx context.Context, wait func() error) (pollCost, error) {
	countersBefore, countersErr := f.counters(ctx)
	before, usageErr := usageOf(f.running.PID())
	f.cloud.ResetLog()
	if err := errors.Join(countersErr, usageErr); err != nil {
		return pollCost{}, err
	}
	if err := wait(); err != nil {
		return pollCost{}, err
	}
	after, usageErr := usageOf(f.running.PID())
	countersAfter, countersErr := f.counters(ctx)
	reads := f.cloud.RequestCount() - len(f.cloud.Writes())
	if err := errors.Join(countersErr, usageErr); err != nil {
		return pollCost{}, err
	}
	reconciles := countersAfter.visits - countersBefore.visits
	if reconciles == 0 {
		return pollCost{}, errors.New("nothing was polled")
	}
	writes, cpu := countersAfter.kubeWrites-countersBefore.kubeWrites, after.cpu-before.cpu
	progress("  %.0f polls: %d reads, %.0f writes, %s of CPU, %.0f MiB", reconciles, reads, writes, cpu, after.peakMemory)
	return pollCost{
		polls:      reconciles,
		cloudReads: float64(reads) / reconciles,
		kubeWrites: writes / reconciles,
		cpu:        time.Duration(float64(cpu) / reconciles),
		peakMemory: after.peakMemory,
	}, nil
}

func cpuRow(baseline, provider pollCost) row {
	return row{
		measure: "CPU per object per poll", baseline: millis(baseline.cpu), provider: millis(provider.cpu),
		target: fmt.Sprintf("at most 1/%d of the baseline's", cpuDivisor), met: provider.cpu <= baseline.cpu/cpuDivisor,
	}
}

func kubeWritesRow(baseline, provider float64) row {
	return row{
		measure: "Kubernetes writes per object per poll", baseline: fmt.Sprintf("%.3g", baseline), provider: fmt.Sprintf("%.3g", provider),
		target: "0", met: provider == 0,
	}
}
