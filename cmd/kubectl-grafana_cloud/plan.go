package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/plan"
)

type planCommand struct {
	genericiooptions.IOStreams
	cluster              *genericclioptions.ConfigFlags
	options              plan.Options
	output               string
	local, allNamespaces bool
}

func newPlanCommand(streams genericiooptions.IOStreams, status *int) *cobra.Command {
	c := &planCommand{IOStreams: streams, cluster: genericclioptions.NewConfigFlags(false)}
	command := &cobra.Command{
		Use:   "plan",
		Short: "Show what provider-grafana-cloud would do",
		Long: `Shows what provider-grafana-cloud would do, by reading the cluster's objects and
Grafana Cloud. It sends nothing but GET requests to either.

The token and the endpoint come from GRAFANA_CLOUD_ACCESS_POLICY_TOKEN and
GRAFANA_CLOUD_API_URL. It reads no Secret without --read-secrets.

Exit status: 0 nothing to do, 1 writes or blocked objects, 2 could not tell.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			// The negated form refuses NaN too.
			if command.Flags().Changed("calls-per-second") && !(c.options.CallsPerSecond >= plan.MinCallsPerSecond) {
				return fmt.Errorf("--calls-per-second must be at least %v", plan.MinCallsPerSecond)
			}
			*status, err = c.run(command.Context())
			return err
		},
	}
	flags := command.Flags()
	flags.StringArrayVarP(&c.options.Files, "filename", "f", nil, "Lay this manifest, folder or - (standard input) over the cluster's objects")
	flags.BoolVar(&c.local, "local", false, "Work from the files alone, as is the default without a kubeconfig")
	flags.StringVarP(&c.output, "output", "o", "text", "Output format: text or json")
	flags.BoolVar(&c.options.ReadSecrets, "read-secrets", false, "Take each token from its provider config, and check the connection Secrets")
	flags.BoolVar(&c.options.AllowCrossNamespace, "allow-cross-namespace-credentials", false, "With --read-secrets, plan for a provider that has this flag")
	flags.Float64Var(&c.options.CallsPerSecond, "calls-per-second", 0,
		fmt.Sprintf("Calls to Grafana Cloud for each token (default %d on the environment's, and %d on one from a Secret)", plan.OwnTokenPace, plan.SharedTokenPace))
	flags.BoolVarP(&c.allNamespaces, "all-namespaces", "A", false, "Read the whole cluster, as is the default without --namespace")
	flags.Int64Var(&c.options.PageSize, "chunk-size", 500, "Objects to fetch at a time")
	c.cluster.AddFlags(flags)
	completeOutput(command, "text", "json")
	return command
}

func (c *planCommand) run(ctx context.Context) (int, error) {
	write, known := map[string]func(*plan.Plan, io.Writer) error{"text": (*plan.Plan).WriteText, "json": (*plan.Plan).WriteJSON}[c.output]
	if !known {
		return 0, fmt.Errorf("--output is %q, and must be text or json", c.output)
	}
	if err := c.chooseCluster(); err != nil {
		return 0, err
	}
	c.options.Stdin, c.options.Progress = c.In, progressOn(c.ErrOut)
	made, err := plan.Make(ctx, c.options)
	c.options.Progress("")
	if err != nil {
		return 0, err
	}
	return made.ExitStatus(), write(made, c.Out)
}

func (c *planCommand) chooseCluster() (err error) {
	c.options.DefaultNamespace = cmp.Or(*c.cluster.Namespace, "default")
	if c.local || !c.hasCluster() {
		switch {
		case len(c.options.Files) == 0:
			return errors.New("there is no cluster to read and no manifest: give a kubeconfig, or -f")
		case c.options.ReadSecrets:
			return errors.New("--read-secrets needs a cluster: Secrets in files are never used")
		}
		return nil
	}
	if c.options.Cluster, err = c.cluster.ToRESTConfig(); err != nil {
		return err
	}
	if !c.allNamespaces {
		c.options.Namespace = *c.cluster.Namespace
	}
	c.options.DefaultNamespace, _, err = c.cluster.ToRawKubeConfigLoader().Namespace()
	return err
}

// hasCluster is false where kubectl would fall back on localhost. A kubeconfig
// that cannot be read counts as a cluster, so that its error is reported.
func (c *planCommand) hasCluster() bool {
	kubeconfig, err := c.cluster.ToRawKubeConfigLoader().RawConfig()
	return err != nil || len(kubeconfig.Clusters) > 0 || *c.cluster.APIServer != "" || *c.cluster.Context != "" || os.Getenv("KUBERNETES_SERVICE_HOST") != ""
}
