package cloudsim

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestStackEndpoints(t *testing.T) {
	run(t, map[string]scenario{
		"Create": {reason: "A create fills in defaults, and both views find the stack by ID or slug.", steps: []step{
			expect(createTwo, 200, `"id":1002`, `"region":"us"`, `"url":"https://two.grafana.net"`, `"deleteProtection":true`, `"labels":{}`),
			expect("GET /instances/1002", 200, `"slug":"two"`, `"hmInstancePromName":"two-prom"`, `"updatedAt":null`),
			expect("GET /v1/stacks/two", 200, `"id":1002`),
		}},
		"InvalidArguments": {reason: "Bad input is a 409.", steps: []step{
			expect(`POST /v1/stacks {"name":"x"}`, 409, "InvalidArgument", "Field is required: slug", `"statusCode":409`),
			expect(`POST /v1/stacks {"slug":"two"}`, 409, "Field is required: name"),
			expect(`POST /v1/stacks {"slug":"Two","name":"x"}`, 409, "Invalid slug"),
			expect(`POST /v1/stacks {"slug":"two","name":"x","region":"mars"}`, 409, "Invalid region"),
			expect(`POST /v1/stacks/one {"labels":{"a":"b c"}}`, 409, "Invalid labels"),
			expect(`POST /v1/stacks/one {"name":1}`, 409, "malformed"),
			expect("GET /instances/", 409, "!statusCode"),
		}},
		"SlugInUse": {reason: "Neither a create nor a rename takes a live slug.", steps: []step{
			expect(recreateOne, 409, "url is not available"),
			expect(createTwo, 200),
			expect(`POST /v1/stacks/two {"slug":"one"}`, 409, "url is not available"),
		}},
		"PartialUpdate": {reason: "Omitted fields stay, and labels are replaced whole.", steps: []step{
			expect(`POST /v1/stacks/one {"description":"d","labels":{"a":"1"}}`, 200),
			expect(`POST /v1/stacks/one {"name":"n"}`, 200, `"description":"d"`, `"labels":{"a":"1"}`),
			expect(`POST /v1/stacks/one {"labels":{}}`, 200, `"labels":{}`, `"name":"n"`),
		}},
		"Rename": {reason: "The default URL and service names follow a rename; a custom URL does not.", steps: []step{
			expect(renameOne, 200, "https://uno.grafana.net"),
			expect("GET /instances/uno", 200, `"id":1001`, "uno-logs"),
			expect(`POST /v1/stacks/uno {"url":"https://g.example.com"}`, 200),
			expect(`POST /v1/stacks/uno {"slug":"eins"}`, 200, "https://g.example.com"),
		}},
		"SlugReservation": {
			reason:  "A deleted stack's slug is reserved, then awaits clean-up, then is free.",
			options: Options{ReserveSlugFor: time.Hour, CleanupLag: time.Hour},
			steps: []step{
				expect(deleteOne, 200), expect(deleteOne, 404),
				expect(recreateOne, 409, "deleted recently", "wait for 3"),
				advance(time.Hour), expect(recreateOne, 409, "same slug already exists"),
				advance(time.Hour), expect(recreateOne, 200),
			},
		},
		"RemovedElsewhere": {reason: "RemoveStack reserves the slug as a DELETE does.", steps: []step{
			do(func(c *Cloud) { c.RemoveStack("one") }),
			expect(recreateOne, 409, "deleted recently"),
			advance(30 * time.Second), expect(recreateOne, 200),
		}},
		"Readiness": {reason: "A new stack has no connections until it is ready.", options: Options{ReadyAfter: time.Hour}, steps: []step{
			expect("GET /v1/stacks/one/readiness", 200, "true"),
			expect(createTwo, 200),
			expect("GET /v1/stacks/two/readiness", 200, "false"),
			expect("GET /v1/stacks/two/connections", 404), expect("GET /instances/two/connections", 404),
			advance(time.Hour),
			expect("GET /v1/stacks/two/readiness", 200, "true"),
			expect("GET /v1/stacks/two/connections", 200, "agent-management", "privateDNS", `"pdc"`),
			expect("GET /instances/two/connections", 200, `"ipAllowListCNAME":"src-ips.`),
		}},
		"Azure": {reason: "us-azure lacks fleet management and private connectivity.", steps: []step{
			expect(`POST /v1/stacks {"slug":"two","name":"x","region":"us-azure"}`, 200),
			expect("GET /instances/two", 200, `"agentManagementInstanceUrl":""`),
			expect("GET /v1/stacks/two/connections", 200, "prometheus", "!agent-management", "!privateConnectivityInfo", "!pdc"),
			expect("GET /instances/two/connections", 200, "!agent-management", "!privateDNS"),
		}},
		"Tokens": {reason: "Only accepted tokens get in.", steps: []step{
			expectWithout("Authorization", "GET /instances/one", 401, "InvalidCredentials"),
			do(func(c *Cloud) { c.RevokeToken(Token) }), expect("GET /instances/one", 401),
			do(func(c *Cloud) { c.AcceptToken(Token) }), expect("GET /instances/one", 200),
		}},
	})
}

func TestOutOfBandStackChanges(t *testing.T) {
	c := seeded(Options{})
	added := c.AddStack(Stack{Slug: "two", Labels: map[string]string{"a": "1"}})
	added.Labels["a"] = "changed in a copy"
	c.EditStack("one", func(s *Stack) { s.Slug, s.Status = "uno", "paused" })

	want := []Stack{
		{ID: 1001, Slug: "uno", Name: "one", URL: "https://uno.grafana.net", Region: "us", Status: "paused"},
		{ID: 1002, Slug: "two", Name: "two", URL: "https://two.grafana.net", Region: "us", Status: "active", Labels: map[string]string{"a": "1"}},
	}
	if diff := cmp.Diff(want, c.Stacks()); diff != "" {
		t.Errorf("Stacks: -want, +got:\n%s", diff)
	}
	if _, ok := c.Stack("one"); ok {
		t.Error("Stack finds the old slug")
	}
}
