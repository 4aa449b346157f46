package cloudsim

import (
	"cmp"
	"net/http"
	"slices"
)

func (c *Cloud) memberRoutes() []route {
	const all, one = "/orgs/{org}/members", "/orgs/{org}/members/{user}"
	return []route{
		{method: http.MethodGet, pattern: all, handle: c.inOrg(c.listMembers)},
		{method: http.MethodPost, pattern: all, handle: c.inOrg(c.createMember)},
		{method: http.MethodGet, pattern: one, handle: c.inOrg(c.getMember)},
		{method: http.MethodPost, pattern: one, handle: c.inOrg(c.updateMember)},
		{method: http.MethodDelete, pattern: one, handle: c.inOrg(c.deleteMember)},
	}
}

type memberView struct {
	ID        int     `json:"id"`
	OrgID     int     `json:"orgId"`
	OrgSlug   string  `json:"orgSlug"`
	OrgName   string  `json:"orgName"`
	UserID    int     `json:"userId"`
	Username  string  `json:"userUsername"`
	Email     string  `json:"userEmail"`
	Role      string  `json:"role"`
	Billing   int     `json:"billing"`
	CreatedAt string  `json:"createdAt"`
	UpdatedAt *string `json:"updatedAt"`
}

func (c *Cloud) viewMember(m *memberRecord) memberView {
	v := memberView{
		ID: m.id, OrgID: c.org.id, OrgSlug: c.org.slug, OrgName: c.org.name,
		UserID: m.user.id, Username: m.user.name, Email: m.user.email(), Role: m.role,
		CreatedAt: c.spelling.timestamp(m.createdAt), UpdatedAt: c.spelling.nullableTimestamp(m.updatedAt),
	}
	if !c.options.Assumptions.UsernamesAreCaseSensitive {
		v.Username = c.spelling.username(v.Username)
	}
	if m.billing {
		v.Billing = 1
	}
	return v
}

// memberChanges are the writable fields. Those that are nil keep their value.
type memberChanges struct {
	Role    *string `json:"role"`
	Billing *int    `json:"billing"`
}

func (changes memberChanges) validate() *apiError {
	switch {
	case changes.Role != nil && !slices.Contains(roles, *changes.Role):
		return invalidArgument("Invalid role: " + *changes.Role)
	case changes.Billing != nil && *changes.Billing != 0 && *changes.Billing != 1:
		return invalidArgument("Invalid billing: it must be 0 or 1")
	}
	return nil
}

func (changes memberChanges) applyTo(m *memberRecord) {
	assign(&m.role, changes.Role)
	if changes.Billing != nil {
		m.billing = *changes.Billing == 1
	}
}

func (c *Cloud) listMembers(call) reply {
	return success(struct {
		Items []memberView `json:"items"`
		Links []link       `json:"links"`
	}{spellList(c.spelling, c.members, c.viewMember), []link{{Rel: "self", Href: "/orgs/" + c.org.slug + "/members"}}})
}

func (c *Cloud) createMember(in call) reply {
	body, err := decodeBody[struct {
		memberChanges
		Username string `json:"username"`
	}](in)
	if err := cmp.Or(err, body.validate()); err != nil {
		return failure(err)
	}
	u := c.findUser(body.Username)
	switch {
	case body.Username == "":
		return failure(fieldRequired("username"))
	case u == nil && c.options.Assumptions.UnknownUserIsInvalidArgument:
		return failure(invalidArgument("Invalid username: " + body.Username))
	case u == nil:
		return failure(notFound("User not found"))
	case c.membershipOf(u) != nil:
		return failure(conflict("The user is already a member"))
	}
	m := c.insertMember(u)
	body.applyTo(m)
	return success(c.viewMember(m))
}

func (c *Cloud) getMember(in call) reply {
	m, err := c.findMember(in)
	if err != nil {
		return failure(err)
	}
	return success(c.viewMember(m))
}

func (c *Cloud) updateMember(in call) reply {
	m, err := c.findMember(in)
	if err != nil {
		return failure(err)
	}
	changes, err := decodeBody[memberChanges](in)
	if err := cmp.Or(err, changes.validate()); err != nil {
		return failure(err)
	}
	changes.applyTo(m)
	m.updatedAt = c.Now()
	return success(c.viewMember(m))
}

func (c *Cloud) deleteMember(in call) reply {
	m, err := c.findMember(in)
	if err != nil {
		return failure(err)
	}
	c.members = without(c.members, m)
	return reply{status: http.StatusOK}
}

func (c *Cloud) findMember(in call) (*memberRecord, *apiError) {
	m := c.membershipOf(c.findUser(in.params["user"]))
	if m == nil {
		return nil, notFound("Member not found")
	}
	return m, nil
}
