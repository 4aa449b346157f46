package cloudapi_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestSharedListIsDroppedWhenItIsKnownToBeStale(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{})
	config.Now = cloud.Now
	api, ctx := cloudapi.New(config), t.Context()
	cloud.Publish("clock", "2.0.0")
	expect := func(reason, want string) {
		t.Helper()
		if got := must(api.View(time.Hour).Installation(ctx, "shop", "clock"))(t).Version; got != want {
			t.Errorf("%s: the view has %s, want %s", reason, got, want)
		}
	}
	cloud.SetPlugin("shop", "clock", "1.0.0")
	expect("the first read lists", "1.0.0")
	cloud.SetPlugin("shop", "clock", "2.0.0")
	expect("the second shares that list", "1.0.0")
	stack := must(api.Installation(ctx, "shop", "clock"))(t).StackID
	expect("a direct read disagreed", "2.0.0")
	must(api.SetVersion(ctx, cloudapi.StackName{Slug: fmt.Sprint(stack)}, "clock", "1.0.0"))(t)
	expect("a write named the stack by its ID", "1.0.0")
	cloud.SetPlugin("shop", "clock", "2.0.0")
	cloud.Advance(time.Hour)
	expect("the list is too old", "2.0.0")
}

func TestPollsLeaveQuotaForRotations(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{PolicyQuota: 600})
	config.Now = cloud.Now
	api, policy := cloudapi.New(config), cloud.AddPolicy(cloudsim.Policy{Region: "us", Name: "ci"})
	for second := range 3600 {
		if second%36 == 0 {
			must(api.UpdatePolicy(t.Context(), "us", policy.ID, cloudapi.PolicyChange{Scopes: []string{"logs:write"}, Realms: []cloudapi.Realm{{Type: "org", Identifier: "42"}}}))(t)
		}
		must(api.View(time.Second/2).Policy(t.Context(), "us", policy.ID))(t)
		cloud.Advance(time.Second)
	}
	if calls := cloud.RequestCount() - len(cloud.Writes()); calls < 300 || calls > 401 {
		t.Errorf("an hour of polls made %d calls, want up to 400", calls)
	}
}

func TestPollsThatAreHeldBackCostNoBudget(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{})
	config.Now = cloud.Now
	api, policy := cloudapi.New(config), cloud.AddPolicy(cloudsim.Policy{Region: "us", Name: "ci"})
	poll := func() error {
		_, err := api.View(time.Minute).Policy(t.Context(), "us", policy.ID)
		return err
	}
	cloud.Inject(cloudsim.Fault{Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"600"}}})
	for range 2000 {
		if err := poll(); !cloudapi.Is(err, cloudapi.Throttled) {
			t.Fatalf("got %v while throttled", err)
		}
	}

	cloud.Advance(10 * time.Minute)
	cloud.Inject(cloudsim.Fault{Times: 1, Status: http.StatusInternalServerError})
	if err := poll(); !cloudapi.Is(err, cloudapi.Unavailable) {
		t.Fatalf("got %v, want the server's error", err)
	}
	cloud.Advance(time.Minute)
	if err := poll(); err != nil {
		t.Errorf("the next poll did not list again: %v", err)
	}
}
