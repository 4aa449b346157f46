package cloudapi

import (
	"context"
	"time"
)

// A Realm is an organization or a stack to which a policy applies.
type Realm struct {
	Type          string        `json:"type"`
	Identifier    string        `json:"identifier"`
	LabelPolicies []LabelPolicy `json:"labelPolicies"`
}

// A LabelPolicy limits which series or streams may be read.
type LabelPolicy struct {
	Selector string `json:"selector"`
}

// Conditions limit where a policy's tokens work.
type Conditions struct {
	AllowedSubnets []string `json:"allowedSubnets,omitempty"`
}

// PolicyChange holds the settings to write. An empty field keeps its value,
// and empty Conditions clear them.
type PolicyChange struct {
	// Name can be set at create only.
	Name        string      `json:"name,omitempty"`
	DisplayName string      `json:"displayName,omitempty"`
	Scopes      []string    `json:"scopes,omitempty"`
	Realms      []Realm     `json:"realms,omitempty"`
	Conditions  *Conditions `json:"conditions,omitempty"`
}

// A Policy is an access policy.
type Policy struct {
	PolicyChange
	ID        string    `json:"id"`
	OrgID     string    `json:"orgId"`
	CreatedAt time.Time `json:"createdAt"`
	UpdatedAt time.Time `json:"updatedAt"`
}

func (p Policy) complete() bool { return p.ID != "" && p.Name != "" }

func (p Policy) id() string { return p.ID }

func (p Policy) name() string { return p.Name }

// Policy reads an access policy.
func (c *Client) Policy(ctx context.Context, region, id string) (Policy, error) {
	found, err := get[Policy](ctx, c, at("/v1/accesspolicies/{}", id).in(region))
	amendList(c.shared.policies, region, id, found, err)
	return found, err
}

// PolicyNamed returns nil if the name is free.
func (c *Client) PolicyNamed(ctx context.Context, region, name string) (*Policy, error) {
	return findNamed[Policy](ctx, c, at("/v1/accesspolicies").in(region), name)
}

// OrgOfPolicies returns the credential's organization, or "" if it has no policy in the region.
func (c *Client) OrgOfPolicies(ctx context.Context, region string) (string, error) {
	r := at("/v1/accesspolicies").in(region)
	r.query.Set("pageSize", "1")
	found, err := get[page[Policy]](ctx, c, r)
	if err != nil || len(found.Items) == 0 {
		return "", err
	}
	return found.Items[0].OrgID, nil
}

// CreatePolicy creates an access policy.
func (c *Client) CreatePolicy(ctx context.Context, region string, settings PolicyChange) (Policy, error) {
	return post[Policy](ctx, c, at("/v1/accesspolicies").in(region), settings)
}

// UpdatePolicy replaces the settings that it is given.
func (c *Client) UpdatePolicy(ctx context.Context, region, id string, change PolicyChange) (Policy, error) {
	updated, err := post[Policy](ctx, c, at("/v1/accesspolicies/{}", id).in(region), change)
	amendList(c.shared.policies, region, id, updated, err)
	return updated, err
}

// DeletePolicy deletes an access policy.
func (c *Client) DeletePolicy(ctx context.Context, region, id string) error {
	err := remove(ctx, c, at("/v1/accesspolicies/{}", id).in(region))
	amendList(c.shared.policies, region, id, Policy{}, err)
	return err
}

func (v View) policies(ctx context.Context, region string) (map[string]Policy, error) {
	return sharedList(ctx, v, v.client.shared.policies, "/v1/accesspolicies", region)
}

// Policy finds an access policy in the list of its region.
func (v View) Policy(ctx context.Context, region, id string) (Policy, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Policy, error) {
		all, err := v.policies(ctx, region)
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
