// Command live checks the simulator's assumptions on a Grafana Cloud account.
// docs/live-check.md is its manual.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/livecheck"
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
