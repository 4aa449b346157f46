package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	maxPeakMemory = mebibytes(300)
	maxHeapGrowth = 1.1

	// warmUpStacks bring the allocations that each kind makes once into the heap's start.
	warmUpStacks = 5
	// settleTime lets the watches and the queue catch up on the last deletions.
	settleTime = 6 * time.Second
	// collections is enough for several to follow the two that empty every sync.Pool.
	collections = 6
)

// memoryPhase has one process start on the large organization, converge what is new in it, poll it and delete it.
// That process never sees an empty cluster before, so the heap's start is taken from another with the same flags.
func (o *organization) memoryPhase(ctx context.Context) ([]row, error) {
	if err := o.growAndPoll(ctx, o.settings.large/local.ObjectsPerStack, o.settings.mixPoll()); err != nil {
		return nil, err
	}
	size := len(o.objects)
	peak, err := peakMemory(o.running.PID())
	if err != nil {
		return nil, err
	}
	rows := []row{{
		measure: fmt.Sprintf("Peak resident memory with %d objects", size), provider: fmt.Sprintf("%.0f MiB", peak),
		target: fmt.Sprintf("at most %.0f MiB", maxPeakMemory), met: peak <= maxPeakMemory,
	}}
	end, err := o.heapOnceEmpty(ctx)
	if err != nil {
		return rows, err
	}
	if err := o.growTo(ctx, warmUpStacks, o.settings.mixPoll()); err != nil {
		return rows, err
	}
	start, err := o.heapOnceEmpty(ctx)
	if err != nil {
		return rows, err
	}
	return append(rows, row{
		measure:  fmt.Sprintf("Live heap after %d objects have come and gone", size),
		provider: fmt.Sprintf("%.1f MiB (%.2f times %.1f MiB)", end, end/start, start),
		target:   fmt.Sprintf("at most %v times its start", maxHeapGrowth), met: end <= maxHeapGrowth*start,
	}), nil
}

// growAndPoll returns when there have been as many visits as objects since the last one converged.
func (o *organization) growAndPoll(ctx context.Context, stacks int, poll time.Duration) error {
	if err := o.growTo(ctx, stacks, poll); err != nil {
		return err
	}
	converged, err := o.counters(ctx)
	if err != nil {
		return err
	}
	return o.awaitCounters(ctx, func(c counters) bool { return c.visits >= converged.visits+float64(len(o.objects)) })
}

func (o *organization) heapOnceEmpty(ctx context.Context) (mebibytes, error) {
	if err := o.dissolve(ctx); err != nil {
		return 0, err
	}
	if err := sleep(ctx, settleTime); err != nil {
		return 0, err
	}
	return o.liveHeap(ctx)
}

// liveHeap returns the least of several collections, since each also finds whatever a scrape holds just then.
// The provider cannot be told to collect, so the garbage of these scrapes brings that about.
func (f *fleet) liveHeap(ctx context.Context) (mebibytes, error) {
	live := map[float64]float64{}
	for len(live) <= collections {
		samples, err := local.Scrape(ctx, f.running.MetricsAddress)
		if err != nil {
			return 0, err
		}
		cycle, cycleErr := sumOf(samples, "go_gc_cycles_total_gc_cycles_total", anySeries)
		bytes, bytesErr := sumOf(samples, "go_gc_heap_live_bytes", anySeries)
		if err := errors.Join(cycleErr, bytesErr); err != nil {
			return 0, err
		}
		live[cycle] = bytes
	}
	return mebibytes(slices.Min(slices.Collect(maps.Values(live))) / mebibyte), nil
}
