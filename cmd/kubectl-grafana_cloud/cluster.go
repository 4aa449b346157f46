package main

import (
	"context"
	"fmt"
	"io"

	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

// readCluster reads the cluster that the flags name, and shows its progress on a terminal.
func readCluster(ctx context.Context, flags *genericclioptions.ConfigFlags, cluster source.Cluster, progress io.Writer, sink source.Sink) (err error) {
	if cluster.Config, err = flags.ToRESTConfig(); err != nil {
		return err
	}
	show := progressOn(progress)
	defer show("")
	cluster.Progress = func(kind string, done, total int) {
		show(fmt.Sprintf("Reading kind %d of %d: %s", done+1, total, kind))
	}
	return cluster.Read(ctx, sink)
}
