// Package cli is the kubectl plugin. Each command is a function in the list below. It takes
// its objects from a source.Input, and returns a result, which program.reporting prints.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	// Kubeconfigs with an OIDC provider work as they do with kubectl.
	_ "k8s.io/client-go/plugin/pkg/client/auth"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

var commands = []func(*program) *cobra.Command{doctorCommand, planCommand, exportCommand, pluginsCommand, tokensCommand, rebuildCommand, switchCommand, rollbackCommand}

// Main runs the process's command line, and returns its exit status.
func Main() int {
	// The plugin SDK writes traces to the standard logger.
	log.SetOutput(io.Discard)
	// Without a logger, controller-runtime prints a stack trace after 30 seconds.
	ctrllog.SetLogger(logr.Discard())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// A second Ctrl-C ends even a read of standard input.
	context.AfterFunc(ctx, stop)
	return run(ctx, argumentsOf(os.Args), genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr})
}

// argumentsOf turns a call under the name kubectl_complete-grafana_cloud into a
// request for completions. That is the program which kubectl asks for a plugin's.
func argumentsOf(commandLine []string) []string {
	if strings.HasPrefix(filepath.Base(commandLine[0]), "kubectl_complete-") {
		return slices.Concat([]string{cobra.ShellCompRequestCmd}, commandLine[1:])
	}
	return commandLine[1:]
}

// A program is one run of the plugin.
type program struct {
	genericiooptions.IOStreams
	// output is the format that the user has asked for.
	output string
	status int
}

func run(ctx context.Context, arguments []string, streams genericiooptions.IOStreams) int {
	p := &program{IOStreams: streams}
	root := &cobra.Command{
		Use: "kubectl-grafana_cloud", Short: "Tools for Crossplane's Grafana Cloud providers", Version: version.Version,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl grafana-cloud"},
		SilenceErrors: true, SilenceUsage: true,
	}
	for _, command := range commands {
		root.AddCommand(command(p))
	}
	root.SetArgs(arguments)
	root.SetOut(p.Out)
	if err := root.ExecuteContext(ctx); err != nil {
		_, _ = fmt.Fprintln(p.ErrOut, "error:", report.Printable(err.Error()))
		return report.CouldNotTell
	}
	return p.status
}

const jsonFormat, tableFormat, textFormat = "json", "table", "text"

var tableOrJSON = []string{tableFormat, jsonFormat}

// reporting gives a command its --output flag, and has it print what find returns. The first format is the default.
func (p *program) reporting(command *cobra.Command, formats []string, find func(ctx context.Context, arguments []string) (report.Result, error)) *cobra.Command {
	output := command.Flags().StringP("output", "o", formats[0], "Output format: "+strings.Join(formats, " or "))
	// This fails only for a flag that does not exist.
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	command.RunE = func(command *cobra.Command, arguments []string) error {
		if p.output = *output; !slices.Contains(formats, p.output) {
			return fmt.Errorf("--output is %q, and must be %s", p.output, strings.Join(formats, " or "))
		}
		result, err := find(command.Context(), arguments)
		p.progress("")
		if err != nil {
			return err
		}
		switch p.status = result.ExitStatus(); p.output {
		case jsonFormat:
			return report.WriteJSON(p.Out, result)
		case tableFormat, textFormat:
			return report.WriteText(p.Out, result)
		default:
			return report.WriteDocument(p.Out, p.ErrOut, result.(report.Documented))
		}
	}
	return command
}

// asking gives a command that changes the cluster the flags of its dialog. The change returns the exit status.
func (p *program) asking(command *cobra.Command, d *dialog.Dialog, change func(ctx context.Context, arguments []string) (int, error)) {
	d.In, d.Out, d.ShowProgress = p.In, p.Out, p.progress
	command.Flags().BoolVarP(&d.Yes, "yes", "y", false, "Do not ask")
	command.Flags().BoolVar(&d.DryRun, "dry-run", false, "Only show what would be done")
	command.Flags().DurationVar(&d.Timeout, "timeout", 5*time.Minute, "How long to wait for each step")
	command.RunE = func(command *cobra.Command, arguments []string) (err error) {
		defer p.progress("")
		if d.Timeout <= 0 {
			return errors.New("--timeout must be greater than zero")
		}
		p.status, err = change(command.Context(), arguments)
		return err
	}
}

// progress replaces one line of a terminal, and does nothing anywhere else.
func (p *program) progress(line string) {
	if terminal, ok := p.ErrOut.(*os.File); ok && term.IsTerminal(int(terminal.Fd())) {
		_, _ = fmt.Fprintf(terminal, "\r\x1b[K%.79s", report.Printable(line))
	}
}
