package main

import (
	"context"
	"fmt"
)

// results holds nil for whatever was not measured.
type results struct {
	steady       *comparison[steadyCost]
	backlog      *comparison[backlogWait]
	small, large *scaleCost
	// In these two, the provider is a rebuilt pod, and the baseline is its base alone.
	idleMemory    *comparison[mebibytes]
	reconcileTime *comparison[reconcileTime]
}

type comparison[T any] struct{ provider, baseline T }

// compare takes the provider first, since the baseline may leave objects unfinished.
func compare[T any](ctx context.Context, ours, theirs build, measure func(context.Context, build) (T, error)) (*comparison[T], error) {
	provider, err := measure(ctx, ours)
	if err != nil {
		return nil, fmt.Errorf("cannot measure the %s: %w", ours.name, err)
	}
	baseline, err := measure(ctx, theirs)
	if err != nil {
		return nil, fmt.Errorf("cannot measure the %s: %w", theirs.name, err)
	}
	return &comparison[T]{provider: provider, baseline: baseline}, nil
}

func (r *results) measure(ctx context.Context, s settings) error {
	if s.runs(rebuiltPhase) {
		err := withFleet(ctx, s, func(f *fleet) error { return r.measureRebuilt(ctx, f) })
		if err != nil || s.only == rebuiltPhase {
			return err
		}
	}
	err := withFleet(ctx, s, func(f *fleet) error { return r.measureSmallAndMedium(ctx, s, f) })
	if err != nil || !s.runs(scalePhase) {
		return err
	}
	// The large fleet starts from nothing, as the small one did.
	return withFleet(ctx, s, func(f *fleet) (err error) {
		r.large, err = f.measureScale(ctx, s.large)
		return err
	})
}

// measureRebuilt takes the idle memory first, while the fleet is still empty.
func (r *results) measureRebuilt(ctx context.Context, f *fleet) error {
	kinds, err := f.managedKinds()
	if err != nil {
		return err
	}
	if r.idleMemory, err = f.compareIdleMemory(ctx, kinds); err != nil {
		return err
	}
	r.reconcileTime, err = f.compareReconcileTime(ctx, kinds)
	return err
}

// measureSmallAndMedium reuses one fleet, because converging takes most of the time.
func (r *results) measureSmallAndMedium(ctx context.Context, s settings, f *fleet) (err error) {
	if s.runs(scalePhase) {
		if r.small, err = f.measureScale(ctx, s.small); err != nil || s.only == scalePhase {
			return err
		}
	}
	if s.medium > f.size {
		if _, err = f.growTo(ctx, s.medium); err != nil {
			return err
		}
	}
	if s.runs(steadyPhase) {
		if r.steady, err = compare(ctx, s.provider(), s.baseline(), f.measureSteady); err != nil {
			return err
		}
	}
	if s.runs(backlogPhase) {
		r.backlog, err = compare(ctx, s.provider(), s.baseline(), f.measureBacklog)
	}
	return err
}
