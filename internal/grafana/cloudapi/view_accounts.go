package cloudapi

import (
	"context"
	"time"
)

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
				return get[Account](ctx, v.client, proxied("/{}", stack, id))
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
