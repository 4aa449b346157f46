package cloudsim

import (
	"testing"
	"time"
)

const (
	accountsPath      = "/instances/one/api/serviceaccounts"
	accountPath       = accountsPath + "/1"
	accountSecret     = "glsa_simulated_00000001"
	newAccount        = "POST " + accountsPath + ` {"name":"robot","role":"Admin"}`
	newAccountToken   = "POST " + accountPath + `/tokens {"name":"t"}`
	listAccountTokens = "GET " + accountPath + "/tokens"
)

var withAccount = expect(newAccount, 200, `"id":1,`)

func asleep(paused bool) step { return do(func(c *Cloud) { c.Sleep("one", paused) }) }

func TestAccounts(t *testing.T) {
	run(t, map[string]scenario{
		"Lifecycle": {reason: "Tokens go with their account.", steps: []step{
			withAccount, expect(newAccount, 400, "ErrAlreadyExists"),
			do(func(c *Cloud) { c.EditAccount("one", 1, func(a *Account) { a.Disabled = true }) }),
			expect("GET "+accountPath, 200, `"isDisabled":true`),
			expect(newAccountToken, 200, accountSecret), expect(listAccountTokens, 200, `"expiration":null`, "!glsa_"),
			expect("DELETE "+accountPath, 200), works(accountSecret, false), holds((*Cloud).Tokens, nil),
		}},
		"PerStack": {reason: "IDs repeat across stacks, and accounts go with theirs.", steps: []step{
			expect(createTwo, 200), do(func(c *Cloud) { c.AddAccount(Account{Stack: "two", Name: "robot"}) }),
			withAccount, expect(newAccountToken, 200), expect(deleteOne, 200), works(accountSecret, false),
			holds((*Cloud).Accounts, []Account{{ID: 1, Stack: "two", Name: "robot", Role: "Viewer"}}),
		}},
		"Search": {reason: "A query matches parts of names.", steps: []step{
			withAccount, do(func(c *Cloud) { c.AddAccount(Account{Stack: "one", Name: "Robot2"}) }),
			expect("GET "+accountsPath+"/search?query=robot&perpage=1&page=2", 200, `"totalCount":2`, "Robot2", `!"robot"`),
			expect("GET "+accountsPath+"/search?query=other&page=9", 200, `"serviceAccounts":[]`),
		}},
		"CappedLifetime": {reason: "An expired token stays listed.", options: Options{MaxTokenLifetime: time.Hour}, steps: []step{
			withAccount, expect(newAccountToken, 200), works(accountSecret, true), advance(time.Hour), works(accountSecret, false),
			expect(listAccountTokens, 200, `"hasExpired":true`, "!."),
			expect("DELETE "+accountPath+"/tokens/1", 200), expect("DELETE "+accountPath+"/tokens/1", 404),
		}},
		"Paused": {reason: "Only proxied calls fail, and without effect.", steps: []step{
			asleep(true), retryAfter(newAccount, 503, "10"), expect("GET /instances/one", 200), asleep(false), withAccount,
		}},
	})
}
