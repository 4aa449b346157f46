// Command bench measures the provider with fleets of managed resources, on a
// local control plane and a simulated grafana.com, next to the same provider as
// stock Upjet would run it. It also measures what a rebuilt package costs over
// its base. It prints a Markdown table for each phase, and exits with 1 if a
// target is missed. Run it from the repository's root, through make.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

const (
	exitMissed = 1
	exitFailed = 2
	// exitInterrupted is the shell's convention for a program ended by Ctrl-C.
	exitInterrupted = 130
)

func main() {
	os.Exit(run(os.Args[1:]))
}

func run(arguments []string) int {
	s, err := parseSettings(arguments)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		return exitFailed
	}
	// The signals stay caught until the end, so that a second Ctrl-C cannot cut
	// the clean-up short.
	interruptible, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer release()
	ctx, cancel := context.WithTimeout(interruptible, s.timeout)
	defer cancel()

	var r report
	r.heading(s)
	plan{settings: s, report: &r}.run(ctx)
	switch {
	case interruptible.Err() != nil:
		return exitInterrupted
	case r.failed.Load():
		return exitFailed
	case r.missed.Load():
		return exitMissed
	}
	return 0
}
