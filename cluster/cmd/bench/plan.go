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
}

type comparison[T any] struct{ provider, baseline T }

// compare takes the provider first, since the baseline may leave objects unfinished.
func compare[T any](ctx context.Context, s settings, measure func(context.Context, build) (T, error)) (*comparison[T], error) {
	provider, err := measure(ctx, s.provider())
	if err != nil {
		return nil, fmt.Errorf("cannot measure the provider: %w", err)
	}
	baseline, err := measure(ctx, s.baseline())
	if err != nil {
		return nil, fmt.Errorf("cannot measure the baseline: %w", err)
	}
	return &comparison[T]{provider: provider, baseline: baseline}, nil
}

func (r *results) measure(ctx context.Context, s settings) error {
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
		if r.steady, err = compare(ctx, s, f.measureSteady); err != nil {
			return err
		}
	}
	if s.runs(backlogPhase) {
		r.backlog, err = compare(ctx, s, f.measureBacklog)
	}
	return err
}
