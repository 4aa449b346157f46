package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	fastPoll = "--poll=1s"
	// pinnedVersion is the release that gets the installation stuck.
	pinnedVersion = "2.1.9"

	floatingInstallation = `
apiVersion: cloud.grafana.crossplane.io/v1alpha1
kind: PluginInstallation
metadata:
  name: clock
spec:
  forProvider:
    stackSlug: mystack
    slug: grafana-clock-panel
    version: latest
`
)

func steps() []step {
	return []step{
		{"On the unpatched schema, `version: latest` installs the plugin, and gets stuck at the next release.", (*demo).getStuck},
		{"`kubectl grafana-cloud doctor` finds it, and says that this provider would heal it.", (*demo).diagnose},
		{"The patched provider takes over and heals the same object, with no write.", (*demo).heal},
		{"Pinning " + pinnedVersion + " moves the plugin in place, with no uninstall.", (*demo).pin},
		{"Under `upgradePolicy: Minor`, a new release is held until it is 10 s old, and then applied.", (*demo).followRelease},
		{"A token that lives for 30 s gets its successor in the same Secret, and both work.", (*demo).rotate},
	}
}

func (d *demo) getStuck(ctx context.Context) error {
	if err := d.runProvider(ctx, stockBinary, fastPoll); err != nil {
		return err
	}
	objects, err := d.cluster.Apply(ctx, floatingInstallation)
	if err != nil {
		return err
	}
	d.installation = objects[0]
	if err := d.cluster.Await(ctx, d.installation, local.Converged); err != nil {
		return err
	}
	d.cloud.Publish("grafana-clock-panel", pinnedVersion)
	printFact("published", pinnedVersion)
	refused := local.HasCondition("Synced", "False", "refuse to update the external resource")
	if err := d.cluster.Await(ctx, d.installation, refused); err != nil {
		return err
	}
	if err := d.show(ctx, 1); err != nil {
		return err
	}
	printFact("Synced=False", local.ConditionOf(d.installation, "Synced").Message)
	return nil
}

func (d *demo) diagnose(ctx context.Context) error {
	output, status, err := d.cluster.Shell(ctx, filepath.Dir(patchedBinary), "kubectl grafana-cloud doctor")
	if err != nil {
		return err
	}
	// The remedies that follow the table are for those who stay on the unpatched provider.
	table, _, _ := strings.Cut(output, "\n\n")
	for line := range strings.Lines(table + "\n") {
		fmt.Print("   ", line)
	}
	if status != 1 {
		return fmt.Errorf("want exit status 1 for findings, got %d", status)
	}
	return nil
}

func (d *demo) heal(ctx context.Context) error {
	sameObject := local.HasField("metadata.uid", string(d.installation.GetUID()))
	sameSpec := local.HasField("metadata.generation", local.Field(d.installation, "metadata.generation"))
	if err := d.runProvider(ctx, patchedBinary, fastPoll); err != nil {
		return err
	}
	if err := d.cluster.Await(ctx, d.installation, local.Converged, sameObject, sameSpec); err != nil {
		return err
	}
	return d.show(ctx, 0)
}

func (d *demo) pin(ctx context.Context) error {
	if err := d.cluster.Patch(ctx, d.installation, fmt.Sprintf(`{"spec":{"forProvider":{"version":%q}}}`, pinnedVersion)); err != nil {
		return err
	}
	moved := local.HasField("status.atProvider.version", pinnedVersion)
	if err := d.cluster.Await(ctx, d.installation, local.Converged, moved); err != nil {
		return err
	}
	return d.show(ctx, 1)
}
