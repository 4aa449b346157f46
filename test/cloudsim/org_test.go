package cloudsim

import "testing"

func TestScopes(t *testing.T) {
	limitTo := func(scopes ...string) step { return do(func(c *Cloud) { c.AcceptScopedToken(Token, scopes...) }) }
	cases := map[string]string{
		"GET /instances":                 "stacks:read",
		"GET /v1/stacks/one/connections": "stacks:read",
		createTwo:                        "stacks:write",
		deleteOne:                        "stacks:delete",
		"GET /instances/one/plugins":     "stack-plugins:read",
		installClock:                     "stack-plugins:write",
		listPolicies:                     "accesspolicies:read",
		"GET /v1/tokens?region=us":       "accesspolicies:read",
		"GET /instances/1001/api/serviceaccounts/search": "stack-service-accounts:write",
		"GET /orgs/acme":         "orgs:read",
		"GET /orgs/acme/members": "org-members:read",
	}
	for line, scope := range cases {
		run(t, map[string]scenario{line: {reason: "A call needs its own scope, and no other.", steps: []step{
			limitTo("metrics:read"), expect(line, 403, `"code":"Forbidden"`), limitTo(scope), expect(line, 200),
		}}})
	}
}

func TestOrgs(t *testing.T) {
	run(t, map[string]scenario{
		"StackList": {reason: "The list is paged, and names the org.", steps: []step{
			expect(createTwo, 200), expect("GET /instances?page=2&pageSize=1", 200, `"slug":"two"`, `!"slug":"one"`, `"orgId":42`, `"pages":2`),
		}},
		"OtherOrg": {reason: "Another org's token sees none of this org's resources, and gets other IDs.", steps: []step{
			do(func(c *Cloud) { c.AddOtherOrg(Token) }),
			expect("GET /instances/1001", 404), expect("GET /orgs/acme", 404), expect("GET /instances", 200, `"items":[]`),
			expect(createTwo, 200, `"orgId":43`, `"id":101001`), holds(func(c *Cloud) int { return len(c.Stacks()) }, 1),
		}},
		"TwoKindsOf404": {reason: "Only the 404 of grafana.com itself has a code.", steps: []step{
			expect("GET "+accountPath, 404, "message", "!code"), expect(deleteOne, 200), expect("GET "+accountPath, 404, `"code":"NotFound"`),
		}},
	})
}
