package cloudapi

import (
	"context"
	"reflect"
)

func (v View) policies(ctx context.Context, region string) (map[string]Policy, error) {
	return sharedList(ctx, v, v.client.shared.policies, "/v1/accesspolicies", region)
}

func (v View) tokens(ctx context.Context, region string) (map[string]Token, error) {
	return sharedList(ctx, v, v.client.shared.tokens, "/v1/tokens", region)
}

// Policy finds an access policy in the list of its region.
func (v View) Policy(ctx context.Context, region, id string) (Policy, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Policy, error) {
		all, err := v.policies(ctx, region)
		return withID(all, err, id)
	})
}

// Token finds a token in the list of its region. The list may leave out an
// expired token, which is then NotFound.
func (v View) Token(ctx context.Context, region, id string) (Token, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Token, error) {
		all, err := v.tokens(ctx, region)
		return withID(all, err, id)
	})
}

// PolicyNamed returns the policy with that name, or nil if the name is free.
func (v View) PolicyNamed(ctx context.Context, region, name string) (*Policy, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (*Policy, error) {
		all, err := v.policies(ctx, region)
		return withName(all, name), err
	})
}

// TokenNamed returns the token with that name, or nil if there is none.
func (v View) TokenNamed(ctx context.Context, region, name string) (*Token, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (*Token, error) {
		all, err := v.tokens(ctx, region)
		return withName(all, name), err
	})
}

// sharedList returns a region's policies or tokens by ID. If it has to list
// them, it charges each page to the poll budget.
func sharedList[T listed](ctx context.Context, v View, lists *memo[map[string]T], path, region string) (map[string]T, error) {
	return lists.get(ctx, region, v.maxAge, func(ctx context.Context) (map[string]T, error) {
		byID := map[string]T{}
		charge := func() { v.client.shared.pollBudget.ReserveN(v.client.config.Now(), 1) }
		err := eachPage(ctx, v.client, at(path).in(region), func(items []T) (more bool) {
			charge()
			for _, item := range items {
				byID[item.id()] = item
			}
			return true
		})
		// A failed call is charged too, unless it was throttled or busy. Those are
		// not cached, so every poll repeats them, and would spend hours of budget.
		if err != nil && !Is(err, Throttled, Busy) {
			charge()
		}
		return byID, err
	})
}

func withID[T listed](all map[string]T, err error, id string) (T, error) {
	item, ok := all[id]
	if err == nil && (!ok || !item.complete()) {
		err = notListed("/v1")
	}
	return item, err
}

func withName[T listed](all map[string]T, name string) *T {
	for _, item := range all {
		if item.name() == name {
			return &item
		}
	}
	return nil
}

// getAndCompare reads one item directly. If the region's cached list disagrees
// with the reply, it invalidates that list.
func getAndCompare[T listed](ctx context.Context, c *Client, lists *memo[map[string]T], path, region, id string) (T, error) {
	item, err := get[T](ctx, c, at(path+"/{}", id).in(region))
	if err == nil || Is(err, NotFound) {
		lists.forgetUnless(region, func(all map[string]T) bool { return reflect.DeepEqual(all[id], item) })
	}
	return item, err
}
