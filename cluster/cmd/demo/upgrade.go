package main

import (
	"context"
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	newRelease = "2.2.0"
	// The patch takes the pin away again.
	followAfterTenSeconds = `{"spec":{"forProvider":{"version":"latest","upgradePolicy":"Minor","minimumReleaseAge":"10s"}}}`
)

func (d *demo) followRelease(ctx context.Context) error {
	d.cloud.Publish("grafana-clock-panel", newRelease)
	if err := d.cluster.Patch(ctx, d.installation, followAfterTenSeconds); err != nil {
		return err
	}
	held := local.HasField("status.atProvider.upgradeHeldBy", "MinimumReleaseAge")
	if err := d.cluster.Await(ctx, d.installation, local.Converged, held); err != nil {
		return err
	}
	if err := d.show(ctx, 0); err != nil {
		return err
	}
	printFact("held", local.Field(d.installation, "status.atProvider.upgradeNote"))

	fmt.Println()
	if err := d.cluster.Await(ctx, d.installation, local.Converged, local.HasField("status.atProvider.version", newRelease)); err != nil {
		return err
	}
	return d.show(ctx, 1)
}
