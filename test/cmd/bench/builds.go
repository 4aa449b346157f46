package main

import (
	"context"
	"fmt"
	"slices"
)

// A build is one of the programs that are compared.
type build struct {
	name, binary string
	args, env    []string
	// hasChild is true if the program runs a base as a second process.
	hasChild bool
}

var (
	providerBuild = build{name: "provider", binary: "bin/provider"}
	baselineBuild = build{name: "baseline", binary: "bin/stock", env: []string{"STOCK_WITH_PATCHES=1"}}
)

// pacedProvider has the default pace, sped up by the factor.
func pacedProvider(factor int, args ...string) build {
	paced := providerBuild
	paced.args = slices.Concat(args, []string{fmt.Sprint("--api-requests-per-second=", defaultPace*factor)})
	return paced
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
