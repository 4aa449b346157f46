package cloudsim

import (
	"net/http"
	"strconv"
)

// OrgID and OrgSlug name the organisation of the Cloud that New returns.
const (
	OrgID   = 42
	OrgSlug = "acme"
)

const (
	defaultRole = "Viewer"
	// idsPerOrg keeps the IDs of different orgs' resources apart.
	idsPerOrg = 100_000
)

// roles can be given to members and to service accounts.
var roles = []string{"Admin", "Editor", defaultRole, "None"}

type org struct {
	id         int
	slug, name string
}

// AddOtherOrg returns the Cloud of a new, empty org, which answers the
// requests that reach c with this bearer token. It has the options and the
// clock of c, and its own IDs, catalogue, users, faults and log. The first such
// org has the ID 43 and the slug "other1".
func (c *Cloud) AddOtherOrg(token string) *Cloud {
	c.mu.Lock()
	defer c.mu.Unlock()
	n := len(c.otherOrgs) + 1
	other := New(c.options)
	other.org = org{id: c.org.id + n, slug: "other" + strconv.Itoa(n), name: "Other " + strconv.Itoa(n)}
	other.clockOffset, other.address = c.clockOffset, c.address
	other.acceptedTokens = map[string]scopeSet{token: nil}
	offset := n * idsPerOrg
	other.stacks.nextID += offset
	other.lastInstallationID, other.lastPolicySerial, other.lastTokenSerial, other.lastMembershipID = offset, offset, offset, offset
	c.otherOrgs[token] = other
	return other
}

// Org returns the ID and the slug of the Cloud's organisation.
func (c *Cloud) Org() (id int, slug string) {
	return c.org.id, c.org.slug
}

// otherOrgOf returns the Cloud that has to answer a request, or nil if c does.
func (c *Cloud) otherOrgOf(header http.Header) *Cloud {
	token, _ := bearerToken(header)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.otherOrgs[token]
}

func (c *Cloud) orgRoutes() []route {
	return []route{{method: http.MethodGet, pattern: "/orgs/{org}", handle: c.inOrg(c.getOrg)}}
}

// inOrg refuses a call whose path names another organisation.
func (c *Cloud) inOrg(handle func(call) reply) func(call) reply {
	return func(in call) reply {
		if named := in.params["org"]; named != c.org.slug && named != strconv.Itoa(c.org.id) {
			return failure(notFound("Org not found"))
		}
		return handle(in)
	}
}

func (c *Cloud) getOrg(call) reply {
	return success(struct {
		ID   int    `json:"id"`
		Slug string `json:"slug"`
		Name string `json:"name"`
	}{c.org.id, c.org.slug, c.org.name})
}
