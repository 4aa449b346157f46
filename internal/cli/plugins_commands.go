package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/blocking"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

func pluginsCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "plugins [PLUGIN]",
		Short: "Show which version of each plugin runs where",
		Long: `Shows each plugin's installed versions, from the PluginInstallations of the
cluster or of a dump. Where some have canaries, it shows the rollout by ring.
Naming a plugin lists its stacks too.

Exit status: 0, or 2 if some input could not be read.`,
		Args: cobra.MaximumNArgs(1),
	}
	command.AddCommand(
		blockCommand(p, blocking.Block, "Keep floating installations from a release, and take those on it back"),
		blockCommand(p, blocking.Unblock, "Let floating installations take a blocked release again"),
	)
	input := source.NewInput(command, dumpUsage, p.In, p.progress)
	return p.reporting(command, tableOrJSON, func(ctx context.Context, plugin []string) (report.Result, error) {
		return inventory.Take(ctx, input, strings.Join(plugin, ""))
	})
}

func blockCommand(p *program, verb blocking.Verb, short string) *cobra.Command {
	command := &cobra.Command{
		Use:   string(verb) + " NAME@VERSION...",
		Short: short,
		Long: short + `.
It shows what would move, asks, edits an annotation of every provider config, and
follows the provider, which goes on if the wait ends first.
Exit status: 0 done, 1 some still run a blocked release or are not done yet, 2 could not edit.`,
		Args: cobra.MinimumNArgs(1),
	}
	o := blocking.Options{Verb: verb, Input: source.NewInput(command, "", p.In, p.progress)}
	command.Flags().StringVar(&o.ProviderConfig, "provider-config", "", "Only the configs of this NAME or KIND/NAME")
	p.asking(command, &o.Dialog, func(ctx context.Context, named []string) (int, error) {
		if command.Flags().Changed("provider-config") && strings.TrimSpace(o.ProviderConfig) == "" {
			// A script's unset variable must not widen the choice.
			return 0, errors.New("--provider-config is empty")
		}
		return blocking.Run(ctx, o, strings.Join(named, " "))
	})
	return command
}
