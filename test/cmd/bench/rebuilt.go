package main

import (
	"context"
	"path/filepath"
	"slices"

	"k8s.io/client-go/discovery"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

// rebuiltPhase takes the idle memory first, while the fleet is still empty.
func (f *fleet) rebuiltPhase(ctx context.Context) ([]row, error) {
	kinds, err := f.managedKinds()
	if err != nil {
		return nil, err
	}
	memory, err := f.compareIdleMemory(ctx, kinds)
	if err != nil {
		return nil, err
	}
	rows := []row{idleMemoryRow(memory.baseline, memory.provider)}
	times, err := f.compareReconcileTime(ctx, kinds)
	if err != nil {
		return rows, err
	}
	return append(rows, reconcileTimeRow(times.baseline.mean(), times.provider.mean())), nil
}

// baseAlone is the stand-in, gated as it is inside a rebuilt package.
func baseAlone() build {
	base := baselineBuild
	base.name, base.args = "base alone", []string{"--safe-start"}
	return base
}

// rebuiltPod is the provider with that same base as its child, which inherits its variables.
func rebuiltPod(kinds []string) (build, error) {
	base := baseAlone()
	entrypoint, err := filepath.Abs(base.binary)
	if err != nil {
		return build{}, err
	}
	argument, err := takeover.Takeover{Kinds: kinds, Base: []string{entrypoint}}.Argument()
	if err != nil {
		return build{}, err
	}
	return build{
		name: "rebuilt pod", binary: providerBuild.binary, env: base.env,
		args: append([]string{argument}, base.args...), hasChild: true,
	}, nil
}

// managedKinds returns every kind that a rebuilt package can take over.
func (f *fleet) managedKinds() ([]string, error) {
	client, err := discovery.NewDiscoveryClientForConfig(f.cluster.Config)
	if err != nil {
		return nil, err
	}
	group, err := client.ServerResourcesForGroupVersion(installationResource.GroupVersion().String())
	if err != nil {
		return nil, err
	}
	var kinds []string
	for _, resource := range group.APIResources {
		if slices.Contains(resource.Categories, "managed") {
			kinds = append(kinds, resource.Kind)
		}
	}
	return kinds, nil
}
