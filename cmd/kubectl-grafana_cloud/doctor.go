package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/doctor"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

type doctorCommand struct {
	genericiooptions.IOStreams
	cluster                           *genericclioptions.ConfigFlags
	files, kindLists                  []string
	output                            string
	preflight, allNamespaces, listAll bool
	pageSize                          int64
}

func newDoctorCommand(streams genericiooptions.IOStreams, status *int) *cobra.Command {
	c := &doctorCommand{IOStreams: streams, cluster: genericclioptions.NewConfigFlags(false)}
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Find the managed resources that are failing",
		Long: fmt.Sprintf(`Finds the managed resources of any Crossplane provider that are failing, and
Grafana tokens that are due or expired. It only reads, and never reads
Secrets. A dump may have up to %d MiB.

Exit status: 0 nothing found, 1 findings, 2 could not tell.`, source.MaxDumpBytes>>20),
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			*status, err = c.run(command.Context())
			return err
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&c.files, "filename", "f", nil, "Read this dump, folder or - (standard input), and no cluster")
	flags.StringVarP(&c.output, "output", "o", "table", "Output format: table or json")
	flags.BoolVar(&c.preflight, "preflight", false, "Say what switching to provider-grafana-cloud would do")
	flags.BoolVar(&c.listAll, "all", false, "List every object and its remedies, however many have one cause")
	flags.StringArrayVar(&c.kindLists, "kinds", nil, "With --preflight, judge a rebuilt package that takes over these kinds, separated by commas, or '' for all")
	flags.BoolVarP(&c.allNamespaces, "all-namespaces", "A", false, "Read the whole cluster, as is the default without --namespace")
	flags.Int64Var(&c.pageSize, "chunk-size", 500, "Objects to fetch at a time")
	c.cluster.AddFlags(flags)
	completeOutput(command, "table", "json")
	return command
}

func (c *doctorCommand) run(ctx context.Context) (int, error) {
	write, known := map[string]func(*report.Report, io.Writer) error{"table": (*report.Report).WriteTable, "json": (*report.Report).WriteJSON}[c.output]
	if !known {
		return 0, fmt.Errorf("--output is %q, and must be table or json", c.output)
	}
	if len(c.kindLists) > 0 && !c.preflight {
		return 0, errors.New("--kinds needs --preflight: it names the kinds that a rebuilt package would take over")
	}
	options := doctor.Options{Preflight: c.preflight, KindLists: c.kindLists, Now: time.Now(), KubectlFlags: c.clusterFlags()}
	// The table of a preflight is about the switch, and has no remedies.
	options.OmitRemedies = c.preflight && c.output == "table"
	if !c.allNamespaces {
		options.Namespace = *c.cluster.Namespace
	}
	d, err := doctor.New(ctx, options)
	if err != nil {
		return 0, err
	}
	for _, path := range c.files {
		source.ReadDumps(path, c.In, d)
	}
	if len(c.files) > 0 {
		d.RequireDump()
	} else if err := readCluster(ctx, c.cluster, source.Cluster{Namespace: options.Namespace, PageSize: c.pageSize}, c.ErrOut, d); err != nil {
		d.Gap(err.Error())
	}
	found := d.Report()
	found.ListAll = c.listAll
	return found.ExitStatus(), write(found, c.Out)
}

// clusterFlags are those that choose the cluster. None of them is a credential.
func (c *doctorCommand) clusterFlags() (flags []string) {
	for _, flag := range []struct{ name, value string }{
		{"kubeconfig", *c.cluster.KubeConfig}, {"context", *c.cluster.Context}, {"cluster", *c.cluster.ClusterName}, {"server", *c.cluster.APIServer},
	} {
		if flag.value != "" {
			flags = append(flags, "--"+flag.name+"="+flag.value)
		}
	}
	return flags
}
