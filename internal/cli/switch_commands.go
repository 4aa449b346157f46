package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/switchover"
)

func switchCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "switch --to REFERENCE",
		Short: "Switch Grafana's Provider to a package with our controllers",
		Long: `Shows what the switch would write, and asks. It then stops the old pod, edits the
Provider, and reports what has healed. If the new package does not get healthy,
it goes back. Where a Configuration, Flux or Argo CD owns the Provider, it only
prints the manifests to commit. If it is interrupted, run it again.

Exit status: 0 done, 1 some objects still fail or it went back, 2 could not finish.`,
	}
	p.switching(command, "The rebuilt or drop-in package, as host/path:tag or host/path@digest", switchover.Switch)
	// This fails only for a flag that does not exist.
	cobra.CheckErr(command.MarkFlagRequired("to"))
	return command
}

func rollbackCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "rollback",
		Short: "Return to Grafana's own package",
		Long: `Names what a rollback would lose or break, and asks. It then hands each object back
as Grafana's provider needs it, and edits the Provider. Under Flux or Argo CD it
prepares the objects and prints the manifests to commit, and a second run
finishes. If it is interrupted, run it again.

Exit status: 0 done, 2 could not finish.`,
	}
	o := p.switching(command, "Grafana's package (default: the base that ours records)", switchover.Rollback)
	command.Flags().BoolVar(&o.Abort, "abort", false, "Lift the pauses of an unfinished rollback or switch, and stay on the present package")
	return command
}

// switching gives a command the flags that both directions have.
func (p *program) switching(command *cobra.Command, toUsage string, run func(context.Context, switchover.Options) (int, error)) *switchover.Options {
	o, flags := &switchover.Options{Input: source.NewClusterInput(command, p.progress)}, command.Flags()
	flags.StringVar(&o.To, "to", "", toUsage)
	flags.StringVar(&o.Provider, "provider", "", "The Provider's name, if it cannot be told from the others")
	command.Args = cobra.NoArgs
	p.asking(command, &o.Dialog, func(ctx context.Context, _ []string) (int, error) {
		o.To = strings.TrimSpace(o.To)
		return run(ctx, *o)
	})
	return o
}
