package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/client-go/discovery"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

// rebuiltPhase measures memory in a fleet of its own, whose many CRDs would disturb the timing.
func (f *fleet) rebuiltPhase(ctx context.Context) (rows []row, err error) {
	kinds, err := f.managedKinds()
	if err != nil {
		return nil, err
	}
	if os.Getenv("REFERENCE_DIR") == "" {
		progress("Skipping the rows on the rebuilt pod's memory: they need the released CRDs, and REFERENCE_DIR is not set")
	} else if err := withFleet(ctx, f.settings, func(crowded *fleet) (err error) {
		rows, err = crowded.idleMemoryRows(ctx, kinds)
		return err
	}); err != nil {
		return rows, err
	}
	times, err := f.compareReconcileTime(ctx, kinds)
	if err != nil {
		return rows, err
	}
	return append(rows, reconcileTimeRow(times.baseline.mean(), times.provider.mean())), nil
}

// baseAlone is the stand-in as users run it, without --safe-start.
func baseAlone() build {
	base := baselineBuild
	base.name = "base alone"
	return base
}

// rebuiltPod is the provider with that same base as its child, which inherits its variables.
func rebuiltPod(kinds []string) (build, error) {
	base := baseAlone()
	entrypoint, err := filepath.Abs(base.binary)
	if err != nil {
		return build{}, err
	}
	argument := takeover.Takeover{Kinds: kinds, Base: []string{entrypoint}}.Argument()
	return build{
		name: "rebuilt pod", binary: providerBuild.binary, env: base.env,
		args: []string{argument}, hasChild: true,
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
