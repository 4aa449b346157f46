package resources

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// A Token is what a token kind has beyond other resources.
type Token struct {
	// SecretKey is the key of the connection Secret that holds the raw token.
	SecretKey string
	// Expiry reads the expiry from a status. It is zero if there is none.
	Expiry func(status Arguments) time.Time
	// Parent reads from a status what the token belongs to.
	Parent func(status Arguments) string
	// Revoke deletes a token. The parent is a result of Parent or of Kind.Name.
	Revoke func(ctx context.Context, s *Session, parent, externalName string) error
	// SlowToActivate is true if a new token can take minutes to work.
	SlowToActivate bool
	// Renewal says how to get a new token of a kind that does not rotate.
	Renewal string
	// Rotation is nil for such a kind.
	Rotation *Rotation
}

// noSettings is the description of a create that its name alone identifies.
const noSettings = ""

// describe completes the descriptor of a token kind, which is given as it
// would be if the kind did not rotate.
func (t *Token) describe(kind Kind) Kind {
	kind.Token = t
	if t.Rotation == nil {
		kind.NameFields = []string{"name"}
		return kind
	}
	// A successor's name holds the second of its expiry, so it tells enough.
	kind.Settings, kind.CheckCreate = nil, t.Rotation.validate
	kind.LocalArguments = []string{"name_prefix", t.Rotation.lifetimeField, t.Rotation.windowField, "delete_on_destroy"}
	revoke := kind.delete
	kind.delete = func(ctx context.Context, s *Session, d *schema.ResourceData) error {
		if t.LeftToExpire(s.Spec) {
			return nil
		}
		return revoke(ctx, s, d)
	}
	return kind
}

// Rotates is true for a kind that replaces its token before it expires.
func (k Kind) Rotates() bool { return k.Token != nil && k.Token.Rotation != nil }

// A tokenName is a token's name and parent, as Kind.Name encodes them.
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

func (t *Token) checkNotExpired(s *Session, values Arguments) error {
	if expiry := t.Expiry(values); s.hasPassed(expiry) {
		return blocked.Errorf(blocked.Expired, "the token expired at %s. %s", timestamp(expiry), t.Renewal)
	}
	return nil
}

// nameToMint is the name of the token that this reconcile would create.
func (t *Token) nameToMint(s *Session, place, parent string) tokenName {
	if t.Rotation == nil {
		return tokenName{place, parent, s.Spec.text("name")}
	}
	return t.Rotation.successor(s, place, parent)
}

// LeftToExpire reports whether deleting the object is to leave its token alone.
func (t *Token) LeftToExpire(spec Arguments) bool {
	return t != nil && t.Rotation != nil && !spec.isTrue("delete_on_destroy")
}

// TokenKeys returns the keys under which a connection Secret can hold a token.
func TokenKeys() (keys []string) {
	for _, kind := range kinds {
		if kind.Token != nil {
			keys = append(keys, kind.Token.SecretKey)
		}
	}
	return keys
}
