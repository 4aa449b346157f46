package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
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
	// fastRate is a --max-reconcile-rate that leaves the machine as the only limit.
	fastRate = 1200

	// These are the provider's defaults, and what grafana.com allows in a second.
	defaultPoll                           = 10 * time.Minute
	defaultRate, defaultPace, realCeiling = 100, 5, 6
)

var phases = []string{"rebuilt", "steady", "backlog", "mix", "sweep", "quota", "secrets", "isolation", "memory", "review", "rollout"}

type settings struct {
	stacks, speedUp, plugins, large int
	timeout                         time.Duration
	only                            []string
}

func parseSettings(arguments []string) (settings, error) {
	s := settings{only: phases}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.IntVar(&s.stacks, "stacks", 300, "stacks in the phases that have an organization")
	flags.IntVar(&s.speedUp, "speed-up", 12, "factor by which the mix phase scales the ceiling, the pace and the polls together")
	flags.IntVar(&s.plugins, "plugins", 2000, "objects in the steady and backlog phases")
	flags.IntVar(&s.large, "large", 10000, "objects in the memory phase")
	flags.DurationVar(&s.timeout, "timeout", time.Hour, "time after which the run fails")
	flags.Func("only", "phases to run, with commas between them: "+strings.Join(phases, ", "), func(list string) error {
		s.only = strings.Split(list, ",")
		return nil
	})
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
	case slices.ContainsFunc(s.only, func(p string) bool { return !slices.Contains(phases, p) }):
		return fmt.Errorf("--only takes %s, not %q", strings.Join(phases, ", "), strings.Join(s.only, ","))
	case s.stacks < growthFactor || s.speedUp < 1 || s.timeout <= 0:
		return fmt.Errorf("--stacks must be at least %d, and --speed-up and --timeout greater than zero", growthFactor)
	case s.plugins < pluginsPerStack || s.plugins > steadyRate*burstSeconds:
		// The baseline counts a reconcile that its limiter defers as one that was done.
		return fmt.Errorf("--plugins must be from %d to %d, above which the baseline's reconciles are overcounted", pluginsPerStack, steadyRate*burstSeconds)
	case s.large < local.ObjectsPerStack:
		return fmt.Errorf("--large must be at least %d", local.ObjectsPerStack)
	case s.runs("memory") && s.runs("mix", "sweep") && s.large/local.ObjectsPerStack <= s.stacks:
		return errors.New("--large must exceed the objects of --stacks, since the memory phase adds to them")
	}
	return nil
}

// runs reports whether any of these phases is wanted.
func (s settings) runs(anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(p string) bool { return slices.Contains(s.only, p) })
}

func (s settings) mixPoll() time.Duration { return defaultPoll / time.Duration(s.speedUp) }
