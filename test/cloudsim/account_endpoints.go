package cloudsim

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

const (
	accountsPattern       = "/instances/{stack}/api/serviceaccounts"
	defaultSearchPageSize = 1000
	// grafanaOrgID is the org inside a stack's Grafana, not that of grafana.com.
	grafanaOrgID = 1
)

func (c *Cloud) accountRoutes() []route {
	const one = accountsPattern + "/{account}"
	return []route{
		{method: http.MethodPost, pattern: accountsPattern, handle: c.proxied(c.createAccount)},
		// This precedes the route that would take "search" for an ID.
		{method: http.MethodGet, pattern: accountsPattern + "/search", handle: c.proxied(c.searchAccounts)},
		{method: http.MethodGet, pattern: one, handle: c.proxied(c.getAccount)},
		{method: http.MethodPatch, pattern: one, handle: refusePatch},
		{method: http.MethodDelete, pattern: one, handle: c.proxied(c.deleteAccount)},
	}
}

type accountSummary struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

type accountView struct {
	accountSummary
	Login    string `json:"login"`
	OrgID    int    `json:"orgId"`
	Role     string `json:"role"`
	Disabled bool   `json:"isDisabled"`
	Tokens   int    `json:"tokens"`
}

func summariseAccount(a *accountRecord) accountSummary {
	return accountSummary{ID: a.ID, Name: a.Name}
}

func (c *Cloud) viewAccount(a *accountRecord) accountView {
	return accountView{
		accountSummary: summariseAccount(a), Login: fmt.Sprintf("sa-%d-%s", grafanaOrgID, strings.ToLower(a.Name)),
		OrgID: grafanaOrgID, Role: a.Role, Disabled: a.Disabled, Tokens: len(c.tokensOf(a)),
	}
}

func (c *Cloud) createAccount(in call, s *stackRecord) reply {
	body, err := decodeBody[struct {
		Name     string `json:"name"`
		Role     string `json:"role"`
		Disabled bool   `json:"isDisabled"`
	}](in)
	switch {
	case err != nil:
		return failure(err)
	case body.Name == "":
		return failure(fieldRequired("name"))
	case body.Role == "":
		return failure(fieldRequired("role"))
	case !slices.Contains(roles, body.Role):
		return failure(badRequest("Invalid role: " + body.Role))
	case first(c.accounts, func(a *accountRecord) bool { return a.stack == s && a.Name == body.Name }) != nil:
		return failure(badRequest("[serviceaccounts.ErrAlreadyExists] service account already exists"))
	}
	a := c.insertAccount(s, Account{Name: body.Name, Role: body.Role, Disabled: body.Disabled})
	a.refusesNextToken = c.options.Assumptions.NewAccountRefusesFirstToken
	return success(c.viewAccount(a))
}

// searchAccounts matches any part of a name, in either case.
func (c *Cloud) searchAccounts(in call, s *stackRecord) reply {
	page, pageErr := in.positiveParameter("page", 1)
	size, sizeErr := in.positiveParameter("perpage", defaultSearchPageSize)
	if err := cmp.Or(pageErr, sizeErr); err != nil {
		return failure(err)
	}
	size = c.pageSize(size)
	query := strings.ToLower(in.query.Get("query"))
	found := where(c.accounts, func(a *accountRecord) bool {
		return a.stack == s && strings.Contains(strings.ToLower(a.Name), query)
	})
	shown := numberedPage(found, page, size)
	if c.options.Assumptions.AccountSearchLacksRole {
		return success(accountPage[accountSummary]{len(found), spellList(c.spelling, shown, summariseAccount), page, size})
	}
	return success(accountPage[accountView]{len(found), spellList(c.spelling, shown, c.viewAccount), page, size})
}

type accountPage[V any] struct {
	Total    int `json:"totalCount"`
	Accounts []V `json:"serviceAccounts"`
	Page     int `json:"page"`
	PerPage  int `json:"perPage"`
}

func (c *Cloud) getAccount(in call, s *stackRecord) reply {
	a, err := c.findAccount(in, s)
	if err != nil {
		return failure(err)
	}
	return success(c.viewAccount(a))
}

func (c *Cloud) deleteAccount(in call, s *stackRecord) reply {
	a, err := c.findAccount(in, s)
	if err != nil {
		return failure(err)
	}
	c.retireAccount(a)
	return success(grafanaMessage{"Service account deleted"})
}

func (c *Cloud) findAccount(in call, s *stackRecord) (*accountRecord, *apiError) {
	a := c.accountByID(s, in.params["account"])
	if a == nil {
		return nil, notFoundInGrafana("Service account not found")
	}
	return a, nil
}
