package cloudsim

import (
	"encoding/json"
	"net/http"
	"time"
)

func (c *Cloud) accountTokenRoutes() []route {
	const all = accountsPattern + "/{account}/tokens"
	return []route{
		{method: http.MethodGet, pattern: all, handle: c.proxied(c.listAccountTokens)},
		{method: http.MethodPost, pattern: all, handle: c.proxied(c.createAccountToken)},
		{method: http.MethodDelete, pattern: all + "/{token}", handle: c.proxied(c.deleteAccountToken)},
	}
}

type accountTokenView struct {
	ID          json.Number `json:"id"`
	Name        string      `json:"name"`
	Created     string      `json:"created"`
	Expiration  *string     `json:"expiration"`
	SecondsLeft int64       `json:"secondsUntilExpiration"`
	HasExpired  bool        `json:"hasExpired"`
	IsRevoked   bool        `json:"isRevoked"`
}

func (c *Cloud) viewAccountToken(t *tokenRecord) accountTokenView {
	v := accountTokenView{ID: json.Number(t.ID), Name: t.Name, Created: c.spelling.grafanaTimestamp(t.CreatedAt), HasExpired: c.hasExpired(t)}
	if !t.ExpiresAt.IsZero() {
		v.Expiration = new(c.spelling.grafanaTimestamp(t.ExpiresAt))
		v.SecondsLeft = max(0, t.ExpiresAt.Unix()-c.Now().Unix())
	}
	return v
}

func (c *Cloud) tokensOf(a *accountRecord) []*tokenRecord {
	return where(c.tokens, func(t *tokenRecord) bool { return t.account == a })
}

func (c *Cloud) listAccountTokens(in call, s *stackRecord) reply {
	a, err := c.findAccount(in, s)
	switch {
	case err == nil:
		return success(spellList(c.spelling, c.tokensOf(a), c.viewAccountToken))
	case in.route.admit == nil && c.options.Assumptions.MissingAccountListsNoTokens,
		in.route.admit != nil && c.options.Assumptions.InstanceListsNoTokensOfMissingAccount:
		return success([]accountTokenView{})
	}
	return failure(err)
}

func (c *Cloud) createAccountToken(in call, s *stackRecord) reply {
	a, err := c.findAccount(in, s)
	if err != nil {
		return failure(err)
	}
	body, err := decodeBody[struct {
		Name          string `json:"name"`
		SecondsToLive int32  `json:"secondsToLive"`
	}](in)
	switch {
	case err != nil:
		return failure(err)
	case body.Name == "":
		return failure(fieldRequired("name"))
	case body.SecondsToLive < 0:
		return failure(badRequest("Invalid secondsToLive: it must not be negative"))
	case a.refusesNextToken:
		a.refusesNextToken = false
		return failure(badRequest("Failed to add the service account token"))
	}
	if err := c.validateAccountTokenName(s, body.Name); err != nil {
		return failure(err)
	}
	t := c.issueAccountToken(a, IssuedToken{Name: body.Name})
	if lifetime := c.cappedLifetime(time.Duration(body.SecondsToLive) * time.Second); lifetime > 0 {
		t.ExpiresAt = t.CreatedAt.Add(lifetime)
	}
	return success(struct {
		ID   json.Number `json:"id"`
		Name string      `json:"name"`
		Key  string      `json:"key"`
	}{json.Number(t.ID), t.Name, t.Secret})
}

func (c *Cloud) deleteAccountToken(in call, s *stackRecord) reply {
	a, err := c.findAccount(in, s)
	if err != nil {
		return failure(err)
	}
	t := first(c.tokensOf(a), func(t *tokenRecord) bool { return t.ID == in.params["token"] })
	if t == nil {
		return failure(notFoundInGrafana("Service account token not found"))
	}
	c.tokens = without(c.tokens, t)
	return success(grafanaMessage{"Service account token deleted"})
}

// validateAccountTokenName looks at the whole stack, expired tokens included.
func (c *Cloud) validateAccountTokenName(s *stackRecord, name string) *apiError {
	const taken = "A service account token with that name already exists"
	switch {
	case first(c.tokens, func(t *tokenRecord) bool { return t.account != nil && t.account.stack == s && t.Name == name }) == nil:
		return nil
	case c.options.Assumptions.DuplicateAccountTokenConflicts:
		return conflict(taken)
	}
	return badRequest(taken)
}

// cappedLifetime takes and returns 0 for no expiry.
func (c *Cloud) cappedLifetime(requested time.Duration) time.Duration {
	if limit := c.options.MaxTokenLifetime; limit > 0 && (requested == 0 || requested > limit) {
		return limit
	}
	return requested
}
