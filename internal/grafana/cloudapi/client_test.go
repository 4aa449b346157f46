package cloudapi_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim/conformance"
)

func start(t *testing.T, options cloudsim.Options) (*cloudsim.Cloud, cloudapi.Config) {
	t.Helper()
	cloud := cloudsim.New(options)
	cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	cloud.Publish("clock", "1.0.0")
	server := httptest.NewServer(cloud)
	t.Cleanup(server.Close)
	return cloud, cloudapi.Config{Endpoint: server.URL, Token: cloudsim.Token}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestFailures(t *testing.T) {
	conflict := func(code, message string) cloudsim.Fault {
		return cloudsim.Fault{Status: 409, Body: fmt.Sprintf(`{"code":%q,"message":%q}`, code, message)}
	}
	cases := map[string]struct {
		fault      cloudsim.Fault
		cause      cloudapi.Cause
		retryAfter time.Duration
		says       string
	}{
		"the API's 404 is missing":          {fault: cloudsim.Fault{Status: 404, Body: `{"code":"NotFound","message":"gone"}`}, cause: cloudapi.NotFound},
		"a proxy's 404 is not":              {fault: cloudsim.Fault{Status: 404, Body: "<h1>404</h1>"}, cause: cloudapi.Unavailable},
		"nor is an unknown route":           {fault: cloudsim.Fault{Status: 404, Body: `{"code":"ResourceNotFound","message":"no route"}`}, cause: cloudapi.Unavailable},
		"nor a 500 that says 404":           {fault: cloudsim.Fault{Status: 500, Body: `{"code":"NotFound","message":"404"}`}, cause: cloudapi.Unavailable},
		"HTML with a 200":                   {fault: cloudsim.Fault{Status: 200, Body: "<html>"}, cause: cloudapi.Unavailable},
		"an empty object":                   {fault: cloudsim.Fault{Status: 200, Body: "{}"}, cause: cloudapi.Unavailable},
		"a truncated reply":                 {fault: cloudsim.Fault{Truncate: true}, cause: cloudapi.Unavailable},
		"a dropped connection":              {fault: cloudsim.Fault{Drop: true}, cause: cloudapi.Unavailable},
		"an oversized reply":                {fault: cloudsim.Fault{Status: 200, Body: strings.Repeat(" ", cloudapi.MaxReplyBytes+1)}, cause: cloudapi.Unavailable, says: "larger than 8 MiB"},
		"a redirect":                        {fault: cloudsim.Fault{Status: 302, Header: http.Header{"Location": {"/api/plugins/clock"}}}, cause: cloudapi.Intercepted, says: "302: a redirect to http://127.0.0.1"},
		"a CDN's 403":                       {fault: cloudsim.Fault{Status: 403, Body: `{"title":"Error 1010","detail":"Banned"}`}, cause: cloudapi.Intercepted, says: "Error 1010: Banned"},
		"a gateway's 400":                   {fault: cloudsim.Fault{Status: 400, Body: "<html>Bad Request</html>"}, cause: cloudapi.Unexpected},
		"400":                               {fault: cloudsim.Fault{Status: 400}, cause: cloudapi.Invalid},
		"409 whose code outranks its words": {fault: conflict("InvalidArgument", "A migration is in progress"), cause: cloudapi.Invalid},
		"402":                               {fault: cloudsim.Fault{Status: 402}, cause: cloudapi.Unexpected},
		"401":                               {fault: cloudsim.Fault{Status: 401}, cause: cloudapi.Unauthorized},
		"429":                               {fault: cloudsim.Fault{Status: 429, Header: http.Header{"Retry-After": {"7"}}}, cause: cloudapi.Throttled, retryAfter: 7 * time.Second},
		"429 until a distant date":          {fault: cloudsim.Fault{Status: 429, Header: http.Header{"Retry-After": {"Fri, 01 Jan 2100 00:00:00 GMT"}}}, cause: cloudapi.Throttled, retryAfter: 2 * time.Hour},
		"409 busy":                          {fault: conflict("Conflict", "Operation in progress"), cause: cloudapi.Busy},
		"409 invalid":                       {fault: conflict("InvalidArgument", "Field is required: x"), cause: cloudapi.Invalid},
		"409 reserved":                      {fault: conflict("Conflict", "deleted recently, wait for 12s"), cause: cloudapi.SlugReserved, retryAfter: 17 * time.Second},
		"409 not yet cleaned up":            {fault: conflict("Conflict", "same slug already exists"), cause: cloudapi.SlugReserved, retryAfter: 35 * time.Second},
		"409 otherwise":                     {fault: conflict("Conflict", "already installed"), cause: cloudapi.Conflict},
		"tokens and escapes echoed":         {fault: conflict("Conflict", cloudsim.Token+"\nand glsa_other\r!"), cause: cloudapi.Conflict, says: "[token] and [token] !"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			cloud, config := start(t, cloudsim.Options{})
			cloud.Inject(c.fault)
			_, err := cloudapi.New(config).Stack(t.Context(), "shop")
			failure, ok := errors.AsType[*cloudapi.Error](err)
			if !ok || failure.Cause != c.cause || failure.RetryAfter != c.retryAfter || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %#v, want cause %d, a wait of %s and the text %q", err, c.cause, c.retryAfter, c.says)
			}
		})
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{})
	cloud.Inject(cloudsim.Fault{Delay: time.Hour})
	config.Transport = cloudapi.Network{Timeout: 20 * time.Millisecond}
	if _, err := cloudapi.New(config).Stack(t.Context(), "shop"); !cloudapi.Is(err, cloudapi.Unavailable) || !strings.Contains(err.Error(), "no reply in time") {
		t.Errorf("got %v, want a timeout", err)
	}
}

