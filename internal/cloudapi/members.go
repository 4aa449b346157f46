package cloudapi

import "context"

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
	return get[Member](ctx, c, at("/orgs/{}/members/{}", org, user))
}

// Members lists an organization's members.
func (c *Client) Members(ctx context.Context, org string) ([]Member, error) {
	found, err := get[itemList[Member]](ctx, c, at("/orgs/{}/members", org))
	return found.Items, err
}

// AddMember adds a user who has an account.
func (c *Client) AddMember(ctx context.Context, org, user string, settings MemberSettings) (Member, error) {
	return post[Member](ctx, c, at("/orgs/{}/members", org), struct {
		Username string `json:"username"`
		MemberSettings
	}{user, settings})
}

// UpdateMember changes a member's settings.
func (c *Client) UpdateMember(ctx context.Context, org, user string, settings MemberSettings) (Member, error) {
	return post[Member](ctx, c, at("/orgs/{}/members/{}", org, user), settings)
}

// RemoveMember removes a user from an organization.
func (c *Client) RemoveMember(ctx context.Context, org, user string) error {
	return remove(ctx, c, at("/orgs/{}/members/{}", org, user))
}
