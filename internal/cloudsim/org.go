package cloudsim

import (
	"net/http"
	"strconv"
)

// OrgID and OrgSlug name the one organisation of a Cloud.
const (
	OrgID   = 42
	OrgSlug = "acme"
)

const (
	orgName     = "Acme"
	defaultRole = "Viewer"
)

// roles can be given to members and to service accounts.
var roles = []string{"Admin", "Editor", defaultRole, "None"}

func (c *Cloud) orgRoutes() []route {
	return []route{{method: http.MethodGet, pattern: "/orgs/{org}", handle: inOrg(getOrg)}}
}

// inOrg refuses a call whose path names another organisation.
func inOrg(handle func(call) reply) func(call) reply {
	return func(in call) reply {
		if org := in.params["org"]; org != OrgSlug && org != strconv.Itoa(OrgID) {
			return failure(notFound("Org not found"))
		}
		return handle(in)
	}
}

func getOrg(call) reply {
	return success(struct {
		ID   int    `json:"id"`
		Slug string `json:"slug"`
		Name string `json:"name"`
	}{OrgID, OrgSlug, orgName})
}
