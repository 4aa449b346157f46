package app

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

type flags struct {
	debug, leaderElection, managementPolicies, safeStart, allowCrossNamespace bool
	sync, poll, pollStateMetric                                               time.Duration
	maxReconcileRate                                                          int
	metricsAddress, probeAddress                                              string
}

// parseFlags takes the released provider's flags and variables, and ours.
func parseFlags(arguments []string) (flags, error) {
	var f flags
	// The name gives the PROVIDER_ variables their prefix.
	cli := kingpin.New("provider", "A Crossplane provider for Grafana Cloud.").DefaultEnvars()
	cli.Flag("version", "Show the version.").NoEnvar().PreAction(func(*kingpin.ParseContext) error {
		fmt.Println(version.Version)
		os.Exit(0)
		return nil
	}).Bool()
	cli.Flag("debug", "Log in detail.").Short('d').BoolVar(&f.debug)
	cli.Flag("sync", "How often the cache is resynchronized.").Short('s').Default("1h").DurationVar(&f.sync)
	cli.Flag("poll", "How often each object is checked for drift.").Default("10m").DurationVar(&f.poll)
	cli.Flag("poll-state-metric", "How often the state metrics are refreshed.").Default("5s").DurationVar(&f.pollStateMetric)
	cli.Flag("leader-election", "Reconcile only while holding the lease.").Short('l').Envar("LEADER_ELECTION").BoolVar(&f.leaderElection)
	cli.Flag("max-reconcile-rate", "Reconciles per second in all, and workers per kind.").Default("100").IntVar(&f.maxReconcileRate)
	cli.Flag("enable-management-policies", "Honour spec.managementPolicies.").Default("true").Envar("ENABLE_MANAGEMENT_POLICIES").BoolVar(&f.managementPolicies)
	cli.Flag("safe-start", "Start each controller only once its CRD exists.").Envar("ENABLE_SAFE_START").BoolVar(&f.safeStart)
	cli.Flag("metrics-bind-address", "Address of /metrics, or 0 for none.").Default(":8080").Envar("METRICS_BIND_ADDRESS").StringVar(&f.metricsAddress)
	cli.Flag("health-probe-bind-address", "Address of /healthz and /readyz, or 0 for none.").Default(":8081").Envar("HEALTH_PROBE_BIND_ADDRESS").StringVar(&f.probeAddress)
	cli.Flag("allow-cross-namespace-credentials", "Let a namespaced ProviderConfig use Secrets of any namespace, and the pod's files and environment. Unsafe with tenants.").BoolVar(&f.allowCrossNamespace)
	if _, err := cli.Parse(arguments); err != nil {
		return f, err
	}
	if f.poll <= 0 || f.sync <= 0 || f.pollStateMetric <= 0 || f.maxReconcileRate <= 0 {
		return f, errors.New("--poll, --sync, --poll-state-metric and --max-reconcile-rate must be greater than zero")
	}
	return f, nil
}
