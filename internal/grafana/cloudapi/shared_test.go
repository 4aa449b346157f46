package cloudapi_test

import (
	"fmt"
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
