package cloudapi

import (
	"context"
	"fmt"
	"net/url"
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
	CreatedAt time.Time `json:"createdAt"`
	UpdatedAt time.Time `json:"updatedAt"`
}

func (p Policy) complete() bool { return p.ID != "" && p.Name != "" }

func (p Policy) name() string { return p.Name }

func (r route) in(region string) route {
	r.query = url.Values{"region": {region}}
	return r
}

// Policy reads an access policy.
func (c *Client) Policy(ctx context.Context, region, id string) (Policy, error) {
	return get[Policy](ctx, c, at("/v1/accesspolicies/{}", id).in(region))
}

// PolicyNamed returns nil if the name is free.
func (c *Client) PolicyNamed(ctx context.Context, region, name string) (*Policy, error) {
	return findNamed[Policy](ctx, c, at("/v1/accesspolicies").in(region), name)
}

// CreatePolicy creates an access policy.
func (c *Client) CreatePolicy(ctx context.Context, region string, settings PolicyChange) (Policy, error) {
	return post[Policy](ctx, c, at("/v1/accesspolicies").in(region), settings)
}

// UpdatePolicy replaces the settings that it is given.
func (c *Client) UpdatePolicy(ctx context.Context, region, id string, change PolicyChange) (Policy, error) {
	return post[Policy](ctx, c, at("/v1/accesspolicies/{}", id).in(region), change)
}

// DeletePolicy deletes an access policy.
func (c *Client) DeletePolicy(ctx context.Context, region, id string) error {
	return remove(ctx, c, at("/v1/accesspolicies/{}", id).in(region))
}

// maxPages ends a listing that never would.
const maxPages = 100

type page[T any] struct {
	Items    []T `json:"items"`
	Metadata struct {
		Pagination struct {
			NextPage string `json:"nextPage"`
		} `json:"pagination"`
	} `json:"metadata"`
}

func (p page[T]) complete() bool { return p.Items != nil }

// findNamed compares the names itself, as the filter is not known to be exact.
func findNamed[T interface{ name() string }](ctx context.Context, c *Client, r route, name string) (*T, error) {
	r.query.Set("name", name)
	for range maxPages {
		found, err := get[page[T]](ctx, c, r)
		if err != nil {
			return nil, err
		}
		for _, item := range found.Items {
			if item.name() == name {
				return &item, nil
			}
		}
		// The link lacks the region, so only its cursor is used.
		next, err := url.Parse(found.Metadata.Pagination.NextPage)
		if err != nil {
			return nil, &Error{Call: "GET " + r.pattern, Message: "the link to the next page is malformed"}
		}
		if next.Query().Get("pageCursor") == "" {
			return nil, nil
		}
		r.query.Set("pageCursor", next.Query().Get("pageCursor"))
	}
	return nil, endlessList(r)
}

func endlessList(r route) error {
	return &Error{Call: "GET " + r.pattern, Message: fmt.Sprintf("the list has more than %d pages", maxPages)}
}
