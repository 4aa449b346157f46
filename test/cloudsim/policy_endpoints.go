package cloudsim

import (
	"net/http"
	"slices"
	"strconv"
)

func (c *Cloud) policyRoutes() []route {
	const all, one = "/v1/accesspolicies", "/v1/accesspolicies/{id}"
	return []route{
		{method: http.MethodGet, pattern: all, handle: c.regional(c.listPolicies)},
		{method: http.MethodPost, pattern: all, handle: c.regional(c.createPolicy)},
		{method: http.MethodGet, pattern: one, handle: c.regional(c.getPolicy)},
		{method: http.MethodPost, pattern: one, handle: c.regional(c.updatePolicy)},
		{method: http.MethodDelete, pattern: one, handle: c.regional(c.deletePolicy)},
	}
}

type policyView struct {
	ID          string          `json:"id"`
	OrgID       string          `json:"orgId"`
	Name        string          `json:"name"`
	DisplayName string          `json:"displayName"`
	Scopes      []string        `json:"scopes"`
	Realms      []realmView     `json:"realms"`
	Conditions  *conditionsView `json:"conditions,omitempty"`
	Status      string          `json:"status"`
	CreatedAt   string          `json:"createdAt"`
	UpdatedAt   string          `json:"updatedAt"`
}

type realmView struct {
	Type          string            `json:"type"`
	Identifier    string            `json:"identifier"`
	LabelPolicies []labelPolicyView `json:"labelPolicies"`
}

type labelPolicyView struct {
	Selector string `json:"selector"`
}

type conditionsView struct {
	AllowedSubnets []string `json:"allowedSubnets"`
}

func (c *Cloud) viewPolicy(p *policyRecord) policyView {
	spell := c.spelling
	v := policyView{
		ID: p.ID, OrgID: strconv.Itoa(c.org.id), Name: p.Name, DisplayName: p.DisplayName, Status: statusActive,
		Scopes: spellList(spell, p.Scopes, verbatim), Realms: spellList(spell, p.Realms, c.viewRealm),
		CreatedAt: spell.timestamp(p.createdAt), UpdatedAt: spell.timestamp(p.updatedAt),
	}
	if len(p.AllowedSubnets) > 0 || spell.altered {
		v.Conditions = &conditionsView{spellList(spell, p.AllowedSubnets, spell.subnet)}
	}
	return v
}

func (c *Cloud) viewRealm(r Realm) realmView {
	view := func(selector string) labelPolicyView { return labelPolicyView{c.spelling.selector(selector)} }
	return realmView{Type: r.Type, Identifier: r.Identifier, LabelPolicies: spellList(c.spelling, r.Selectors, view)}
}

func (c *Cloud) listPolicies(in call) reply {
	inRealm := func(r Realm) bool {
		return in.admits("realmType", r.Type) && in.admits("realmIdentifier", r.Identifier)
	}
	anyRealm := inRealm(Realm{})
	return pageByCursor(c, in, where(c.policies, func(p *policyRecord) bool {
		return p.Region == in.region() && in.admits("name", p.Name) && (anyRealm || slices.ContainsFunc(p.Realms, inRealm))
	}), c.viewPolicy)
}

func (c *Cloud) createPolicy(in call) reply {
	body, err := decodeBody[struct {
		policyChanges
		Name string `json:"name"`
	}](in)
	if err != nil {
		return failure(err)
	}
	spec, err := c.changedPolicy(Policy{Region: in.region(), Name: body.Name, DisplayName: body.Name}, body.policyChanges)
	if err != nil {
		return failure(err)
	}
	if first(c.policies, func(p *policyRecord) bool { return p.Region == spec.Region && p.Name == spec.Name }) != nil {
		return failure(c.nameTaken(spec.Name))
	}
	return success(c.viewPolicy(c.insertPolicy(spec)))
}

func (c *Cloud) getPolicy(in call) reply {
	p, err := c.findPolicy(in)
	if err != nil {
		return failure(err)
	}
	return success(c.viewPolicy(p))
}

func (c *Cloud) updatePolicy(in call) reply {
	p, err := c.findPolicy(in)
	if err != nil {
		return failure(err)
	}
	changes, err := decodeBody[policyChanges](in)
	if err != nil {
		return failure(err)
	}
	base := p.Policy
	if c.options.Assumptions.PolicyUpdateNeedsLists {
		base.Scopes, base.Realms = nil, nil
	}
	edited, err := c.changedPolicy(base, changes)
	if err != nil {
		return failure(err)
	}
	p.Policy, p.updatedAt = edited, c.Now()
	return success(c.viewPolicy(p))
}

func (c *Cloud) deletePolicy(in call) reply {
	p, err := c.findPolicy(in)
	if err != nil {
		return failure(err)
	}
	c.retirePolicy(p)
	return c.deletedReply()
}

func (c *Cloud) findPolicy(in call) (*policyRecord, *apiError) {
	p := c.policyByID(in.params["id"])
	switch {
	case p == nil:
		return nil, policyNotFound()
	case p.Region != in.region():
		return nil, c.wrongRegion(policyNotFound())
	}
	return p, nil
}

func policyNotFound() *apiError {
	return notFound("Access policy not found")
}
