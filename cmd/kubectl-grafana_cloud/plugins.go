package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

type pluginsCommand struct {
	genericiooptions.IOStreams
	cluster       *genericclioptions.ConfigFlags
	files         []string
	output        string
	allNamespaces bool
	pageSize      int64
}

func newPluginsCommand(streams genericiooptions.IOStreams, status *int) *cobra.Command {
	c := &pluginsCommand{IOStreams: streams, cluster: genericclioptions.NewConfigFlags(false)}
	command := &cobra.Command{
		Use:   "plugins [PLUGIN]",
		Short: "Show which version of each plugin runs where",
		Long: `Shows each plugin's installed versions, from the PluginInstallations of the
cluster or of a dump. Naming a plugin lists its stacks too.

Exit status: 0, or 2 if some input could not be read.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, arguments []string) (err error) {
			collector := &inventory.Collector{}
			if len(arguments) > 0 {
				collector.Plugin = arguments[0]
			}
			*status, err = c.run(command.Context(), collector)
			return err
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&c.files, "filename", "f", nil, "Read this dump, folder or - (standard input), and no cluster")
	flags.StringVarP(&c.output, "output", "o", "table", "Output format: table or json")
	flags.BoolVarP(&c.allNamespaces, "all-namespaces", "A", false, "Read the whole cluster, as is the default without --namespace")
	flags.Int64Var(&c.pageSize, "chunk-size", 500, "Objects to fetch at a time")
	c.cluster.AddFlags(flags)
	completeOutput(command, "table", "json")
	return command
}

func (c *pluginsCommand) run(ctx context.Context, collector *inventory.Collector) (int, error) {
	write, known := map[string]func(*inventory.Inventory, io.Writer) error{"table": (*inventory.Inventory).WriteTable, "json": (*inventory.Inventory).WriteJSON}[c.output]
	if !known {
		return 0, fmt.Errorf("--output is %q, and must be table or json", c.output)
	}
	if !c.allNamespaces {
		collector.Namespace = *c.cluster.Namespace
	}
	for _, path := range c.files {
		source.ReadDumps(path, c.In, collector)
	}
	if len(c.files) == 0 {
		if err := readCluster(ctx, c.cluster, source.Cluster{Namespace: collector.Namespace, PageSize: c.pageSize, Groups: inventory.Groups}, c.ErrOut, collector); err != nil {
			return 0, err
		}
	}
	found := collector.Inventory()
	return found.ExitStatus(), write(found, c.Out)
}
