package cloudapi

import (
	"context"
	"maps"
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

// sharedList returns a region's policies or tokens by ID.
func sharedList[T listed](ctx context.Context, v View, lists *memo[map[string]T], path, region string) (map[string]T, error) {
	return lists.get(ctx, region, v.maxAge, func(ctx context.Context) (map[string]T, error) {
		byID := map[string]T{}
		err := eachPage(ctx, v.client, at(path).in(region), func(items []T) (more bool) {
			for _, item := range items {
				byID[item.id()] = item
			}
			return true
		})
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

// amendList brings a region's list up to date with the answer to a call about one item, since these lists
// are too dear to read again. A create amends nothing: a new item must be seen by a read before it counts as there.
func amendList[T listed](lists *memo[map[string]T], region, id string, item T, err error) {
	if err != nil && !Is(err, NotFound) {
		return
	}
	lists.amend(region, func(all map[string]T) map[string]T {
		all = maps.Clone(all)
		if all[id] = item; !item.complete() {
			delete(all, id)
		}
		return all
	})
}
