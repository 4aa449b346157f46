package cloudsim

import (
	"testing"
	"time"
)

func TestDeletionTakesTheChildrenAlong(t *testing.T) {
	const policySecret, robotSecret = "glc_child", "glsa_child"
	family := do(func(c *Cloud) {
		c.SetPlugin("one", "clock", "1.0.0")
		c.AddAccount(Account{Stack: "one", Name: "robot"})
		c.AddToken(IssuedToken{Parent: "one:1", Name: "of-account", Secret: robotSecret})
		c.AddPolicy(Policy{ID: "p", Region: "us", Name: "ci"})
		c.AddToken(IssuedToken{Parent: "p", Name: "of-policy", Secret: policySecret})
	})
	onlyToken := func(secret string) step {
		secrets := func(c *Cloud) (found []string) {
			for _, token := range c.Tokens() {
				found = append(found, token.Secret)
			}
			return found
		}
		return all(holds(secrets, []string{secret}), works(policySecret, secret == policySecret), works(robotSecret, secret == robotSecret))
	}
	policyGone := onlyToken(robotSecret)
	accountGone := all(onlyToken(policySecret), holds((*Cloud).Accounts, nil))
	stackGone := all(accountGone, clockIs(""))
	staysGone := all(stackGone, advance(time.Hour), do(func(c *Cloud) { c.AddStack(Stack{Slug: "one"}) }), stackGone)

	run(t, map[string]scenario{
		"PolicyByAPI":      {steps: []step{family, expect("DELETE /v1/accesspolicies/p?region=us", 204), policyGone}},
		"PolicyOutOfBand":  {steps: []step{family, do(func(c *Cloud) { c.RemovePolicy("p") }), policyGone}},
		"AccountByAPI":     {steps: []step{family, expect("DELETE "+accountPath, 200), accountGone, clockIs("1.0.0")}},
		"AccountOutOfBand": {steps: []step{family, do(func(c *Cloud) { c.RemoveAccount("one", 1) }), accountGone, clockIs("1.0.0")}},
		"StackByAPI":       {steps: []step{family, expect(deleteOne, 200), staysGone}},
		"StackOutOfBand":   {steps: []step{family, do(func(c *Cloud) { c.RemoveStack("one") }), staysGone}},
	})
}
