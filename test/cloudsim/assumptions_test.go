package cloudsim

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"
)

func TestAssumptions(t *testing.T) {
	const unknownVersion = `POST /instances/one/plugins {"plugin":"clock","version":"9.9.9"}`
	installed := do(func(c *Cloud) { c.SetPlugin("one", "clock", "1.0.0") })
	recreated := []step{installed, expect(deleteOne, 200), advance(time.Hour), expect(recreateOne, 200)}
	const policyInEU = "GET /v1/accesspolicies/" + policyID + "?region=eu"
	const listExpired = "GET /v1/tokens?region=us&includeExpired=true"
	slugRealms := newPolicy("a", `"scopes":["a:b"],"realms":[{"type":"org","identifier":"acme"},{"type":"stack","identifier":"one"}]`)
	pastToken := newToken(`,"expiresAt":"2001-01-01T00:00:00Z"`)
	expired := []step{withPolicy, withToken, advance(time.Hour), expect("GET /v1/tokens?region=us", 200, `"items":[]`)}
	const oldConnections, searchAccounts = "GET /instances/one/connections", "GET /instances/one/api/serviceaccounts/search"
	const searchNobody = searchAccounts + "?query=nobody"
	paused := []step{installed, do(func(c *Cloud) { c.Pause("one", true) }), expect("GET /instances/one", 200, `"status":"paused"`)}
	managed := []step{installed, do(func(c *Cloud) { c.Manage("clock", Management{Strategy: Assigned, Target: "1.0.0"}) })}
	// These make the token of every step one that the other services take.
	asPublisher := do(func(c *Cloud) {
		c.AddToken(IssuedToken{Parent: c.AddPolicy(Policy{Name: "probes", Scopes: PublisherScopes}).ID, Name: "key", Secret: Token})
	})
	asAdmin := do(func(c *Cloud) {
		c.AddToken(IssuedToken{Parent: fmt.Sprint("one:", c.AddAccount(Account{Stack: "one", Name: "admin", Role: "Admin"}).ID), Name: "key", Secret: Token})
	})
	const install = "POST /sm/api/v1/register/install "
	installs := func(t *testing.T, c *Cloud) {
		stack := c.mustStack("one")
		ids := fmt.Sprintf(`{"stackId":%d,"metricsInstanceId":%d,"logsInstanceId":%d}`, stack.ID, tenantsOf(stack).ofKind(tenantPrometheus).id, tenantsOf(stack).ofKind(tenantLogs).id)
		expect(install+ids, 200, "accessToken")(t, c)
	}
	accessTokens := func(want int) step {
		return holds(func(c *Cloud) int { return len(c.Monitoring("one").AccessTokens) }, want)
	}

	cases := map[string]struct {
		given             []step
		assumed, contrary step
	}{
		"RequestIDOptional": {nil,
			expectWithout("X-Request-Id", installClock, 409, "x-request-id"), expectWithout("X-Request-Id", installClock, 200)},
		"GatewayErrorsAreHTML": {[]step{inject(Fault{Status: 404, Times: 1}), expect(getClock, 404, `"NotFound"`), inject(Fault{Status: 503})},
			expect(getClock, 503, `"ServiceUnavailable"`), expect(getClock, 503, "<html>")},
		"StatusFollowsReadiness": {[]step{expect(createTwo, 200)},
			expect("GET /instances/two", 200, `"status":"active"`), expect("GET /instances/two", 200, `"status":"starting"`)},
		"DeletedStacksLinger": {[]step{expect(deleteOne, 200)},
			expect("GET /instances/one", 404),
			func(t *testing.T, c *Cloud) {
				expect("GET /instances/one", 200, `"status":"deleting"`)(t, c)
				c.Advance(time.Hour)
				expect("GET /instances/1001", 200, `"status":"deleted"`)(t, c)
			}},
		"OldSlugResolves": {[]step{expect(renameOne, 200)},
			expect("GET /instances/one", 404), expect("GET /instances/one", 200, `"slug":"uno"`)},
		"StackNamesAreUnique": {[]step{expect(createTwo, 200)},
			expect(`POST /v1/stacks/one {"name":"Two"}`, 200), expect(`POST /v1/stacks/one {"name":"Two"}`, 409)},
		"DeleteIgnoresProtection": {[]step{expect(`POST /v1/stacks/one {"deleteProtection":true}`, 200)},
			expect(deleteOne, 409, "protection"), expect(deleteOne, 200)},
		"ReusedSlugKeepsID": {recreated,
			expect("GET /instances/1001", 404), expect("GET /instances/1001", 200, "Again")},
		"PluginsOutliveStack": {recreated, clockIs(""), clockIs("1.0.0")},
		"BusyBlocksReads": {[]step{expect(installClock, 200)},
			expect(getClock, 200), expect(getClock, 409, "operation in progress")},
		"UpdateInstallsMissing": {nil, expect(upgradeClock, 404), expect(upgradeClock, 200)},
		"RepliesEchoIDs": {[]step{installed},
			expect("GET /instances/1001/plugins/501", 200, `"instanceSlug":"one"`, `"pluginSlug":"clock"`),
			expect("GET /instances/1001/plugins/501", 200, `"instanceSlug":"1001"`, `"pluginSlug":"501"`)},
		"CatalogueNeedsToken": {nil,
			expectWithout("Authorization", "GET /plugins/clock", 200), expectWithout("Authorization", "GET /plugins/clock", 401)},
		"LatestVersionLags": {[]step{installed, do(func(c *Cloud) { c.Publish("clock", "3.0.0") })},
			expect(getClock, 200, `"latestVersion":"3.0.0"`), expect(getClock, 200, `"latestVersion":"2.0.0"`)},
		"UnknownVersionIsInvalidArgument": {nil, expect(unknownVersion, 404), expect(unknownVersion, 409, "InvalidArgument")},
		"SparsePluginList": {[]step{installed},
			expect("GET /instances/one/plugins", 200, `"total":1`, "instanceSlug"),
			expect("GET /instances/one/plugins", 200, "clock", "!total", "!instanceSlug")},
		"TinyPages": {[]step{withPolicy, expect(newPolicy("b", grant), 200)},
			expect(listPolicies, 200, `"name":"b"`), expect(listPolicies, 200, `!"name":"b"`, "pageCursor=after-1")},
		"UnknownRegionIsNotFound":      {nil, expect("GET /v1/tokens?region=mars", 409), expect("GET /v1/tokens?region=mars", 404)},
		"WrongRegionIsInvalidArgument": {[]step{withPolicy}, expect(policyInEU, 404), expect(policyInEU, 409)},
		"DuplicateNameIsBadRequest":    {[]step{withPolicy}, expect(newPolicy("a", grant), 409), expect(newPolicy("a", grant), 400)},
		"RealmAcceptsSlug":             {nil, expect(slugRealms, 400), expect(slugRealms, 200, `"identifier":"42"`, `"identifier":"1001"`)},
		"PolicyUpdateNeedsLists": {[]step{withPolicy},
			expect("POST "+policyPath+" {}", 200, "logs:read"), expect("POST "+policyPath+" {}", 409, "scopes")},
		"DeleteAnswersOK":     {[]step{withPolicy}, expect("DELETE "+policyPath, 204, "!{"), expect("DELETE "+policyPath, 200, "{}")},
		"PoliciesGoWithStack": {[]step{withPolicy, expect(deleteOne, 200)}, expect("GET "+policyPath, 200), expect("GET "+policyPath, 404)},
		"TokensOutlivePolicy": {[]step{withPolicy, withToken, expect("DELETE "+policyPath, 204), works(policySecret, false)},
			expect("GET "+tokenPath, 404), expect("GET "+tokenPath, 200)},
		"MissingPolicyIsNotFound": {nil, expect(newToken(""), 409), expect(newToken(""), 404)},
		"PastExpiryIsAccepted":    {[]step{withPolicy}, expect(pastToken, 400), expect(pastToken, 200)},
		"ExpiryKeepsOffset": {[]step{withPolicy},
			expect(newToken(farExpiry), 200, "2999-01-01T11:00:00.000Z"), expect(newToken(farExpiry), 200, "2999-01-01T12:00:00.000+01:00")},
		"ExpiredTokensStayReadable": {expired,
			all(expect("GET "+tokenPath, 404), expect(listExpired, 200, `"items":[]`)),
			all(expect("GET "+tokenPath, 200), expect(listExpired, 200, `"name":"t"`))},
		"ExpiredNamesStayTaken": {expired, expect(newToken(""), 200), expect(newToken(""), 409)},
		"AccountsOutliveStack":  {append([]step{withAccount}, recreated...), expect("GET "+accountPath, 404), expect("GET "+accountPath, 200)},
		"ProxiedCallsWakeStack": {[]step{withAccount, asleep(true), expect("GET "+accountPath, 503)},
			expect("GET "+accountPath, 503), expect("GET "+accountPath, 200)},
		"NewAccountRefusesFirstToken": {[]step{withAccount},
			expect(newAccountToken, 200), all(expect(newAccountToken, 400), expect(newAccountToken, 200))},
		"DuplicateAccountTokenConflicts": {[]step{withAccount, expect(newAccountToken, 200)},
			expect(newAccountToken, 400), expect(newAccountToken, 409)},
		"MissingAccountListsNoTokens":  {nil, expect(listAccountTokens, 404), expect(listAccountTokens, 200, "[]")},
		"UsernamesAreCaseSensitive":    {[]step{withUser}, expect(newMember("ANN"), 200), expect(newMember("ANN"), 404)},
		"EmailNamesUser":               {[]step{withUser}, expect(newMember("ann@example.com"), 404), expect(newMember("ann@example.com"), 200)},
		"UnknownUserIsInvalidArgument": {nil, expect(newMember("ann"), 404), expect(newMember("ann"), 409)},

		"BusyInOtherWords": {[]step{expect(installClock, 200)},
			expect(upgradeClock, 409, "operation in progress"), expect(upgradeClock, 409, "already in progress")},
		"EmptyListsAreNull": {[]step{withAccount},
			all(expect(listPolicies, 200, `"items":[]`), expect(listAccountTokens, 200, "[]"), expect(searchNobody, 200, `"serviceAccounts":[]`)),
			all(expect(listPolicies, 200, `"items":null`), expect(listAccountTokens, 200, "null"), expect(searchNobody, 200, `"serviceAccounts":null`))},
		"OldConnectionsAreGone":   {[]step{expect("GET /v1/stacks/one/connections", 200, "/allowlist")}, expect(oldConnections, 200), expect(oldConnections, 410)},
		"OldConnectionsLackCNAME": {nil, expect(oldConnections, 200, "src-ips"), expect(oldConnections, 200, "!src-ips")},
		"PausedIsInvalidArgument": {paused, expect(upgradeClock, 409, `"Conflict"`), expect(upgradeClock, 409, `"InvalidArgument"`)},
		"PausedStackAnswersReads": {paused,
			all(expect(getClock, 409), expect(oldConnections, 409)), all(expect(getClock, 200), expect(oldConnections, 200), expect(searchNobody, 409))},
		"SleepingStackIsNotFound": {[]step{asleep(true)}, expect(searchNobody, 503), expect(searchNobody, 404, `"NotFound"`)},
		"ForeignStackIsForbidden": {[]step{do(func(c *Cloud) { c.AddForeignStack("two") }), expect(createTwo, 409, "not available")},
			expect("GET /instances/two", 404), expect("GET /instances/two", 403)},
		"RefusalLocksTokenOut": {[]step{
			do(func(c *Cloud) { c.options.RequestsPerSecond = 1 }), expect(oldConnections, 200), retryAfter(oldConnections, 429, "8"), advance(2 * time.Second),
		}, expect(oldConnections, 200), all(expect(oldConnections, 429), advance(6*time.Second), expect(oldConnections, 200))},
		"ManagedWriteIsRefused": {managed,
			all(expect(upgradeClock, 200, `"version":"2.0.0"`), clockIs("1.0.0")), all(expect(upgradeClock, 409), clockIs("1.0.0"))},
		"PluginListOmitsManaged": {append(managed, expect(getClock, 200, `"managed":{"enrolled":true,"strategy":"assigned","targetVersion":"1.0.0"}`)),
			expect("GET /instances/one/plugins", 200, "enrolled"), expect("GET /instances/one/plugins", 200, "!enrolled")},
		"ReleasesAreOldestFirst": {nil,
			expect("GET /plugins/clock/versions", 200, `[{"version":"2.0.0"`), expect("GET /plugins/clock/versions", 200, `[{"version":"1.0.0"`)},
		"RefusedKeyIsForbidden":   {nil, expect(install+"{}", 401, `"msg"`), expect(install+"{}", 403, `"msg"`)},
		"InstallEndsAccessTokens": {[]step{asPublisher, installs, installs}, accessTokens(2), accessTokens(1)},
		"InstanceListsNoTokensOfMissingAccount": {[]step{asAdmin},
			expect("GET /grafana/one/api/serviceaccounts/999/tokens", 404), expect("GET /grafana/one/api/serviceaccounts/999/tokens", 200, "[]")},
		"AccountSearchLacksRole": {[]step{withAccount}, expect(searchAccounts, 200, `"role"`), expect(searchAccounts, 200, `"name"`, `!"role"`)},
	}

	// Walking the struct makes a switch without a case fail.
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Assumptions]()) {
		t.Run(field.Name, func(t *testing.T) {
			tc, ok := cases[field.Name]
			if !ok {
				t.Fatal("the switch has no test case")
			}
			if !reflect.ValueOf(Contrary()).FieldByName(field.Name).Bool() {
				t.Error("Contrary does not flip the switch")
			}
			assumed := Options{BusyFor: time.Hour, ReadyAfter: time.Hour, ReserveSlugFor: time.Hour}
			contrary := assumed
			reflect.ValueOf(&contrary.Assumptions).Elem().FieldByName(field.Name).SetBool(true)
			run(t, map[string]scenario{
				"Off": {"The assumed behaviour is the default.", assumed, slices.Concat(tc.given, []step{tc.assumed})},
				"On":  {"The switch gives the opposite.", contrary, slices.Concat(tc.given, []step{tc.contrary})},
			})
		})
	}
}
