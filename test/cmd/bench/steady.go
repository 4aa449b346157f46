package main

import (
	"context"
	"fmt"
	"time"
)

const (
	steadyRate, steadyPolls = 200, 2
	steadyPoll              = 20 * time.Second

	maxCloudReads, maxDriftPolls = 0.1, 2.0
)

type steadyCost struct {
	pollCost
	driftPolls float64
}

func (f *fleet) steadyPhase(ctx context.Context) ([]row, error) {
	costs, err := compare(ctx, providerBuild, baselineBuild, f.measureSteady)
	if err != nil {
		return nil, err
	}
	baseline, provider := costs.baseline, costs.provider
	return []row{
		{
			measure:  "API reads per object per poll",
			baseline: fmt.Sprintf("%.3g", baseline.cloudReads), provider: fmt.Sprintf("%.3g", provider.cloudReads),
			target: fmt.Sprint("at most ", maxCloudReads), met: provider.cloudReads <= maxCloudReads,
		},
		{
			measure:  "Polls until drift shows, on the slowest stack",
			baseline: fmt.Sprintf("%.2f", baseline.driftPolls), provider: fmt.Sprintf("%.2f", provider.driftPolls),
			target: fmt.Sprint("at most ", maxDriftPolls), met: provider.driftPolls <= maxDriftPolls,
		},
		kubeWritesRow(baseline.kubeWrites, provider.kubeWrites),
		cpuRow(baseline.pollCost, provider.pollCost),
		{
			measure:  "Peak resident memory while polling",
			baseline: fmt.Sprintf("%.0f MiB", baseline.peakMemory), provider: fmt.Sprintf("%.0f MiB", provider.peakMemory),
		},
	}, nil
}

func (f *fleet) measureSteady(ctx context.Context, b build) (steadyCost, error) {
	progress("Polling %d installations with the %s", f.size, b.name)
	if err := f.restart(ctx, b, steadyRate, steadyPoll); err != nil {
		return steadyCost{}, err
	}
	// The first pass fills caches, so it is left out.
	warm := time.Now().Add(steadyPoll)
	if err := f.awaitReconciles(ctx, f.size); err != nil {
		return steadyCost{}, err
	}
	if err := sleep(ctx, time.Until(warm)); err != nil {
		return steadyCost{}, err
	}
	cost, err := f.measurePolls(ctx, steadyPoll, steadyPolls)
	if err != nil {
		return steadyCost{}, err
	}
	driftPolls, err := f.measureDrift(ctx, b)
	return steadyCost{pollCost: cost, driftPolls: driftPolls}, err
}
