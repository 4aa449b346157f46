package cloudapi

import (
	"context"
	"maps"
	"slices"
)

// This file lists what an organization has, for callers that look for no resource in particular.

// Stacks lists the organization's stacks, by slug.
func (c *Client) Stacks(ctx context.Context) ([]Stack, error) {
	byName, err := c.stacksByName(ctx)
	var stacks []Stack
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if stack := byName[name]; stack.Slug == name {
			stacks = append(stacks, *stack)
		}
	}
	return stacks, err
}

// Regions returns the slugs of all regions. No call lists policies across them.
func (c *Client) Regions(ctx context.Context) (slugs []string, _ error) {
	found, err := get[itemList[struct{ Slug string }]](ctx, c, at("/stack-regions"))
	for _, region := range found.Items {
		slugs = append(slugs, region.Slug)
	}
	return slugs, err
}

// Accounts lists a stack's service accounts. They may lack all but their ID and name.
func (c *Client) Accounts(ctx context.Context, stack string) ([]Account, error) {
	return c.searchAccounts(ctx, stack, "")
}

// Policies lists a region's access policies.
func (c *Client) Policies(ctx context.Context, region string) ([]Policy, error) {
	return allPages[Policy](ctx, c, at("/v1/accesspolicies").in(region))
}

// Tokens lists a region's policy tokens, and the expired ones that the API has kept.
func (c *Client) Tokens(ctx context.Context, region string) ([]Token, error) {
	r := at("/v1/tokens").in(region)
	r.query.Set("includeExpired", "true")
	return allPages[Token](ctx, c, r)
}
