package app

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// At less than slowestPace, one reconcile's calls might not fit into its timeout.
const slowestPace, fastestPace = 0.5, 100_000

// Settings are what the flags and variables say.
type Settings struct {
	Debug, ManagementPolicies, SafeStart, AllowCrossNamespace bool
	Sync, Poll, PollStateMetric, TokenActivationDelay         time.Duration
	MaxReconcileRate                                          int
	APIRequestsPerSecond                                      float64
	MetricsAddress, ProbeAddress                              string
	LeaderElection                                            Choice
	// Takeover is nil outside a rebuilt package. Its Base includes the user's arguments.
	Takeover *takeover.Takeover
}

// A Choice is a boolean flag that tells "false" from "not given".
type Choice string

// The values of a Choice.
const (
	Undecided Choice = ""
	On        Choice = "true"
	Off       Choice = "false"
)

// Set is part of kingpin.Value.
func (c *Choice) Set(text string) error {
	value, err := strconv.ParseBool(text)
	*c = Choice(strconv.FormatBool(value))
	return err
}

func (c *Choice) String() string { return string(*c) }

// IsBoolFlag tells kingpin that the flag takes no value, and has a --no- form.
func (*Choice) IsBoolFlag() bool { return true }

// ReleasedFlags returns a parser of the released provider's flags and variables.
func ReleasedFlags(s *Settings) *kingpin.Application {
	// The name gives the PROVIDER_ variables their prefix.
	cli := kingpin.New("provider", "A Crossplane provider for Grafana Cloud.").DefaultEnvars()
	cli.Flag("debug", "Log in detail.").Short('d').BoolVar(&s.Debug)
	cli.Flag("sync", "How often the cache is resynchronized, or 0 for never.").Short('s').Default("1h").DurationVar(&s.Sync)
	cli.Flag("poll", "How often each object is checked for drift.").Default(lifecycle.DefaultPollInterval.String()).DurationVar(&s.Poll)
	cli.Flag("poll-state-metric", "How often the state metrics are refreshed.").Default("5s").DurationVar(&s.PollStateMetric)
	cli.Flag("leader-election", "Reconcile only while holding the lease. This is the default inside a pod.").Short('l').Envar("LEADER_ELECTION").SetValue(&s.LeaderElection)
	cli.Flag("max-reconcile-rate", "Reconciles per second in all.").Default(strconv.Itoa(lifecycle.DefaultReconcileRate)).IntVar(&s.MaxReconcileRate)
	cli.Flag("enable-management-policies", "Honour spec.managementPolicies.").Default("true").Envar("ENABLE_MANAGEMENT_POLICIES").BoolVar(&s.ManagementPolicies)
	cli.Flag("safe-start", "Start each controller only once its CRD exists.").Envar("ENABLE_SAFE_START").BoolVar(&s.SafeStart)
	return cli
}

// allFlags adds our own flags to the released ones.
func allFlags(s *Settings) *kingpin.Application {
	cli := ReleasedFlags(s)
	cli.Flag("version", "Show the version.").NoEnvar().PreAction(func(*kingpin.ParseContext) error {
		fmt.Println(version.Version)
		os.Exit(0)
		return nil
	}).Bool()
	cli.Flag("metrics-bind-address", "Address of /metrics, or 0 for none.").Default(":8080").Envar("METRICS_BIND_ADDRESS").StringVar(&s.MetricsAddress)
	cli.Flag("health-probe-bind-address", "Address of /healthz and /readyz, or 0 for none.").Default(":8081").Envar("HEALTH_PROBE_BIND_ADDRESS").StringVar(&s.ProbeAddress)
	cli.Flag("allow-cross-namespace-credentials", "Let a namespaced ProviderConfig use Secrets of any namespace, and the pod's files and environment. Unsafe with tenants.").BoolVar(&s.AllowCrossNamespace)
	cli.Flag("api-requests-per-second", "Calls to Grafana Cloud per second for each credential, or 0 for no limit. Grafana allows about 6.").Default(strconv.Itoa(limits.DefaultPace)).Float64Var(&s.APIRequestsPerSecond)
	cli.Flag("token-activation-delay", "How long a scheduled policy token waits before it replaces the one in use, at most a tenth of its window.").Default(lifecycle.DefaultActivationDelay.String()).DurationVar(&s.TokenActivationDelay)
	return cli
}

// ParseFlags reads the provider's command line and variables.
func ParseFlags(arguments []string) (s Settings, err error) {
	if s.Takeover, arguments, err = takeover.FromArguments(arguments); err != nil {
		return s, err
	}
	cli := allFlags(&s)
	if s.Takeover != nil {
		if arguments, err = expandFiles(arguments); err != nil {
			return s, err
		}
		ours, base := splitArguments(cli, arguments)
		arguments, s.Takeover.Base = ours, append(s.Takeover.Base, base...)
	}
	if _, err := cli.Parse(arguments); err != nil {
		return s, err
	}
	if s.Poll <= 0 || s.PollStateMetric <= 0 || s.MaxReconcileRate <= 0 || s.Sync < 0 || s.TokenActivationDelay < 0 {
		return s, errors.New("--poll, --poll-state-metric and --max-reconcile-rate must be greater than zero, and --sync and --token-activation-delay must not be negative")
	}
	if pace := s.APIRequestsPerSecond; pace != 0 && !(pace >= slowestPace && pace <= fastestPace) {
		return s, fmt.Errorf("--api-requests-per-second must be from %v to %v, or 0 for no limit", slowestPace, fastestPace)
	}
	return s, nil
}
