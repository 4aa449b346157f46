package main

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	latency         = 50 * time.Millisecond
	pluginsPerStack = 20
	// burstSeconds is how many seconds of --max-reconcile-rate may be spent at once.
	burstSeconds = 10
	// noPoll is longer than any run, so that only the work being measured is queued.
	noPoll = 24 * time.Hour

	// These are the provider's defaults, and what grafana.com allows in a second.
	defaultPoll                           = 10 * time.Minute
	defaultRate, defaultPace, realCeiling = 100, 5, 6
)

type phase string

const (
	mixPhase     phase = "mix"
	secretsPhase phase = "secrets"
	steadyPhase  phase = "steady"
	backlogPhase phase = "backlog"
	scalePhase   phase = "scale"
	rebuiltPhase phase = "rebuilt"
)

type settings struct {
	stacks, speedUp      int
	small, medium, large int
	rate, polls, rounds  int
	poll, timeout        time.Duration
	only                 phase
	binaries             string
}

func parseSettings(arguments []string) (settings, error) {
	var s settings
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.IntVar(&s.stacks, "stacks", 300, "stacks in the mix phase")
	flags.IntVar(&s.speedUp, "speed-up", 12, "factor by which the mix phase scales the ceiling, the pace and the polls together")
	flags.IntVar(&s.small, "small", 1000, "objects from which the scale phase measures growth")
	flags.IntVar(&s.medium, "medium", 2000, "objects in the steady and backlog phases")
	flags.IntVar(&s.large, "large", 10000, "objects at which memory is measured, and to which the scale phase measures growth")
	flags.IntVar(&s.rate, "rate", 200, "--max-reconcile-rate, in the steady and scale phases")
	flags.DurationVar(&s.poll, "poll", 20*time.Second, "--poll in the steady phase")
	flags.IntVar(&s.polls, "polls", 2, "polls to measure in the steady phase, after one to warm up")
	flags.IntVar(&s.rounds, "rounds", 6, "turns that the base takes with and without the proxy, in the rebuilt phase")
	flags.DurationVar(&s.timeout, "timeout", 40*time.Minute, "time after which the run fails")
	flags.StringVar((*string)(&s.only), "only", "", "run one phase: mix, secrets, steady, backlog, rebuilt, or scale, which runs only on request")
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
	case !slices.Contains([]phase{"", mixPhase, secretsPhase, steadyPhase, backlogPhase, scalePhase, rebuiltPhase}, s.only):
		return fmt.Errorf("--only must be mix, secrets, steady, backlog, scale or rebuilt, not %q", s.only)
	case s.small < pluginsPerStack || s.medium < s.small || s.large < s.small:
		return fmt.Errorf("--small must be at least %d, and neither --medium nor --large less than --small", pluginsPerStack)
	case s.runs(mixPhase) && (s.stacks < growthFactor || s.speedUp < 1 || s.large <= s.stacks*local.ObjectsPerStack):
		return fmt.Errorf("--stacks must be at least %d, --speed-up at least 1, and --large more than %d objects a stack", growthFactor, local.ObjectsPerStack)
	case s.rate <= 0 || s.polls <= 0 || s.rounds <= 0 || s.poll <= 0 || s.timeout <= 0:
		return errors.New("--rate, --poll, --polls, --rounds and --timeout must be greater than zero")
	case s.runs(steadyPhase) && (float64(s.medium) >= float64(s.rate)*s.poll.Seconds() || s.medium > s.rate*burstSeconds):
		// The baseline counts a reconcile that its limiter defers as one that was done.
		return fmt.Errorf("--rate must exceed --medium per --poll, and be at least --medium/%d, or the baseline's reconciles are overcounted", burstSeconds)
	}
	return nil
}

func (s settings) runs(p phase) bool { return s.only == p || s.only == "" && p != scalePhase }

func (s settings) mixPoll() time.Duration { return defaultPoll / time.Duration(s.speedUp) }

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
