// Command kubectl-grafana_cloud is the plugin behind "kubectl grafana-cloud".
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	// Kubeconfigs with an OIDC provider work as they do with kubectl.
	_ "k8s.io/client-go/plugin/pkg/client/auth"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

func main() {
	// The plugin SDK writes traces to the standard logger.
	log.SetOutput(io.Discard)
	// Without a logger, controller-runtime prints a stack trace after 30 seconds.
	ctrllog.SetLogger(logr.Discard())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// A second Ctrl-C ends even a read of standard input.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, argumentsOf(os.Args), genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}

func run(ctx context.Context, arguments []string, streams genericiooptions.IOStreams) (status int) {
	root := &cobra.Command{
		Use: "kubectl-grafana_cloud", Short: "Tools for Crossplane's Grafana Cloud providers", Version: version.Version,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl grafana-cloud"},
		SilenceErrors: true, SilenceUsage: true,
	}
	root.AddCommand(newDoctorCommand(streams, &status), newPlanCommand(streams, &status), newPluginsCommand(streams, &status))
	root.SetArgs(arguments)
	root.SetOut(streams.Out)
	if err := root.ExecuteContext(ctx); err != nil {
		_, _ = fmt.Fprintln(streams.ErrOut, "error:", report.Printable(err.Error()))
		return report.CouldNotTell
	}
	return status
}
