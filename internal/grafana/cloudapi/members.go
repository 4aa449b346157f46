package cloudapi

import (
	"context"
	"slices"
	"strings"
)

// MemberSettings are what can be changed about a member.
type MemberSettings struct {
	Role string `json:"role"`
	// Billing is 1 for a member who gets billing emails.
	Billing int `json:"billing"`
}

// A Member is a user in an organization.
type Member struct {
	MemberSettings
	OrgID    int64  `json:"orgId"`
	OrgSlug  string `json:"orgSlug"`
	UserID   int64  `json:"userId"`
	Username string `json:"userUsername"`
}

func (m Member) complete() bool { return m.Role != "" }

// Member reads a member. Organization and user are names or IDs.
func (c *Client) Member(ctx context.Context, org, user string) (Member, error) {
	found, err := get[Member](ctx, c, at("/orgs/{}/members/{}", org, user))
	if err == nil || Is(err, NotFound) {
		c.shared.members.forgetUnless(org, func(all []Member) bool { return memberNamed(all, user) == nil || slices.Contains(all, found) })
	}
	return found, err
}

// Member finds a member in the list of the organization's members.
func (v View) Member(ctx context.Context, org, user string) (Member, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Member, error) {
		all, err := v.client.shared.members.get(ctx, org, v.maxAge, func(ctx context.Context) ([]Member, error) { return v.client.Members(ctx, org) })
		return listedOrDirect(memberNamed(all, user), err, func() (Member, error) { return v.client.Member(ctx, org, user) })
	})
}

// memberNamed prefers the exact spelling, since letter case may tell two users apart.
func memberNamed(all []Member, user string) *Member {
	if exact := find(all, func(m Member) bool { return m.complete() && (m.Username == user || isID(user, m.UserID)) }); exact != nil {
		return exact
	}
	return find(all, func(m Member) bool { return m.complete() && strings.EqualFold(m.Username, user) })
}

// Members lists an organization's members.
func (c *Client) Members(ctx context.Context, org string) ([]Member, error) {
	found, err := get[itemList[Member]](ctx, c, at("/orgs/{}/members", org))
	return found.Items, err
}

// AddMember adds a user who has an account.
func (c *Client) AddMember(ctx context.Context, org, user string, settings MemberSettings) (Member, error) {
	defer c.shared.members.forget(org)
	return post[Member](ctx, c, at("/orgs/{}/members", org), struct {
		Username string `json:"username"`
		MemberSettings
	}{user, settings})
}

// UpdateMember changes a member's settings.
func (c *Client) UpdateMember(ctx context.Context, org, user string, settings MemberSettings) (Member, error) {
	defer c.shared.members.forget(org)
	return post[Member](ctx, c, at("/orgs/{}/members/{}", org, user), settings)
}

// RemoveMember removes a user from an organization.
func (c *Client) RemoveMember(ctx context.Context, org, user string) error {
	defer c.shared.members.forget(org)
	return remove(ctx, c, at("/orgs/{}/members/{}", org, user))
}
