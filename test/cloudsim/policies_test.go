package cloudsim

import (
	"testing"
	"time"
)

const (
	policyID     = "aaaaaaaa-0000-4000-8000-000000000001"
	tokenID      = "bbbbbbbb-0000-4000-8000-000000000001"
	policySecret = "glc_simulated_00000001"
	policyPath   = "/v1/accesspolicies/" + policyID + "?region=us"
	tokenPath    = "/v1/tokens/" + tokenID + "?region=us"
	listPolicies = "GET /v1/accesspolicies?region=us"
	grant        = `"scopes":["logs:read"],"realms":[{"type":"stack","identifier":"1001"}]`
	farExpiry    = `,"expiresAt":"2999-01-01T12:00:00+01:00"`
)

var (
	withPolicy = expect(newPolicy("a", grant), 200, policyID)
	withToken  = do(func(c *Cloud) {
		c.AddToken(IssuedToken{Parent: policyID, Name: "t", ExpiresAt: c.Now().Add(time.Hour)})
	})
)

func newPolicy(name, fields string) string {
	return `POST /v1/accesspolicies?region=us {"name":"` + name + `",` + fields + `}`
}

func newToken(moreFields string) string {
	return `POST /v1/tokens?region=us {"name":"t","accessPolicyId":"` + policyID + `"` + moreFields + `}`
}

func TestPolicies(t *testing.T) {
	const subnet = `,"conditions":{"allowedSubnets":["10.0.0.1/8"]}`
	run(t, map[string]scenario{
		"Lifecycle": {reason: "Conditions stay until they are cleared.", steps: []step{
			expect(newPolicy("a", grant+subnet), 200, `"displayName":"a"`),
			expect("POST "+policyPath+` {"displayName":"A"}`, 200, "10.0.0.1/8"),
			expect("POST "+policyPath+` {"scopes":["a:b"],"conditions":null}`, 200, "!conditions"),
			holds((*Cloud).Policies, []Policy{{
				ID: policyID, Region: "us", Name: "a", DisplayName: "A", Scopes: []string{"a:b"}, Realms: []Realm{{Type: "stack", Identifier: "1001"}},
			}}),
			expect("DELETE "+policyPath, 204), expect("DELETE "+policyPath, 404),
		}},
		"Invalid": {reason: "A refused request changes nothing.", steps: []step{
			expect("GET /v1/accesspolicies", 409, "region"),
			expect(newPolicy("Upper", grant), 400, "name"),
			expect(newPolicy("a", `"scopes":["a:b"]`), 409, "realms"),
			expect(newPolicy("a", grant+`,"conditions":{"allowedSubnets":["10.0.0.1"]}`), 400, "subnet"),
			expect(newPolicy("a", `"scopes":["a:b"],"realms":[{"type":"org","identifier":"42","labelPolicies":[{"selector":"{}"}]}]`), 400, "Label"),
			expect(listPolicies+"&pageSize=501", 409), expect(listPolicies+"&pageCursor=1", 409),
			holds((*Cloud).Policies, nil),
		}},
		"Pages": {reason: "A cursor survives deletions, and lists are per region.", steps: []step{
			withPolicy, expect(newPolicy("b", grant), 200),
			do(func(c *Cloud) { c.AddPolicy(Policy{Name: "c", Region: "eu"}) }),
			expect(listPolicies+"&name=b", 200, `"name":"b"`, `!"name":"a"`),
			expect(listPolicies+"&pageSize=1", 200, `"nextPage":"/v1/accesspolicies?pageCursor=after-1"`),
			expect(listPolicies+"&pageCursor=after-1", 200, `"name":"b"`, `!"name":"a"`),
			do(func(c *Cloud) { c.RemovePolicy(policyID) }),
			expect(listPolicies+"&pageSize=1&pageCursor=after-1", 200, `"name":"b"`, `"nextPage":null`),
		}},
		"Quota": {reason: "Reads count, and a refused write has no effect.", options: Options{PolicyQuota: 1}, steps: []step{
			expect("GET /v1/tokens?region=us", 200), advance(time.Minute),
			retryAfter(newPolicy("a", grant), 429, "3540"), expect("GET /instances/one", 200),
			advance(59 * time.Minute), withPolicy, expect(listPolicies, 429),
		}},
	})
}

func TestPolicyTokens(t *testing.T) {
	run(t, map[string]scenario{
		"Lifecycle": {reason: "Only the create reply has the secret.", steps: []step{
			withPolicy, expect(newToken(farExpiry), 200, policySecret, `"displayName":"t"`), works(policySecret, true),
			expect(newToken(""), 409), expect("GET "+tokenPath, 200, "!glc_"),
			expect("GET /v1/tokens?region=us&accessPolicyId="+policyID, 200, tokenID, "!glc_"),
			expect("GET /v1/tokens?region=us&accessPolicyId=other", 200, `"items":[]`),
			expect("POST "+tokenPath+` {"displayName":"T"}`, 200, `"T"`, "expiresAt"),
			expect("POST "+tokenPath+` {"expiresAt":null}`, 200, `"T"`, "!expiresAt"),
			expect("DELETE "+tokenPath, 204), works(policySecret, false),
		}},
		"Expiry": {reason: "An expired token stops working but is not deleted.", steps: []step{
			withPolicy, withToken, advance(time.Hour), works(policySecret, false),
			holds(func(c *Cloud) string { return c.Tokens()[0].Parent }, policyID),
			do(func(c *Cloud) { c.RemoveToken(policyID, tokenID) }), holds((*Cloud).Tokens, nil),
		}},
	})
}
