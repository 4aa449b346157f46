package cloudsim

import (
	"testing"
	"time"
)

func TestDelays(t *testing.T) {
	const uninstallClock = "DELETE /instances/one/plugins/clock"
	lag := do(func(c *Cloud) { c.SetReadLag(time.Minute) })
	caughtUp := advance(time.Minute)
	run(t, map[string]scenario{
		"CreatesLag": {reason: "Reads miss what is new, while writes and their uniqueness checks see it.", steps: []step{
			withUser, lag, expect(createTwo, 200), expect(installClock, 200), withPolicy, withToken, withAccount, expect(newMember("ann"), 200),
			expect("GET /instances/two", 404), expect(getClock, 404), expect("GET "+policyPath, 404), expect("GET "+tokenPath, 404),
			expect("GET "+accountPath, 404), expect("GET /orgs/acme/members/ann", 404),
			expect(createTwo, 409), expect(installClock, 409), clockIs("1.0.0"),
			caughtUp,
			expect("GET /instances/two", 200), expect(getClock, 200), expect("GET "+policyPath, 200), expect("GET "+tokenPath, 200),
			expect("GET "+accountPath, 200), expect("GET /orgs/acme/members/ann", 200),
		}},
		"ChangesShowInOrder": {reason: "Each change shows one lag after it was made.", steps: []step{
			expect(installClock, 200), lag, expect(upgradeClock, 200), advance(30 * time.Second), expect(uninstallClock, 200),
			expect(getClock, 200, `"version":"1.0.0"`), advance(30 * time.Second),
			expect(getClock, 200, `"version":"2.0.0"`), advance(30 * time.Second), expect(getClock, 404),
		}},
		"ChildrenOfADeletedStack": {reason: "The past keeps the links between its records.", steps: []step{
			withAccount, expect(newAccountToken, 200), lag, do(func(c *Cloud) { c.RemoveStack("one") }),
			expect(listAccountTokens, 200, `"id":1`), caughtUp, expect(listAccountTokens, 404),
		}},
		"PausesDoNotLag": {reason: "A pause decides whether a call is served at all.", steps: []step{
			withAccount, lag, withPolicy, asleep(true), expect("GET "+accountPath, 503),
		}},
		"LagEnds": {"Without a lag, reads see the present again.", Options{ReadLag: time.Hour}, []step{
			expect("GET /instances/one", 404), do(func(c *Cloud) { c.SetReadLag(0) }), expect("GET /instances/one", 200),
		}},
		"LateUninstall": {"An accepted uninstall takes effect after its delay.", Options{UninstallDelay: time.Minute}, []step{
			expect(installClock, 200), expect(uninstallClock, 200), expect(getClock, 200), clockIs("1.0.0"),
			advance(time.Minute), clockIs(""), expect(getClock, 404),
		}},
		"LateActivation": {"A new policy token works only after its delay.", Options{TokenActivationDelay: time.Minute}, []step{
			withPolicy, withToken, works(policySecret, false), advance(time.Minute), works(policySecret, true),
		}},
	})
}
