package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/export"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/plan"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

const credentialsHelp = `The token and the endpoint come from GRAFANA_CLOUD_ACCESS_POLICY_TOKEN and
GRAFANA_CLOUD_API_URL, or for an instance from GRAFANA_AUTH and GRAFANA_URL.
It reads no Secret without --read-secrets.`

func readonlyFlags(command *cobra.Command, o *readonly.Options) {
	flags := command.Flags()
	flags.BoolVar(&o.Local, "local", false, "Read no cluster, as is the default without a kubeconfig")
	flags.BoolVar(&o.ReadSecrets, "read-secrets", false, "Take each token from its provider config, and read the Secrets that objects name")
	flags.BoolVar(&o.AllowCrossNamespace, "allow-cross-namespace-credentials", false, "With --read-secrets, act as a provider that has this flag")
	flags.Float64Var(&o.CallsPerSecond, "calls-per-second", 0,
		fmt.Sprintf("Calls to Grafana Cloud for each token (default %d on the environment's, and %d on one from a Secret)", readonly.OwnTokenPace, readonly.SharedTokenPace))
	command.PreRunE = func(*cobra.Command, []string) error {
		// The negated form refuses NaN too.
		if flags.Changed("calls-per-second") && !(o.CallsPerSecond >= readonly.MinCallsPerSecond) {
			return fmt.Errorf("--calls-per-second must be at least %v", readonly.MinCallsPerSecond)
		}
		return nil
	}
}

func planCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "plan",
		Short: "Show what provider-grafana-cloud would do",
		Long: `Shows what provider-grafana-cloud would do, by reading the cluster's objects and
Grafana Cloud. It sends nothing but GET requests to either. For a pull request,
give its manifests with -f, and those from before it with --base.

` + credentialsHelp + `

Exit status: 0 nothing to do, 1 writes or blocked objects, 2 could not tell.`,
		Args: cobra.NoArgs,
	}
	o, flags := plan.Options{}, command.Flags()
	o.Input = source.NewInput(command, "Lay this manifest, folder or - (standard input) over the cluster's objects", p.In, p.progress)
	readonlyFlags(command, &o.Options)
	flags.StringArrayVar(&o.Base, "base", nil, "The manifests before the change. Those that -f lacks are deleted, and only what the change causes is shown")
	flags.BoolVar(&o.Prune, "prune", false, "Delete the objects that -f lacks, as kubectl apply does. It needs --selector or --all")
	selector := flags.StringP("selector", "l", "", "Only the manifests, and prune only the objects, with these labels")
	all := flags.Bool("all", false, "With --prune, do without a selector")
	return p.reporting(command, []string{textFormat, jsonFormat, "markdown"}, func(ctx context.Context, _ []string) (_ report.Result, err error) {
		switch hasSelector := strings.TrimSpace(*selector) != ""; {
		case len(o.Files) == 0 && (len(o.Base) > 0 || o.Prune || hasSelector):
			return nil, errors.New("--base, --prune and --selector need the manifests, in -f")
		case o.Prune && hasSelector == *all:
			return nil, errors.New("--prune needs either --selector or --all")
		case slices.Contains(o.Base, "-") && slices.Contains(o.Files, "-"):
			return nil, errors.New("only one of -f and --base can read standard input")
		case hasSelector:
			if o.Selector, err = labels.Parse(*selector); err != nil {
				return nil, fmt.Errorf("--selector: %w", err)
			}
		}
		return plan.Make(ctx, o)
	})
}

func exportCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Print manifests for what no object manages",
		Long: `Reads the organization, and prints a manifest for each stack, plugin, account,
policy, network and member that no object of the cluster manages. Applying them
writes nothing to Grafana Cloud, except that a plugin on a blocked release is
downgraded. Deleting their objects deletes nothing.
The table also lists the tokens that no object holds.

` + credentialsHelp + `

Exit status: 0, or 2 if something could not be read.`,
		Args: cobra.NoArgs,
	}
	o, flags := export.Options{}, command.Flags()
	o.Input = source.NewClusterInput(command, p.progress)
	readonlyFlags(command, &o.Options)
	stacks := flags.StringSlice("stack", nil, "Only these stacks, with their plugins and accounts and the policies that name them")
	kinds := flags.String("kinds", "", "Only these kinds, separated by commas: "+strings.Join(export.Kinds, ", "))
	flags.StringVarP(&o.InNamespace, "namespace", "n", "", "The manifests' namespace. Objects are looked for in all")
	flags.StringVar(&o.ProviderConfig, "provider-config", "default", "The manifests' provider config, as NAME or KIND/NAME")
	flags.BoolVar(&o.ClusterScoped, "cluster-scoped", false, "Use the cluster-scoped kinds, and not the namespaced ones")
	flags.BoolVar(&o.SideBySide, "side-by-side", false, "Use the API groups of the side-by-side package")
	return p.reporting(command, []string{"yaml", tableFormat, jsonFormat}, func(ctx context.Context, _ []string) (_ report.Result, err error) {
		if o.Kinds, err = takeover.ParseKinds(*kinds, export.Kinds); err != nil {
			return nil, fmt.Errorf("--kinds: %w", err)
		}
		for _, slug := range *stacks {
			o.Stacks = append(o.Stacks, strings.ToLower(strings.TrimSpace(slug)))
		}
		if flags.Changed("stack") && len(o.Stacks) == 0 {
			// A script's unset variable must not widen the choice.
			return nil, errors.New("--stack is empty")
		}
		o.Tokens = p.output != "yaml"
		return export.Make(ctx, o)
	})
}
