package app

import (
	"testing"
	"time"
)

func TestFlags(t *testing.T) {
	defaults := flags{
		managementPolicies: true, sync: time.Hour, poll: 10 * time.Minute, pollStateMetric: 5 * time.Second,
		maxReconcileRate: 100, metricsAddress: ":8080", probeAddress: ":8081",
	}
	if got, err := parseFlags(nil); err != nil || got != defaults {
		t.Errorf("defaults = %+v, %v; want %+v", got, err, defaults)
	}
	if _, err := parseFlags([]string{"--poll=0s"}); err == nil {
		t.Error("a poll interval of zero was accepted")
	}

	for name, value := range map[string]string{
		"PROVIDER_DEBUG": "true", "PROVIDER_SYNC": "1s", "PROVIDER_POLL": "2s", "PROVIDER_POLL_STATE_METRIC": "3s",
		"LEADER_ELECTION": "true", "PROVIDER_MAX_RECONCILE_RATE": "4", "ENABLE_MANAGEMENT_POLICIES": "false", "ENABLE_SAFE_START": "true",
		"METRICS_BIND_ADDRESS": ":5", "HEALTH_PROBE_BIND_ADDRESS": ":6", "PROVIDER_ALLOW_CROSS_NAMESPACE_CREDENTIALS": "true",
	} {
		t.Setenv(name, value)
	}
	want := flags{
		debug: true, leaderElection: true, safeStart: true, allowCrossNamespace: true, sync: time.Second, poll: 2 * time.Second,
		pollStateMetric: 3 * time.Second, maxReconcileRate: 4, metricsAddress: ":5", probeAddress: ":6",
	}
	if got, err := parseFlags(nil); err != nil || got != want {
		t.Errorf("from the environment = %+v, %v; want %+v", got, err, want)
	}
}