func TestNamesStayInTheirPathSegment(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{})
	api := cloudapi.New(config)
	if _, err := api.Installation(t.Context(), "{}/../x", "a?b#c"); err == nil {
		t.Error("a plugin that cannot exist was found")
	}
	for _, name := range []string{"", ".", ".."} {
		if err := api.Uninstall(t.Context(), cloudapi.StackName{Slug: "shop"}, name); !cloudapi.Is(err, cloudapi.Invalid) {
			t.Errorf("Uninstall(%q) = %v, want it refused", name, err)
		}
	}
	if sent := cloud.Requests(); len(sent) != 1 || sent[0].Path != "/instances/%7B%7D%2F..%2Fx/plugins/a%3Fb%23c" {
		t.Errorf("sent %v, want one request with escaped segments", sent)
	}
}

func TestPluginChangesTakeTurns(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{Latency: 5 * time.Millisecond})
	api := cloudapi.New(config)
	var installs sync.WaitGroup
	for i := range 5 {
		plugin := fmt.Sprint("plugin-", i)
		cloud.Publish(plugin, "1.0.0")
		installs.Go(func() {
			if _, err := api.Install(t.Context(), cloudapi.StackName{Slug: "shop"}, plugin, "latest"); err != nil {
				t.Error(err)
			}
		})
	}
	installs.Wait()
}

func TestStackAndPluginCallsMatchTheOpenAPIDocument(t *testing.T) {
	cloud, config := start(t, cloudsim.Options{})
	api, ctx := cloudapi.New(config), t.Context()

	must(api.CreateStack(ctx, "eu", cloudapi.StackChange{Name: new("Lab"), Slug: new("lab"), Labels: map[string]string{"a": "b"}}))(t)
	must(0, api.UpdateStack(ctx, "lab", cloudapi.StackChange{Labels: map[string]string{}, DeleteProtection: new(false)}))(t)
	if stack := must(api.Stack(ctx, "lab"))(t); len(stack.Labels) != 0 || stack.RegionSlug != "eu" || stack.Services[cloudapi.Logs].Name != "lab-logs" {
		t.Errorf("read back %+v", stack)
	}
	must(api.StackReady(ctx, "lab"))(t)
	must(api.Connections(ctx, "lab"))(t)
	must(api.AllowLists(ctx, "lab"))(t)

	must(api.Install(ctx, cloudapi.StackName{Slug: "lab"}, "clock", "latest"))(t)
	cloud.Publish("clock", "2.0.0")
	must(api.SetVersion(ctx, cloudapi.StackName{Slug: "lab"}, "clock", must(api.Plugin(ctx, "clock"))(t).Version))(t)
	if one, all := must(api.Installation(ctx, "lab", "clock"))(t), must(api.Installations(ctx, "lab"))(t); one.Version != "2.0.0" || len(all) != 1 {
		t.Errorf("read back %+v and %+v", one, all)
	}
	must(0, api.Uninstall(ctx, cloudapi.StackName{Slug: "lab"}, "clock"))(t)
	must(0, api.DeleteStack(ctx, "lab"))(t)

	t.Run("conformance", func(t *testing.T) { conformance.Check(t, cloud.Requests()) })
}
