package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func expectServed(t *testing.T, address, path, phrase string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	must(t, local.Poll(ctx, func() error {
		body, err := local.Fetch(ctx, address, path)
		if err == nil && !strings.Contains(body, phrase) {
			return fmt.Errorf("%s lacks %q", path, phrase)
		}
		return err
	}))
}

// The other tests set the addresses through the environment.
func TestMetricsFlagOverridesTheEnvironment(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	address, err := local.FreeAddress()
	must(t, err)
	must(t, env.startProvider(t.Context(), patchedBinary, "--metrics-bind-address="+address))
	expectServed(t, address, "/metrics", "controller_runtime_reconcile_total")

	must(t, env.startProvider(t.Context(), patchedBinary, "--metrics-bind-address=0"))
	if _, err := local.Fetch(t.Context(), env.provider.MetricsAddress, "/metrics"); err == nil {
		t.Error("metrics are served although the flag disables them")
	}
}

func TestProbesAndMetrics(t *testing.T) {
	t.Parallel()
	expectServed(t, shared.provider.ProbeAddress, "/healthz", "ok")
	expectServed(t, shared.provider.ProbeAddress, "/readyz", "ok")
	expectServed(t, shared.provider.MetricsAddress, "/metrics", "controller_runtime_reconcile_total")
}
