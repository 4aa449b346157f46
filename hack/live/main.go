// Command live checks the simulator's assumptions on a Grafana Cloud account.
// docs/live-check.md is its manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/livecheck"
)

func main() { os.Exit(int(run())) }

func run() livecheck.Outcome {
	settings, err := readSettings()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return livecheck.Incomplete
	}
	// Signals stay caught until the end, because make passes on one that we may have had already.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Ctrl-C also ends a tee or a pager that reads our output, which must not end the clean-up.
	signal.Ignore(syscall.SIGPIPE)
	return livecheck.Run(ctx, settings, livecheck.WallClock{}, livecheck.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
}

// readSettings has no flag for the token, since other users can see a command line.
func readSettings() (livecheck.Settings, error) {
	s := livecheck.Settings{Endpoint: os.Getenv(livecheck.EndpointVariable), Token: os.Getenv(livecheck.TokenVariable)}
	flag.StringVar(&s.Stack, "stack", "", "slug of a throw-away stack")
	flag.StringVar(&s.Plugin, "plugin", "grafana-clock-panel", "slug of a plugin that the stack does not have")
	flag.BoolVar(&s.CreateStack, "create-stack", false, "also create and delete stacks, which can cost money")
	flag.BoolVar(&s.Confirmed, "yes", false, "do not ask before creating anything")
	flag.StringVar(&s.ReportPath, "report", "bin/live-report.txt", "file for the report")
	flag.IntVar(&s.CallsPerSecond, "rate", 4, "calls a second; grafana.com allows about 6")
	flag.DurationVar(&s.Settle, "settle", 10*time.Second, "time that a change gets to show in reads")

	var problems []error
	flag.VisitAll(func(f *flag.Flag) {
		variable := "LIVE_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		f.Usage += " ($" + variable + ")"
		if value := os.Getenv(variable); value != "" && f.Value.Set(value) != nil {
			problems = append(problems, fmt.Errorf("%s is not valid: it takes a value such as %s", variable, strings.Replace(f.DefValue, "false", "true", 1)))
		}
	})
	if flag.Parse(); flag.NArg() > 0 {
		problems = append(problems, errors.New("there are flags, but no arguments"))
	}
	return s, errors.Join(problems...)
}
