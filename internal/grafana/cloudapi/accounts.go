package cloudapi

import (
	"context"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"time"
)

const (
	accountsPath    = "/instances/{}/api/serviceaccounts"
	accountsPerPage = 100
)

// accounts is a route that a Grafana answers. Through grafana.com, the place is a stack's slug or ID.
// At an instance it is an organization's ID, or empty for the credential's own.
func (c *Client) accounts(below, place string, parameters ...string) route {
	if c.config.Service != Instance {
		return at(accountsPath+below, append([]string{place}, parameters...)...)
	}
	r := at("/serviceaccounts"+below, parameters...)
	r.org = place
	return r
}

func (r route) isProxied() bool { return strings.HasPrefix(r.pattern, accountsPath) }

// namesAnAccount reports whether Grafana can answer the route with its own 404.
func (r route) namesAnAccount() bool { return strings.Contains(r.pattern, "/serviceaccounts/{}") }

// AccountSettings are all that a service account has. None can be changed.
type AccountSettings struct {
	Name     string `json:"name"`
	Role     string `json:"role"`
	Disabled bool   `json:"isDisabled"`
}

// An Account is a service account in a stack's Grafana.
type Account struct {
	AccountSettings
	ID int64 `json:"id"`
}

func (a Account) complete() bool { return a.ID != 0 }

type accountPage struct {
	Total    int           `json:"totalCount"`
	Accounts list[Account] `json:"serviceAccounts"`
}

func (p accountPage) complete() bool { return p.Accounts != nil }

// Account reads a service account.
func (c *Client) Account(ctx context.Context, stack, id string) (Account, error) {
	found, err := get[Account](ctx, c, c.accounts("/{}", stack, id))
	if err == nil || Is(err, NotFound) {
		c.shared.account.forgetUnless(stack+"/"+id, func(known Account) bool { return known == found })
		c.shared.accounts.forgetUnless(stack, func(all []Account) bool {
			listed := find(all, func(a Account) bool { return isID(id, a.ID) })
			return listed == nil && err != nil || listed != nil && (*listed == found || listed.Role == "")
		})
	}
	return found, err
}

// SeeAccounts succeeds if the stack's Grafana answers a search for accounts.
func (c *Client) SeeAccounts(ctx context.Context, stack string) error {
	r := c.accounts("/search", stack)
	r.query = url.Values{"perpage": {"1"}}
	_, err := get[accountPage](ctx, c, r)
	return err
}

// AccountNamed returns an account's ID, or 0 if the name is free.
func (c *Client) AccountNamed(ctx context.Context, stack, name string) (int64, error) {
	found, err := c.searchAccounts(ctx, stack, name)
	if account := find(found, func(a Account) bool { return a.Name == name }); account != nil {
		return account.ID, nil
	}
	return 0, err
}

// searchAccounts lists the accounts whose name contains the text. They may lack all but their ID and name.
func (c *Client) searchAccounts(ctx context.Context, stack, text string) (all []Account, _ error) {
	r := c.accounts("/search", stack)
	for number := 1; number <= maxPages; number++ {
		r.query = url.Values{"page": {strconv.Itoa(number)}, "perpage": {strconv.Itoa(accountsPerPage)}}
		if text != "" {
			r.query.Set("query", text)
		}
		found, err := get[accountPage](ctx, c, r)
		if err != nil {
			return nil, err
		}
		if all = append(all, found.Accounts...); len(all) >= found.Total || len(found.Accounts) == 0 {
			return all, nil
		}
	}
	return nil, endlessList(r)
}

// CreateAccount creates a service account.
func (c *Client) CreateAccount(ctx context.Context, stack string, settings AccountSettings) (Account, error) {
	return post[Account](ctx, c, c.accounts("", stack), settings)
}

// DeleteAccount deletes a service account.
func (c *Client) DeleteAccount(ctx context.Context, stack, id string) error {
	defer c.shared.accounts.forget(stack)
	defer c.shared.account.forget(stack + "/" + id)
	defer c.shared.accountTokens.forget(stack + "/" + id)
	return remove(ctx, c, c.accounts("/{}", stack, id))
}

