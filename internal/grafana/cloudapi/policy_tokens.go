package cloudapi

import (
	"context"
	"time"
)

// A TokenRequest describes a new token of an access policy.
type TokenRequest struct {
	PolicyID    string `json:"accessPolicyId"`
	Name        string `json:"name"`
	DisplayName string `json:"displayName,omitempty"`
	// ExpiresAt is zero for a token that never expires.
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
}

// A Token is a token of an access policy, without its secret.
type Token struct {
	TokenRequest
	ID        string    `json:"id"`
	OrgID     string    `json:"orgId"`
	CreatedAt time.Time `json:"createdAt"`
	UpdatedAt time.Time `json:"updatedAt"`
}

func (t Token) complete() bool { return t.ID != "" && t.Name != "" }

func (t Token) id() string { return t.ID }

func (t Token) name() string { return t.Name }

// A MintedToken is the only reply that holds the secret.
type MintedToken struct {
	Token
	Secret string `json:"token"`
}

func (t MintedToken) complete() bool { return t.Token.complete() && t.Secret != "" }

// TokenChange holds both settings, as the API may not keep one that is left out.
type TokenChange struct {
	DisplayName string `json:"displayName"`
	// ExpiresAt is nil for a token that never expires.
	ExpiresAt *time.Time `json:"expiresAt"`
}

// Token reads a token. An expired one may be NotFound.
func (c *Client) Token(ctx context.Context, region, id string) (Token, error) {
	found, err := get[Token](ctx, c, at("/v1/tokens/{}", id).in(region))
	amendList(c.shared.tokens, region, id, found, err)
	return found, err
}

// TokenNamed returns nil if no policy in the region has a token of that name.
func (c *Client) TokenNamed(ctx context.Context, region, name string) (*Token, error) {
	r := at("/v1/tokens").in(region)
	r.query.Set("includeExpired", "true")
	found, err := findNamed[Token](ctx, c, r, name)
	if found != nil {
		amendList(c.shared.tokens, region, found.ID, *found, err)
	}
	return found, err
}

// CreateToken mints a token.
func (c *Client) CreateToken(ctx context.Context, region string, request TokenRequest) (MintedToken, error) {
	return post[MintedToken](ctx, c, at("/v1/tokens").in(region), request)
}

// UpdateToken changes a token in place.
func (c *Client) UpdateToken(ctx context.Context, region, id string, change TokenChange) (Token, error) {
	updated, err := post[Token](ctx, c, at("/v1/tokens/{}", id).in(region), change)
	amendList(c.shared.tokens, region, id, updated, err)
	return updated, err
}

// DeleteToken revokes a token.
func (c *Client) DeleteToken(ctx context.Context, region, id string) error {
	err := remove(ctx, c, at("/v1/tokens/{}", id).in(region))
	amendList(c.shared.tokens, region, id, Token{}, err)
	return err
}

func (v View) tokens(ctx context.Context, region string) (map[string]Token, error) {
	return sharedList(ctx, v, v.client.shared.tokens, "/v1/tokens", region)
}

// Token finds a token in the list of its region. The list may leave out an
// expired token, which is then NotFound.
func (v View) Token(ctx context.Context, region, id string) (Token, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Token, error) {
		all, err := v.tokens(ctx, region)
		return withID(all, err, id)
	})
}

// TokenNamed returns the token with that name, or nil if there is none.
func (v View) TokenNamed(ctx context.Context, region, name string) (*Token, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (*Token, error) {
		all, err := v.tokens(ctx, region)
		return withName(all, name), err
	})
}
