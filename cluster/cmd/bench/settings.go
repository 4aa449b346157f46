package main

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"time"
)

const (
	latency         = 50 * time.Millisecond
	pluginsPerStack = 20
	// burstSeconds is how many seconds of --max-reconcile-rate may be spent at once.
	burstSeconds = 10
	// noPoll is longer than any run, so that only the work being measured is queued.
	noPoll = 24 * time.Hour
)

type phase string

const (
	steadyPhase  phase = "steady"
	backlogPhase phase = "backlog"
	scalePhase   phase = "scale"
	rebuiltPhase phase = "rebuilt"
)

type settings struct {
	small, medium, large int
	rate, polls, rounds  int
	poll, timeout        time.Duration
	only                 phase
	binaries             string
}

func parseSettings(arguments []string) (settings, error) {
	var s settings
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.IntVar(&s.small, "small", 1000, "objects from which growth is measured")
	flags.IntVar(&s.medium, "medium", 2000, "objects in the steady and backlog phases")
	flags.IntVar(&s.large, "large", 10000, "objects to which growth is measured, and at which memory is")
	flags.IntVar(&s.rate, "rate", 200, "--max-reconcile-rate, except in the backlog phase and the rounds of the rebuilt phase")
	flags.DurationVar(&s.poll, "poll", 20*time.Second, "--poll in the steady phase")
	flags.IntVar(&s.polls, "polls", 2, "polls to measure in the steady phase, after one to warm up")
	flags.IntVar(&s.rounds, "rounds", 6, "turns that the base takes with and without the proxy, in the rebuilt phase")
	flags.DurationVar(&s.timeout, "timeout", 40*time.Minute, "time after which the run fails")
	flags.StringVar((*string)(&s.only), "only", "", "run one phase: steady, backlog, scale or rebuilt")
	flags.StringVar(&s.binaries, "binaries", "bin", "folder with the provider and stock binaries")
	if err := flags.Parse(arguments); err != nil {
		return s, err
	}
	if flags.NArg() > 0 {
		return s, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	return s, s.validate()
}

func (s settings) validate() error {
	switch {
	case !slices.Contains([]phase{"", steadyPhase, backlogPhase, scalePhase, rebuiltPhase}, s.only):
		return fmt.Errorf("--only must be steady, backlog, scale or rebuilt, not %q", s.only)
	case s.small < pluginsPerStack || s.medium < s.small || s.large < s.small:
		return fmt.Errorf("--small must be at least %d, and neither --medium nor --large less than --small", pluginsPerStack)
	case s.rate <= 0 || s.polls <= 0 || s.rounds <= 0 || s.poll <= 0 || s.timeout <= 0:
		return errors.New("--rate, --poll, --polls, --rounds and --timeout must be greater than zero")
	case s.runs(steadyPhase) && (float64(s.medium) >= float64(s.rate)*s.poll.Seconds() || s.medium > s.rate*burstSeconds):
		// The baseline counts a reconcile that its limiter defers as one that was done.
		return fmt.Errorf("--rate must exceed --medium per --poll, and be at least --medium/%d, or the baseline's reconciles are overcounted", burstSeconds)
	}
	return nil
}

func (s settings) runs(p phase) bool { return s.only == "" || s.only == p }

// A build is one of the programs that are compared.
type build struct {
	name, binary string
	args, env    []string
	// hasChild is true if the program runs a base as a second process.
	hasChild bool
}

func (s settings) provider() build {
	return build{name: "provider", binary: filepath.Join(s.binaries, "provider")}
}

func (s settings) baseline() build {
	return build{name: "baseline", binary: filepath.Join(s.binaries, "stock"), env: []string{"STOCK_WITH_PATCHES=1"}}
}
