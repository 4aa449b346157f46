package main

import (
	"context"
	"fmt"
	"time"
)

// results holds nil for whatever was not measured.
type results struct {
	steady       *comparison[steadyCost]
	backlog      *comparison[time.Duration]
	mix          *mixResults
	secrets      *secretsCost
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

// measure gives each of these a control plane of its own.
func (r *results) measure(ctx context.Context, s settings) error {
	for _, part := range []struct {
		wanted  bool
		measure func(*fleet) error
	}{
		{s.runs(rebuiltPhase), func(f *fleet) error { return r.measureRebuilt(ctx, f) }},
		{s.runs(secretsPhase), func(f *fleet) (err error) { r.secrets, err = f.measureSecrets(ctx); return }},
		{s.runs(steadyPhase) || s.runs(backlogPhase), func(f *fleet) error { return r.measureMedium(ctx, s, f) }},
		{s.runs(mixPhase), func(f *fleet) (err error) { r.mix, err = (&organization{fleet: f}).measureMix(ctx); return }},
		{s.runs(scalePhase), func(f *fleet) (err error) { r.small, err = f.measureScale(ctx, s.small); return }},
		{s.runs(scalePhase), func(f *fleet) (err error) { r.large, err = f.measureScale(ctx, s.large); return }},
	} {
		if !part.wanted {
			continue
		}
		if err := withFleet(ctx, s, part.measure); err != nil {
			return err
		}
	}
	return nil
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

// measureMedium reuses one fleet, because converging takes most of the time.
func (r *results) measureMedium(ctx context.Context, s settings, f *fleet) (err error) {
	if _, err = f.growTo(ctx, s.medium); err != nil {
		return err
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
