package cloudsim

import "testing"

var withUser = do(func(c *Cloud) { c.AddUser("ann") })

func newMember(username string) string {
	return `POST /orgs/acme/members {"username":"` + username + `","role":"Editor","billing":1}`
}

func TestMembers(t *testing.T) {
	run(t, map[string]scenario{
		"Org": {reason: "Stacks belong to the one org.", steps: []step{
			expect("GET /orgs/42", 200, `"slug":"acme"`), expect("GET /orgs/other", 404),
			expect("GET /instances/one", 200, `"orgId":42`, `"orgSlug":"acme"`),
		}},
		"Lifecycle": {reason: "Names and IDs are interchangeable, and updates are partial.", steps: []step{
			withUser, expect("GET /orgs/acme/members/ann", 404),
			expect(newMember("ann"), 200), expect(newMember("ann"), 409),
			expect(`POST /orgs/42/members/7001 {"role":"Boss"}`, 409), expect(`POST /orgs/42/members/7001 {"role":"Admin"}`, 200),
			holds((*Cloud).Members, []Member{{UserID: 7001, Username: "ann", Role: "Admin", Billing: true}}),
			expect("DELETE /orgs/acme/members/ann", 200, "!{"), expect("DELETE /orgs/acme/members/ann", 404),
		}},
	})
}
