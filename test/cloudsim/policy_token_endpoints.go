package cloudsim

import (
	"cmp"
	"net/http"
	"time"
)

func (c *Cloud) policyTokenRoutes() []route {
	const all, one = "/v1/tokens", "/v1/tokens/{id}"
	return []route{
		{method: http.MethodGet, pattern: all, handle: c.regional(c.listPolicyTokens)},
		{method: http.MethodPost, pattern: all, handle: c.regional(c.createPolicyToken)},
		{method: http.MethodGet, pattern: one, handle: c.regional(c.getPolicyToken)},
		{method: http.MethodPost, pattern: one, handle: c.regional(c.updatePolicyToken)},
		{method: http.MethodDelete, pattern: one, handle: c.regional(c.deletePolicyToken)},
	}
}

type policyTokenView struct {
	ID          string `json:"id"`
	PolicyID    string `json:"accessPolicyId"`
	Name        string `json:"name"`
	DisplayName string `json:"displayName"`
	ExpiresAt   string `json:"expiresAt,omitempty"`
	CreatedAt   string `json:"createdAt"`
	UpdatedAt   string `json:"updatedAt"`
	Secret      string `json:"token,omitempty"`
}

func (c *Cloud) viewPolicyToken(t *tokenRecord) policyTokenView {
	v := policyTokenView{
		ID: t.ID, PolicyID: t.policy.ID, Name: t.Name, DisplayName: t.DisplayName,
		CreatedAt: c.spelling.timestamp(t.CreatedAt), UpdatedAt: c.spelling.timestamp(t.updatedAt),
	}
	switch {
	case t.ExpiresAt.IsZero():
	case c.options.Assumptions.ExpiryKeepsOffset:
		v.ExpiresAt = c.spelling.zonedTimestamp(t.ExpiresAt)
	default:
		v.ExpiresAt = c.spelling.timestamp(t.ExpiresAt)
	}
	return v
}

func (t *tokenRecord) inRegion(region string) bool {
	return t.policy != nil && t.policy.Region == region
}

func (c *Cloud) listPolicyTokens(in call) reply {
	assume := c.options.Assumptions
	showExpired := in.query.Get("includeExpired") == "true" && (assume.ExpiredTokensStayReadable || assume.ExpiredNamesStayTaken)
	return pageByCursor(c, in, where(c.tokens, func(t *tokenRecord) bool {
		return t.inRegion(in.region()) && in.admits("name", t.Name) && in.admits("accessPolicyId", t.policy.ID) &&
			(showExpired || !c.hasExpired(t))
	}), c.viewPolicyToken)
}

func (c *Cloud) createPolicyToken(in call) reply {
	body, err := decodeBody[struct {
		PolicyID    string    `json:"accessPolicyId"`
		Name        string    `json:"name"`
		DisplayName string    `json:"displayName"`
		ExpiresAt   time.Time `json:"expiresAt"`
	}](in)
	if err != nil {
		return failure(err)
	}
	if err := cmp.Or(validateNames(body.Name, cmp.Or(body.DisplayName, body.Name)), c.validateExpiry(body.ExpiresAt)); err != nil {
		return failure(err)
	}
	p, err := c.parentPolicy(in.region(), body.PolicyID)
	if err != nil {
		return failure(err)
	}
	holdsName := func(t *tokenRecord) bool {
		return t.inRegion(p.Region) && t.Name == body.Name && (c.options.Assumptions.ExpiredNamesStayTaken || !c.hasExpired(t))
	}
	if first(c.tokens, holdsName) != nil {
		return failure(c.nameTaken(body.Name))
	}
	t := c.issuePolicyToken(p, IssuedToken{Name: body.Name, DisplayName: body.DisplayName, ExpiresAt: body.ExpiresAt})
	v := c.viewPolicyToken(t)
	v.Secret = t.Secret
	return success(v)
}

func (c *Cloud) getPolicyToken(in call) reply {
	t, err := c.findPolicyToken(in)
	if err != nil {
		return failure(err)
	}
	return success(c.viewPolicyToken(t))
}

func (c *Cloud) updatePolicyToken(in call) reply {
	t, err := c.findPolicyToken(in)
	if err != nil {
		return failure(err)
	}
	changes, err := decodeBody[struct {
		DisplayName *string              `json:"displayName"`
		ExpiresAt   clearable[time.Time] `json:"expiresAt"`
	}](in)
	if err != nil {
		return failure(err)
	}
	edited := t.IssuedToken
	assign(&edited.DisplayName, changes.DisplayName)
	if changes.ExpiresAt.given {
		edited.ExpiresAt = changes.ExpiresAt.value
	}
	if err := cmp.Or(validateDisplayName(edited.DisplayName), c.validateExpiry(changes.ExpiresAt.value)); err != nil {
		return failure(err)
	}
	t.IssuedToken, t.updatedAt = edited, c.Now()
	return success(c.viewPolicyToken(t))
}

func (c *Cloud) deletePolicyToken(in call) reply {
	t, err := c.findPolicyToken(in)
	if err != nil {
		return failure(err)
	}
	c.tokens = without(c.tokens, t)
	return c.deletedReply()
}

func (c *Cloud) findPolicyToken(in call) (*tokenRecord, *apiError) {
	missing := notFound("Token not found")
	t := first(c.tokens, func(t *tokenRecord) bool { return t.policy != nil && t.ID == in.params["id"] })
	switch {
	case t == nil, c.hasExpired(t) && !c.options.Assumptions.ExpiredTokensStayReadable:
		return nil, missing
	case !t.inRegion(in.region()):
		return nil, c.wrongRegion(missing)
	}
	return t, nil
}

func (c *Cloud) parentPolicy(region, id string) (*policyRecord, *apiError) {
	switch p := c.policyByID(id); {
	case id == "":
		return nil, fieldRequired("accessPolicyId")
	case p != nil && p.Region == region:
		return p, nil
	case c.options.Assumptions.MissingPolicyIsNotFound:
		return nil, policyNotFound()
	}
	return nil, invalidArgument("Invalid accessPolicyId: " + id)
}

func (c *Cloud) validateExpiry(expiresAt time.Time) *apiError {
	if expiresAt.IsZero() || expiresAt.After(c.Now()) || c.options.Assumptions.PastExpiryIsAccepted {
		return nil
	}
	return badRequest("Invalid expiresAt: it must be in the future")
}
