package cloudapi_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// TestRecordedReplies serves each body that somebody has recorded from grafana.com.
func TestRecordedReplies(t *testing.T) {
	folder := filepath.Join(os.Getenv("REFERENCE_DIR"), "real-replies")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("set REFERENCE_DIR to a folder with real-replies/ to check the client against them")
	}
	type call func(context.Context, *cloudapi.Client) (string, error)
	shop := cloudapi.StackName{Slug: "shop"}
	describe := func(i cloudapi.Installation, err error) (string, error) {
		return fmt.Sprint(i.StackID, " ", i.PluginSlug, " ", i.Version, " of ", i.LatestVersion), err
	}
	install := func(ctx context.Context, api *cloudapi.Client) (string, error) {
		return describe(api.Install(ctx, shop, "clock", "latest"))
	}
	readStack := func(ctx context.Context, api *cloudapi.Client) (string, error) {
		s, err := api.Stack(ctx, "shop")
		return fmt.Sprint(s.Slug, " ", s.OrgID, " ", s.RegionSlug, " ", s.Services[cloudapi.Logs].ID, " ", len(s.Labels)), err
	}
	createStack := func(ctx context.Context, api *cloudapi.Client) (string, error) {
		_, err := api.CreateStack(ctx, "", cloudapi.StackChange{})
		return "", err
	}
	cases := map[string]struct {
		status int
		call   call
		// want is for a status of 200, and cause for any other.
		want  string
		cause cloudapi.Cause
	}{
		"instance-2026.json":       {status: 200, call: readStack, want: "stack158 900001 prod-eu-west-2 7000001 0"},
		"docs-plugin-install.json": {status: 200, call: install, want: "507363 grafana-github-datasource 1.3.1 of 1.3.1"},
		"docs-plugin-downgrade.json": {status: 200, want: "507363 grafana-github-datasource 1.3.0 of 1.3.1",
			call: func(ctx context.Context, api *cloudapi.Client) (string, error) {
				return describe(api.SetVersion(ctx, shop, "clock", "1.3.0"))
			}},
		"docs-plugin-list.json": {status: 200, want: "507363 grafana-github-datasource 1.3.1 of 1.3.1",
			call: func(ctx context.Context, api *cloudapi.Client) (string, error) {
				return describe(api.View(1).Installation(ctx, "shop", "663"))
			}},
		"error-401-token-invalid.json":     {status: 401, call: createStack, cause: cloudapi.Unauthorized},
		"error-403-missing-scope.json":     {status: 403, call: readStack, cause: cloudapi.Unauthorized},
		"error-409-stack-busy.json":        {status: 409, call: install, cause: cloudapi.Busy},
		"error-409-url-not-available.json": {status: 409, call: createStack, cause: cloudapi.Conflict},
		"error-409-region-required.json": {status: 409, cause: cloudapi.Invalid,
			call: func(ctx context.Context, api *cloudapi.Client) (string, error) {
				_, err := api.CreateToken(ctx, "", cloudapi.TokenRequest{})
				return "", err
			}},
		"error-404-sleeping-stack-host.json": {status: 404, cause: cloudapi.Unavailable,
			call: func(ctx context.Context, api *cloudapi.Client) (string, error) {
				_, err := api.Account(ctx, "shop", "1")
				return "", err
			}},
	}
	if files := must(filepath.Glob(filepath.Join(folder, "*.json")))(t); len(files) != len(cases) {
		t.Fatalf("%s has %d replies, and there are cases for %d", folder, len(files), len(cases))
	}
	for file, c := range cases {
		t.Run(file, func(t *testing.T) {
			cloud, config := start(t, cloudsim.Options{})
			cloud.Inject(cloudsim.Fault{Times: 1, Status: c.status, Body: string(must(os.ReadFile(filepath.Join(folder, file)))(t))})
			got, err := c.call(t.Context(), cloudapi.New(config))
			if c.status == 200 && (err != nil || got != c.want) {
				t.Errorf("got %q and %v, want %q", got, err, c.want)
			}
			if failure, ok := errors.AsType[*cloudapi.Error](err); c.status != 200 && (!ok || failure.Cause != c.cause) {
				t.Errorf("got %#v, want the cause %d", err, c.cause)
			}
		})
	}
}
