package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/tokens"
)

func tokensCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "tokens",
		Short: "List tokens, the soonest to rotate or expire first",
		Long: `Lists each token's object, Secret, expiry and next rotation, from the cluster or
a dump. It reads no Secret.

Exit status: 0, or 2 if some input could not be read.`,
		Args: cobra.NoArgs,
	}
	command.AddCommand(
		tokenRequestCommand(p, tokens.Rotate, "Replace rotating tokens now, and leave the old ones to expire"),
		tokenRequestCommand(p, tokens.Revoke, "End tokens now, and replace them"),
	)
	input, choice := source.NewInput(command, dumpUsage, p.In, p.progress), choiceFlags(command)
	return p.reporting(command, tableOrJSON, func(ctx context.Context, _ []string) (report.Result, error) {
		return tokens.List(ctx, input, *choice)
	})
}

func choiceFlags(command *cobra.Command) *tokens.Choice {
	choice, flags := &tokens.Choice{}, command.Flags()
	flags.StringVarP(&choice.Selector, "selector", "l", "", "Only the objects with these labels, such as team=shop")
	flags.StringVar(&choice.Stack, "stack", "", "Only the tokens of this stack's accounts, and of the policies and networks that name it")
	return choice
}

func tokenRequestCommand(p *program, verb tokens.Verb, short string) *cobra.Command {
	command := &cobra.Command{
		Use:   string(verb) + " ([KIND/]NAME... | -l SELECTOR | --stack SLUG)",
		Short: short,
		Long: short + `. It sets an annotation, waits for the
provider, and reports on each token. The provider goes on if the wait ends first.

Exit status: 0 all done, 1 some were refused or are not done yet, 2 could not tell.`,
	}
	request, choice := tokens.Request{Verb: verb, Input: source.NewInput(command, "", p.In, p.progress)}, choiceFlags(command)
	command.Flags().BoolVar(&request.DryRun, "dry-run", false, "Only show which tokens are meant")
	command.Flags().DurationVar(&request.Timeout, "timeout", 5*time.Minute, "How long to wait for the provider")
	return p.reporting(command, tableOrJSON, func(ctx context.Context, names []string) (report.Result, error) {
		for name, value := range map[string]string{"selector": choice.Selector, "stack": choice.Stack} {
			// A script's unset variable must not widen the choice.
			if command.Flags().Changed(name) && strings.TrimSpace(value) == "" {
				return nil, fmt.Errorf("--%s is empty", name)
			}
		}
		if choice.Names = names; choice.IsEmpty() {
			return nil, errors.New("name the tokens' objects, or give --selector or --stack")
		}
		return request.Send(ctx, *choice)
	})
}
