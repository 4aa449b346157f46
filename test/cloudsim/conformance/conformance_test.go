package conformance

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// exchange sends a line such as `POST /v1/stacks {...}` and returns its log entry.
func exchange(cloud *cloudsim.Cloud, line string) cloudsim.Request {
	method, rest, _ := strings.Cut(line, " ")
	path, body, _ := strings.Cut(rest, " ")
	request := httptest.NewRequest(method, "/api"+path, strings.NewReader(body))
	request.Header = http.Header{"Authorization": {"Bearer " + cloudsim.Token}, "X-Request-Id": {"test"}, "Content-Type": {"application/json"}}
	cloud.ServeHTTP(httptest.NewRecorder(), request)
	log := cloud.Requests()
	return log[len(log)-1]
}

// verdict records what Check would do to a test.
type verdict struct {
	testing.TB
	failure string
	skipped bool
}

func (v *verdict) Errorf(format string, args ...any) { v.failure += fmt.Sprintf(format, args...) }
func (v *verdict) Fatalf(format string, args ...any) { v.Errorf(format, args...) }
func (v *verdict) Skip(...any)                       { v.skipped = true }

func TestSimulatorConforms(t *testing.T) {
	script := []struct {
		line   string
		status int
	}{
		{`POST /v1/stacks {"slug":"one","name":"One","org":"","region":"","deleteProtection":false}`, 200},
		{`POST /v1/stacks {"slug":"one","name":"One","org":"","region":""}`, 409},
		{`POST /v1/stacks {"slug":"azure","name":"Azure","org":"","region":"us-azure"}`, 200},
		{`GET /instances`, 200},
		{`GET /instances?page=2&pageSize=1`, 200},
		{`GET /instances/one`, 200},
		{`GET /stack-regions`, 200},
		{`GET /instances/azure`, 200},
		{`GET /instances/nope`, 404},
		{`GET /v1/stacks/one`, 200},
		{`GET /v1/stacks/one/connections`, 200},
		{`GET /v1/stacks/azure/connections`, 200},
		{`GET /v1/stacks/one/readiness`, 200},
		{`POST /v1/stacks/one {"labels":{"a":"b"}}`, 200},
		{`GET /plugins/clock`, 200},
		{`GET /plugins/nope`, 404},
		{`GET /plugins/clock/versions`, 200},
		{`POST /instances/one/plugins {"plugin":"clock"}`, 200},
		{`POST /instances/one/plugins {"plugin":"clock"}`, 409},
		{`GET /instances/one/plugins`, 200},
		{`GET /instances/one/plugins/clock`, 200},
		{`POST /instances/one/plugins/clock {"version":"latest"}`, 200},
		{`POST /instances/one/plugins/clock {"version":""}`, 409},
		{`DELETE /instances/one/plugins/clock?noRestart=true`, 200},
		{`DELETE /v1/stacks/one`, 200},
		{`DELETE /v1/stacks/one`, 404},
	}
	for name, assumptions := range map[string]cloudsim.Assumptions{"Assumed": {}, "Contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) {
			cloud := cloudsim.New(cloudsim.Options{Assumptions: assumptions})
			cloud.Publish("clock", "1.0.0")
			exchange(cloud, "GET /instances")
			for _, step := range script {
				if got := exchange(cloud, step.line); got.Status != step.status {
					t.Errorf("got %s, want %d", got, step.status)
				}
			}
			for _, stack := range []string{"one", "azure"} {
				exchange(cloud, "GET /instances/"+stack)
				exchange(cloud, "GET /instances/"+stack+"/connections")
				exchange(cloud, "GET /instances/"+stack+"/plugins")
			}
			cloud.RevokeToken(cloudsim.Token)
			exchange(cloud, "GET /instances/azure")
			exchange(cloud, "GET /plugins/clock")
			cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests})
			exchange(cloud, "GET /instances/azure")
			Check(t, cloud.Requests())
		})
	}
}