// An AccountToken is a token of a service account, without its secret.
type AccountToken struct {
	ID      int64     `json:"id"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	// Expiration is zero for a token that never expires.
	Expiration time.Time `json:"expiration"`
	HasExpired bool      `json:"hasExpired"`
	Revoked    bool      `json:"isRevoked"`
}

// A MintedAccountToken is the only reply that holds the secret. It has no expiry.
type MintedAccountToken struct {
	ID     int64  `json:"id"`
	Secret string `json:"key"`
}

func (t MintedAccountToken) complete() bool { return t.ID != 0 && t.Secret != "" }

// AccountTokens lists an account's tokens. There is no call for a single one.
func (c *Client) AccountTokens(ctx context.Context, stack, account string) ([]AccountToken, error) {
	found, err := get[list[AccountToken]](ctx, c, c.accounts("/{}/tokens", stack, account))
	if err == nil || Is(err, NotFound) {
		c.shared.accountTokens.forgetUnless(stack+"/"+account, func(known []AccountToken) bool { return reflect.DeepEqual(known, []AccountToken(found)) })
	}
	return found, err
}

// CreateAccountToken mints a token. With 0 seconds it never expires.
func (c *Client) CreateAccountToken(ctx context.Context, stack, account, name string, secondsToLive int) (MintedAccountToken, error) {
	defer c.shared.accountTokens.forget(stack + "/" + account)
	return post[MintedAccountToken](ctx, c, c.accounts("/{}/tokens", stack, account), struct {
		Name          string `json:"name"`
		SecondsToLive int    `json:"secondsToLive"`
	}{name, secondsToLive})
}

// DeleteAccountToken revokes a token.
func (c *Client) DeleteAccountToken(ctx context.Context, stack, account, id string) error {
	defer c.shared.accountTokens.forget(stack + "/" + account)
	return remove(ctx, c, c.accounts("/{}/tokens/{}", stack, account, id))
}

// searchRetry is how long a search that lacked the roles is not used for polls.
const searchRetry = 24 * time.Hour

// Account finds a service account in the list of its stack. Where that list
// lacks the roles, it reads the account directly, and lets that serve two polls.
func (v View) Account(ctx context.Context, stack, id string) (Account, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Account, error) {
		listed, err := v.listedAccount(ctx, stack, id)
		return listedOrDirect(listed, err, func() (Account, error) {
			// A list's age is a little under one poll, so this is between one and two.
			return v.client.shared.account.get(ctx, stack+"/"+id, (v.maxAge-v.waited)*5/3+v.waited, func(ctx context.Context) (Account, error) {
				return get[Account](ctx, v.client, v.client.accounts("/{}", stack, id))
			})
		})
	})
}

func (v View) listedAccount(ctx context.Context, stack, id string) (*Account, error) {
	c := v.client
	if since := c.shared.searchLacksRoles.Load(); since != nil && c.config.Now().Sub(*since) < searchRetry {
		return nil, nil
	}
	all, err := c.shared.accounts.get(ctx, stack, v.maxAge, func(ctx context.Context) ([]Account, error) { return c.searchAccounts(ctx, stack, "") })
	if len(all) > 0 && find(all, func(a Account) bool { return a.Role != "" }) == nil {
		c.shared.searchLacksRoles.Store(new(c.config.Now()))
	}
	return find(all, func(a Account) bool { return isID(id, a.ID) && a.Role != "" }), err
}

// AccountTokens lists an account's tokens.
func (v View) AccountTokens(ctx context.Context, stack, account string) ([]AccountToken, error) {
	return traced(ctx, v, func(ctx context.Context, v View) ([]AccountToken, error) {
		return v.client.shared.accountTokens.get(ctx, stack+"/"+account, v.maxAge, func(ctx context.Context) ([]AccountToken, error) {
			return v.client.AccountTokens(ctx, stack, account)
		})
	})
}
