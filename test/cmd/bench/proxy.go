package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The load is light, because on busy cores a reconcile's time is mostly its wait for one.
// A few objects are polled often, since many would all come due at once after a restart.
const (
	proxyObjects = 2
	proxyPoll    = 50 * time.Millisecond
	// proxyRate is far above the load, since a reconcile that the limiter defers counts as a very fast one.
	proxyRate = 200

	warmUpTime = time.Second
	turnTime   = 5 * time.Second
	rounds     = 4

	maxSlowdown = 1.1
)

// A reconcileTime is how long a number of reconciles took in all.
type reconcileTime struct{ seconds, reconciles float64 }

func (t reconcileTime) mean() time.Duration {
	return time.Duration(t.seconds / t.reconciles * float64(time.Second))
}

// compareReconcileTime has the base poll the same installations through the
// proxy and alone. Every other kind is taken over.
func (f *fleet) compareReconcileTime(ctx context.Context, kinds []string) (*comparison[reconcileTime], error) {
	others := slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return kind == installationKind })
	pod, err := rebuiltPod(others)
	if err != nil {
		return nil, err
	}
	if err := f.growTo(ctx, proxyObjects); err != nil {
		return nil, err
	}
	var totals comparison[reconcileTime]
	turns := []struct {
		build build
		total *reconcileTime
	}{{pod, &totals.provider}, {baseAlone(), &totals.baseline}}
	for round := range rounds {
		progress("Timing the base's reconciles, round %d of %d", round+1, rounds)
		for _, turn := range turns {
			spent, err := f.measureReconcileTime(ctx, turn.build)
			if err != nil {
				return nil, fmt.Errorf("cannot measure the %s: %w", turn.build.name, err)
			}
			turn.total.seconds += spent.seconds
			turn.total.reconciles += spent.reconciles
		}
		// With the order swapped, a machine that grows busier or quieter favours neither.
		slices.Reverse(turns)
	}
	return &totals, nil
}

func (f *fleet) measureReconcileTime(ctx context.Context, b build) (reconcileTime, error) {
	if err := f.restart(ctx, b, proxyRate, proxyPoll); err != nil {
		return reconcileTime{}, err
	}
	// The first polls fill caches and open connections, so they are left out.
	if err := f.awaitReconciles(ctx, f.size); err != nil {
		return reconcileTime{}, err
	}
	if err := sleep(ctx, warmUpTime); err != nil {
		return reconcileTime{}, err
	}
	before, err := f.counters(ctx)
	if err != nil {
		return reconcileTime{}, err
	}
	if err := sleep(ctx, turnTime); err != nil {
		return reconcileTime{}, err
	}
	after, err := f.counters(ctx)
	if err != nil {
		return reconcileTime{}, err
	}
	spent := reconcileTime{seconds: after.reconcileSeconds - before.reconcileSeconds, reconciles: after.reconciles - before.reconciles}
	switch {
	case spent.reconciles == 0:
		return reconcileTime{}, errors.New("nothing was polled")
	case after.failures > before.failures:
		return reconcileTime{}, errors.New("reconciles failed, so their time says nothing about the proxy")
	}
	progress("  %s: %.0f reconciles of %s, with %.0f Kubernetes writes", b.name, spent.reconciles, millis(spent.mean()), after.kubeWrites-before.kubeWrites)
	return spent, nil
}

func reconcileTimeRow(alone, proxied time.Duration) row {
	slowdown := proxied.Seconds() / alone.Seconds()
	return row{
		measure:  "Mean time of the base's reconciles in a rebuilt pod",
		baseline: millis(alone),
		provider: fmt.Sprintf("%s (%.2f times)", millis(proxied), slowdown),
		target:   fmt.Sprintf("at most %v times", maxSlowdown),
		met:      slowdown <= maxSlowdown,
	}
}
