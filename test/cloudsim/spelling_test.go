package cloudsim

import "testing"

func TestRespell(t *testing.T) {
	given := do(func(c *Cloud) {
		c.SetPlugin("one", "clock", "1.0.0")
		c.AddMember(Member{Username: "ann"})
		c.AddPolicy(Policy{
			Name: "a", Scopes: []string{"a:a", "b:b"}, AllowedSubnets: []string{"10.0.0.1/8"},
			Realms: []Realm{{Selectors: []string{`{ a = "b\" c", d = 'e f' }`}}},
		})
		c.AddPolicy(Policy{Name: "b"})
	})
	cases := map[string]struct{ line, plain, respelt string }{
		"List":       {listPolicies, `["a:a","b:b"]`, `["b:b","a:a"]`},
		"Subnet":     {listPolicies, "10.0.0.1/8", "10.0.0.0/8"},
		"Selector":   {listPolicies, "{ a = ", `{a=\"b\\\" c\",d='e f'}`},
		"Conditions": {listPolicies + "&name=b", "!conditions", `{"allowedSubnets":[]}`},
		"Time":       {"GET /instances/one", "!+02:00", "+02:00"},
		"Version":    {getClock, `"1.0.0"`, `"v1.0.0"`},
		"URL":        {"GET /v1/stacks/one", `.net"`, `.net/"`},
		"Username":   {"GET /orgs/acme/members/ann", `"ann"`, `"ANN"`},
	}
	scenarios := map[string]scenario{}
	for name, tc := range cases {
		scenarios[name] = scenario{reason: "Only the reply changes.", steps: []step{
			given,
			do(func(c *Cloud) { c.Respell(true) }), expect(tc.line, 200, tc.respelt),
			do(func(c *Cloud) { c.Respell(false) }), expect(tc.line, 200, tc.plain),
		}}
	}
	run(t, scenarios)
}
