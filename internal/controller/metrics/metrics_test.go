package metrics

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

func plugin(installed, newest string, conditions ...xpv2.Condition) resource.Managed {
	o := &v1alpha1.PluginInstallation{}
	o.Status.AtProvider.Version, o.Status.AtProvider.LatestVersion = &installed, &newest
	o.SetConditions(conditions...)
	return o
}

func token(expiry, due string) resource.Managed {
	o := &v1alpha1.AccessPolicyRotatingToken{}
	o.Status.AtProvider.ExpiresAt, o.Status.AtProvider.NextRotationAt = &expiry, &due
	return o
}

func scrape(t *testing.T) string {
	t.Helper()
	registry := prometheus.NewPedanticRegistry()
	register := func(kind string, token *resources.Token, objects ...resource.Managed) {
		list := func() []resource.Managed { return objects }
		registry.MustRegister(NewObjects(schema.GroupKind{Group: "g", Kind: kind}, token, list, func() time.Time { return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC) }))
	}
	failed, immutable := xpv2.ReconcileError(errors.New("no")), xpv2.Condition{Type: blocked.ConditionType, Status: "True", Reason: "ImmutableField"}
	onBlocked := plugin("1.0.0", "1.0.0", xpv2.Condition{Type: mr.TypeBlockedRelease, Status: "True"}).(*v1alpha1.PluginInstallation)
	onBlocked.Status.AtProvider.UpgradeHeldBy = new("Blocked")
	register("PluginInstallation", nil, onBlocked,
		plugin("1.9.0", "1.10.0", xpv2.Available(), xpv2.ReconcileSuccess()),
		plugin("2.0.0", "1.0.0", xpv2.Available(), failed, immutable),
		plugin("1.0.0", "1.0.0", xpv2.Available(), xpv2.ReconcilePaused(), immutable),
		plugin("", "", xpv2.Creating(), failed, immutable))
	// An observer counts neither as due nor as the first to expire.
	observer := token("2030-01-01T00:00:10Z", "2029-12-31T00:00:00Z")
	observer.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
	// Nor does a token that waits its turn with time to spare.
	queued := token("2030-01-07T00:00:00Z", "2029-12-31T00:00:00Z")
	queued.SetConditions(xpv2.ReconcileSuccess())
	register("Token", resources.For(upstream.AccessPolicyRotatingToken).Token, observer, queued,
		token("2030-01-01T00:01:00Z", "2029-12-31T00:00:00Z"), token("2030-02-01T00:00:00Z", "2030-01-20T00:00:00Z"), token("", ""))

	registry.MustRegister(NewPolls(schema.GroupKind{Group: "g", Kind: "Stack"}, 10*time.Minute, func() Progress {
		return Progress{Visits: 7, Objects: 4, Waiting: 3, TotalWait: 20 * time.Minute}
	}))

	api := NewAPI(registry)
	for _, call := range []cloudapi.Call{{Status: 200, Duration: time.Second}, {}, {Status: 429}} {
		call.Method, call.Route = "GET", "/v1/tokens/{}"
		api.Observe(call)
	}
	api.Throttled(cloudapi.Policies, false)
	api.Throttled(cloudapi.Policies, true)

	families, err := registry.Gather()
	var text strings.Builder
	for _, family := range families {
		_, writeErr := expfmt.MetricFamilyToText(&text, family)
		err = errors.Join(err, writeErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestValues(t *testing.T) {
	got := scrape(t)
	for _, want := range []string{
		`ready_not_synced{group="g",kind="PluginInstallation",reason="ImmutableField"} 1`,
		`ready_not_synced{group="g",kind="PluginInstallation",reason="ReconcilePaused"} 1`,
		`outdated_plugins{group="g",kind="PluginInstallation"} 1`,
		`blocked_installations{group="g",kind="PluginInstallation"} 1`,
		`held_upgrades{group="g",held_by="Blocked",kind="PluginInstallation"} 1`,
		`token_expiry_seconds{group="g",kind="Token"} 60`,
		`rotations_due{group="g",kind="Token"} 1`,
		`visits_total{group="g",kind="Stack"} 7`,
		`waiting_objects{group="g",kind="Stack"} 3`,
		`poll_stretch_ratio{group="g",kind="Stack"} 1.5`,
		`api_requests_total{code="2xx",method="GET",route="/v1/tokens/{}"} 1`,
		`api_requests_total{code="none",method="GET",route="/v1/tokens/{}"} 1`,
		`api_requests_total{code="429",method="GET",route="/v1/tokens/{}"} 1`,
		`api_request_duration_seconds_sum{method="GET",route="/v1/tokens/{}"} 1`,
		`api_throttled_total{limit="policies",outcome="held_back"} 1`,
		`api_throttled_total{limit="policies",outcome="refused"} 1`,
	} {
		if !strings.Contains(got, "\n"+namespace+"_"+want+"\n") {
			t.Errorf("the scrape lacks %s:\n%s", want, got)
		}
	}
}

func TestAlertsDashboardAndDocsNameOnlyMetricsThatExist(t *testing.T) {
	exported := scrape(t)
	for _, path := range []string{"examples/monitoring/alerts.yaml", "examples/monitoring/dashboard.json", "docs/operations.md"} {
		content, err := os.ReadFile("../../../" + path)
		names := regexp.MustCompile(namespace+`_\w+`).FindAllString(string(content), -1)
		if err != nil || len(names) == 0 {
			t.Errorf("%s names no metric (error: %v)", path, err)
		}
		for _, name := range names {
			if !strings.Contains(exported, "\n"+name+"{") && !strings.Contains(exported, "# TYPE "+name+" ") {
				t.Errorf("%s names %s, which is not exported", path, name)
			}
		}
	}
}
