package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

func defaultSettings() Settings {
	return Settings{
		ManagementPolicies: true, Sync: time.Hour, Poll: 10 * time.Minute, PollStateMetric: 5 * time.Second, TokenActivationDelay: 10 * time.Minute,
		MaxReconcileRate: 100, APIRequestsPerSecond: 5, MetricsAddress: ":8080", ProbeAddress: ":8081",
	}
}

func TestFlags(t *testing.T) {
	if got, err := ParseFlags(nil); err != nil || got != defaultSettings() {
		t.Errorf("defaults = %+v, %v; want %+v", got, err, defaultSettings())
	}
	if _, err := ParseFlags([]string{"--poll=0s"}); err == nil {
		t.Error("a poll interval of zero was accepted")
	}

	for name, value := range map[string]string{
		"PROVIDER_API_REQUESTS_PER_SECOND": "2.5", "PROVIDER_TOKEN_ACTIVATION_DELAY": "7s", "PROVIDER_DEBUG": "true", "PROVIDER_SYNC": "1s", "PROVIDER_POLL": "2s", "PROVIDER_POLL_STATE_METRIC": "3s",
		"LEADER_ELECTION": "true", "PROVIDER_MAX_RECONCILE_RATE": "4", "ENABLE_MANAGEMENT_POLICIES": "false", "ENABLE_SAFE_START": "true",
		"METRICS_BIND_ADDRESS": ":5", "HEALTH_PROBE_BIND_ADDRESS": ":6", "PROVIDER_ALLOW_CROSS_NAMESPACE_CREDENTIALS": "true",
	} {
		t.Setenv(name, value)
	}
	want := Settings{
		Debug: true, LeaderElection: On, SafeStart: true, AllowCrossNamespace: true, Sync: time.Second, Poll: 2 * time.Second,
		PollStateMetric: 3 * time.Second, TokenActivationDelay: 7 * time.Second, MaxReconcileRate: 4, APIRequestsPerSecond: 2.5, MetricsAddress: ":5", ProbeAddress: ":6",
	}
	if got, err := ParseFlags(nil); err != nil || got != want {
		t.Errorf("from the environment = %+v, %v; want %+v", got, err, want)
	}
}

func TestARebuiltPackageSplitsItsArguments(t *testing.T) {
	file := filepath.Join(t.TempDir(), "arguments")
	if err := os.WriteFile(file, []byte("-l\n--later=1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		args, wantBase string
		want           func(*Settings)
	}{
		"released flags reach both": {
			"--poll 1m -d -s2h --no-enable-management-policies --max-reconcile-rate=7", "--poll 1m -d -s2h --no-enable-management-policies --max-reconcile-rate=7",
			func(s *Settings) {
				s.Poll, s.Debug, s.Sync, s.ManagementPolicies, s.MaxReconcileRate = time.Minute, true, 2*time.Hour, false, 7
			},
		},
		"unknown flags are the base's": {
			"--later value --poll-jitter=3s -x 4 --debug --no-other", "--later value --poll-jitter=3s -x 4 --debug --no-other",
			func(s *Settings) { s.Debug = true },
		},
		"the lease and the gate are ours": {"--safe-start --no-leader-election", "", func(s *Settings) { s.SafeStart, s.LeaderElection = true, Off }},
		"short flags can be joined":       {"-ldx", "-d -x", func(s *Settings) { s.Debug, s.LeaderElection = true, On }},
		"the base never sees our own flags": {
			"--health-probe-bind-address :9 --allow-cross-namespace-credentials", "",
			func(s *Settings) { s.ProbeAddress, s.AllowCrossNamespace = ":9", true },
		},
		"the metrics address is the base's": {"--metrics-bind-address :9", "--metrics-bind-address :9", func(*Settings) {}},
		"the cache need not be resynced":    {"--sync=0", "--sync=0", func(s *Settings) { s.Sync = 0 }},
		"arguments can come from a file":    {"@" + file, "--later=1", func(s *Settings) { s.LeaderElection = On }},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := ParseFlags(append([]string{`--take-over={"kinds":["Stack"],"base":["provider"]}`}, strings.Fields(c.args)...))
			want := defaultSettings()
			want.Takeover = &takeover.Takeover{Kinds: []string{"Stack"}, Base: strings.Fields("provider " + c.wantBase)}
			c.want(&want)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Error(err, diff)
			}
		})
	}
}

// A wrong name would hide nothing, and both processes would reconcile that kind.
func TestHiddenCRDsAreThoseOfThePackage(t *testing.T) {
	files, err := filepath.Glob("../../package/crds/*.grafana.*")
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, file := range files {
		group, plural, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".yaml"), "_")
		want = append(want, plural+"."+group)
	}
	kinds, err := selectKinds(nil)
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(crdNames(kinds)))); err != nil || diff != "" {
		t.Error(err, diff)
	}
}
