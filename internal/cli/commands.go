package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/doctor"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

const dumpUsage = "Read this dump, folder or - (standard input), and no cluster"

func doctorCommand(p *program) *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Find the managed resources that are failing",
		Long: fmt.Sprintf(`Finds the managed resources of any Crossplane provider that are failing, and
Grafana tokens that are due or expired. It only reads, and never reads
Secrets. A dump may have up to %d MiB.

Exit status: 0 nothing found, 1 findings, 2 could not tell.`, source.MaxDumpBytes>>20),
		Args: cobra.NoArgs,
	}
	o, flags := doctor.Options{Input: source.NewInput(command, dumpUsage, p.In, p.progress), Now: time.Now()}, command.Flags()
	flags.BoolVar(&o.Preflight, "preflight", false, "Say what switching to provider-grafana-cloud would do")
	flags.BoolVar(&o.ListAll, "all", false, "List every object and its remedies, however many have one cause")
	flags.StringArrayVar(&o.KindLists, "kinds", nil, "With --preflight, judge a rebuilt package that takes over these kinds, separated by commas, or '' for all")
	return p.reporting(command, tableOrJSON, func(ctx context.Context, _ []string) (report.Result, error) {
		if len(o.KindLists) > 0 && !o.Preflight {
			return nil, errors.New("--kinds needs --preflight: it names the kinds that a rebuilt package would take over")
		}
		// The table of a preflight is about the switch, and has no remedies.
		o.OmitRemedies = o.Preflight && p.output != jsonFormat
		return doctor.Examine(ctx, o)
	})
}
