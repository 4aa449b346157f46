package resources

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// A Token is what a token kind has beyond other resources.
type Token struct {
	// SecretKey is the key of the connection Secret that holds the raw token.
	SecretKey string
	// Expiry reads the expiry from a status. It is zero if there is none.
	Expiry func(status Arguments) time.Time
	// Revoke deletes what Lookup found under a name.
	Revoke func(ctx context.Context, s *Session, name string, found Holder) error
	// Renewal says how to get a new token of a kind that does not rotate.
	Renewal string
	// Rotation is nil for such a kind.
	Rotation *Rotation
}

// A tokenName is a token's name and parent, as Resource.Name encodes them.
type tokenName struct{ place, parent, name string }

func (n tokenName) String() string { return n.place + ":" + n.parent + ":" + n.name }

func parseTokenName(encoded string) (n tokenName) {
	n.place, encoded, _ = strings.Cut(encoded, ":")
	n.parent, n.name, _ = strings.Cut(encoded, ":")
	return n
}

// DueAt returns when the successor of a stored token is due. It is zero if none will be minted.
func (t *Token) DueAt(spec, status Arguments) time.Time {
	s := &Session{Spec: spec}
	if t.Rotation == nil || t.Rotation.validate(s) != nil {
		return time.Time{}
	}
	minted := parseTime(time.RFC3339, cmp.Or(status.text("last_rotation_at"), status.text("created_at")))
	return t.Rotation.due(s, minted, t.Expiry(status))
}

// ExpiredError says that a token which does not rotate has expired.
func (t *Token) ExpiredError(expiry time.Time) *blocked.Error {
	return blocked.Errorf(blocked.Expired, "the token expired at %s. %s", timestamp(expiry), t.Renewal)
}

// nameToMint is the name of the token that this reconcile would create.
func (t *Token) nameToMint(s *Session, place, parent string) tokenName {
	if t.Rotation == nil {
		return tokenName{place, parent, s.Spec.text("name")}
	}
	return t.Rotation.successor(s, place, parent)
}

// abandoned is true for a rotating token that is left to expire when its
// object is deleted. It then reads as gone, which releases the object.
func (t *Token) abandoned(s *Session) bool {
	revoke, _ := s.Spec["delete_on_destroy"].(bool)
	return t.Rotation != nil && s.Deleting && !revoke
}