func TestAccessEndpointsConform(t *testing.T) {
	const (
		policyID = "aaaaaaaa-0000-4000-8000-000000000001"
		policy   = "/v1/accesspolicies/" + policyID + "?region=us"
		token    = "/v1/tokens/bbbbbbbb-0000-4000-8000-000000000001?region=us"
		accounts = "/instances/one/api/serviceaccounts"
		grant    = `"scopes":["logs:read","stacks:read"],"realms":[{"type":"org","identifier":"42","labelPolicies":[{"selector":"{a=\"b\"}"}]}]`
	)
	// The first run of a line succeeds unless it is marked, and a second one
	// draws out the replies to duplicates and to what is gone.
	script := []struct {
		line    string
		mayFail bool
	}{
		{line: `POST /v1/accesspolicies?region=us {"name":"a",` + grant + `,"conditions":{"allowedSubnets":["10.0.0.1/8"]}}`},
		{line: `POST /v1/accesspolicies?region=us {"name":"b",` + grant + `}`},
		{line: `GET /v1/accesspolicies?region=us&pageSize=1`},
		{line: `GET /v1/accesspolicies?region=mars`, mayFail: true},
		{line: `GET ` + policy},
		{line: `POST ` + policy + ` {` + grant + `,"conditions":{}}`},
		{line: `POST /v1/tokens?region=us {"name":"t","accessPolicyId":"` + policyID + `","expiresAt":"2999-01-01T00:00:00+01:00"}`},
		{line: `POST /v1/tokens?region=us {"name":"u","accessPolicyId":"nope"}`, mayFail: true},
		{line: `GET /v1/tokens?region=us&includeExpired=true&name=t&accessPolicyId=` + policyID},
		{line: `GET ` + token},
		{line: `POST ` + token + ` {"expiresAt":null}`},
		{line: `DELETE ` + token},
		{line: `DELETE ` + policy},
		{line: `POST ` + accounts + ` {"name":"a","role":"Admin","isDisabled":false}`},
		{line: `GET ` + accounts + `/search?query=a&page=1&perpage=10`},
		{line: `GET ` + accounts + `/1`},
		{line: `POST ` + accounts + `/1/tokens {"name":"t"}`, mayFail: true},
		{line: `POST ` + accounts + `/1/tokens {"name":"u","secondsToLive":60}`},
		{line: `GET ` + accounts + `/1/tokens`},
		{line: `DELETE ` + accounts + `/1/tokens/1`},
		{line: `DELETE ` + accounts + `/1`},
		{line: `GET ` + accounts + `/1/tokens`, mayFail: true},
		{line: `GET /orgs/acme`},
		{line: `POST /orgs/acme/members {"username":"ann","role":"Editor","billing":1}`},
		{line: `POST /orgs/acme/members {"username":"nobody"}`, mayFail: true},
		{line: `GET /orgs/acme/members`},
		{line: `GET /orgs/acme/members/ann`},
		{line: `POST /orgs/acme/members/ann {"role":"None","billing":0}`},
		{line: `DELETE /orgs/acme/members/ann`},
	}
	cases := map[string]struct {
		options           cloudsim.Options
		respelt, refusing bool
	}{
		"Assumed":          {},
		"Contrary":         {options: cloudsim.Options{Assumptions: cloudsim.Contrary()}},
		"Respelt":          {respelt: true},
		"AsleepAndLimited": {options: cloudsim.Options{PolicyQuota: 1}, refusing: true},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			cloud := cloudsim.New(tc.options)
			cloud.AddStack(cloudsim.Stack{Slug: "one"})
			cloud.AddUser("ann")
			cloud.Respell(tc.respelt)
			cloud.Sleep("one", tc.refusing)
			for _, step := range script {
				if got := exchange(cloud, step.line); got.Status > http.StatusNoContent && !step.mayFail && !tc.refusing {
					t.Errorf("got %s %s, want success", got, got.Reply)
				}
				exchange(cloud, step.line)
			}
			cloud.AcceptScopedToken(cloudsim.Token, "metrics:read")
			for _, step := range script {
				exchange(cloud, step.line)
			}
			cloud.RevokeToken(cloudsim.Token)
			for _, step := range script {
				exchange(cloud, step.line)
			}
			Check(t, cloud.Requests())
		})
	}
}

func TestCheckRejects(t *testing.T) {
	type request = cloudsim.Request
	inReply := func(from, to string) func(*request) {
		return func(r *request) { r.Reply = strings.Replace(r.Reply, from, to, 1) }
	}
	cases := map[string]struct {
		spoil func(*request)
		want  string
	}{
		"UnknownPath":         {func(r *request) { r.Path = "/instances/one/addons" }, "no such operation"},
		"UnknownMethod":       {func(r *request) { r.Method = http.MethodPut }, "no such operation"},
		"UnknownQuery":        {func(r *request) { r.Query = "force=true" }, "force is unknown"},
		"UnknownRequestField": {func(r *request) { r.Body = `{"plugin":"clock","edition":"1"}` }, `"edition" is unsupported`},
		"MissingRequestField": {func(r *request) { r.Body = `{}` }, `"plugin" is missing`},
		"WrongRequestType":    {func(r *request) { r.Body = `{"plugin":501}` }, "must be a string"},
		"MissingHeader":       {func(r *request) { r.Header.Del("X-Request-Id") }, "x-request-id is missing"},
		"MissingContentType":  {func(r *request) { r.Header.Del("Content-Type") }, "Content-Type"},
		"FaultedBadRequest":   {func(r *request) { r.Injected, r.Body = true, `{}` }, `"plugin" is missing`},
		"UnlistedStatus":      {func(r *request) { r.Status = http.StatusTeapot }, "not listed"},
		"WrongReplyType":      {inReply(`"id":1,`, `"id":"1",`), "must be a number"},
		// Only the list may lack it.
		"MissingReplyField": {inReply(`"instanceSlug":"one",`, ""), `"instanceSlug" is missing`},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			cloud := cloudsim.New(cloudsim.Options{})
			cloud.AddStack(cloudsim.Stack{Slug: "one"})
			cloud.Publish("clock", "1.0.0")
			logged := exchange(cloud, `POST /instances/one/plugins {"plugin":"clock"}`)
			Check(t, []request{logged})

			tc.spoil(&logged)
			got := &verdict{TB: t}
			Check(got, []request{logged})
			if !strings.Contains(got.failure, tc.want) {
				t.Errorf("got failure %q, want one with %q", got.failure, tc.want)
			}
		})
	}
}

func TestCheckWithoutDocument(t *testing.T) {
	cases := map[string]struct {
		dir      string
		wantSkip bool
	}{
		"UnsetSkips":       {"", true},
		"MissingFileFails": {t.TempDir(), false},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			t.Setenv("REFERENCE_DIR", tc.dir)
			got := &verdict{TB: t}
			Check(got, nil)
			if failed := got.failure != ""; got.skipped != tc.wantSkip || failed == tc.wantSkip {
				t.Errorf("got skipped %t and failure %q", got.skipped, got.failure)
			}
		})
	}
}
