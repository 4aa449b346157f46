package resources

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

var accountTokenRotation = &Rotation{lifetimeField: "seconds_to_live", windowField: "early_rotation_window_seconds", neverExpires: true}

// accountToken is any kind of service account token.
type accountToken struct {
	*Token
	host accountHost
}

func (host accountHost) kind(rotation *Rotation) Kind {
	kind := accountToken{host: host, Token: &Token{
		SecretKey: "attribute.key",
		Expiry:    func(status Arguments) time.Time { return parseTime(host.expirationLayout, status.text("expiration")) },
		Parent:    func(status Arguments) string { return host.account(status).String() },
		Revoke: func(ctx context.Context, s *Session, parent, externalName string) error {
			// The session knows the stack better than a name that may be older than a rename.
			account := parseTokenName(parent)
			return revokeAccountToken(ctx, s, cmp.Or(s.Stack.Slug, account.place), account.parent, externalName)
		},
		Renewal:  "Delete this object and create it again, or use a rotating token.",
		Rotation: rotation,
	}}
	return kind.describe(Kind{
		create: kind.create,
		read:   kind.read,
		// Only settings of the next rotation can change, and the API holds none of them.
		update: func(context.Context, *Session, *schema.ResourceData) error { return nil },
		delete: func(ctx context.Context, s *Session, d *schema.ResourceData) error {
			account := host.accountIn(d)
			return revokeAccountToken(ctx, s, account.place, account.parent, d.Id())
		},
		Family:  host.family,
		Service: host.service,
		Class:   cloudapi.Stacks,
		Proxied: host.service == cloudapi.GrafanaCom,
		Witness: host.witness,
		Name:    func(s *Session) string { return kind.name(s).String() },
		Settings: func(_ context.Context, s *Session) (string, error) {
			seconds, _ := s.Spec["seconds_to_live"].(float64)
			return strconv.Itoa(int(seconds)), nil
		},
		Lookup: host.lookup,
		// A token that was meant to end must not come back once Grafana forgets it.
		CheckCreate: func(s *Session) error { return kind.checkNotExpired(s, s.Stored) },
	})
}

// account returns the place and the parent of a token's name.
func (host accountHost) account(values Arguments) tokenName {
	return tokenName{place: host.place(values), parent: accountNumber(values.text("service_account_id"))}
}

func (host accountHost) accountIn(d *schema.ResourceData) tokenName {
	return host.account(Arguments{"stack_slug": text(d, "stack_slug"), "service_account_id": text(d, "service_account_id")})
}

func (kind accountToken) name(s *Session) tokenName {
	account := kind.host.account(s.Spec)
	return kind.nameToMint(s, account.place, account.parent)
}

// findAccountToken returns nil if no token matches.
func findAccountToken(ctx context.Context, s *Session, address, account string, matches func(cloudapi.AccountToken) bool) (*cloudapi.AccountToken, error) {
	tokens, err := s.reader().AccountTokens(ctx, address, account)
	if i := slices.IndexFunc(tokens, matches); i >= 0 {
		return &tokens[i], nil
	}
	return nil, err
}

func (host accountHost) lookup(ctx context.Context, s *Session, encoded string) (*Holder, error) {
	name := parseTokenName(encoded)
	if err := host.check(name.place, name.parent); err != nil {
		return nil, err
	}
	found, err := inStack(ctx, s, name.place, func(address string) (*cloudapi.AccountToken, error) {
		found, err := findAccountToken(ctx, s, address, name.parent, func(t cloudapi.AccountToken) bool { return t.Name == name.name })
		if found == nil && err == nil && !s.tokenFound {
			// The token list of a deleted account may be empty rather than missing.
			_, err = s.API.Account(ctx, address, name.parent)
		}
		return found, err
	})
	if found != nil {
		return &Holder{ExternalName: strconv.FormatInt(found.ID, 10), Settings: lifetimesOf(found)}, nil
	}
	if !cloudapi.Is(err, cloudapi.NotFound) {
		return nil, err
	}
	if _, err := seeGrafana(ctx, s, name.place); err != nil {
		return nil, err
	}
	return nil, blocked.Errorf(blocked.ParentMissing, "%s", host.missing(name.place, name.parent))
}

// lifetimesOf returns each lifetime in seconds that could have made a token,
// whose two times are rounded.
func lifetimesOf(token *cloudapi.AccountToken) []string {
	if token.Expiration.IsZero() {
		return []string{noSettings, "0"}
	}
	seconds := int(token.Expiration.Sub(token.Created).Round(time.Second).Seconds())
	return []string{noSettings, strconv.Itoa(seconds - 1), strconv.Itoa(seconds), strconv.Itoa(seconds + 1)}
}

func (kind accountToken) create(ctx context.Context, s *Session, d *schema.ResourceData) error {
	name := kind.name(s)
	minted, err := inStack(ctx, s, name.place, func(address string) (cloudapi.MintedAccountToken, error) {
		return s.API.CreateAccountToken(ctx, address, name.parent, name.name, number(d, "seconds_to_live"))
	})
	if cloudapi.Is(err, cloudapi.Invalid) {
		refusal := blocked.Errorf(blocked.Rejected,
			"Grafana refused the token (%v). Check its lifetime, and that no token of another account has its name.", err)
		// It also answers so just after the account was created.
		refusal.MayPass = true
		return refusal
	}
	if err != nil {
		return err
	}
	// The next reconcile reads the expiry. A read that failed here would lose the secret.
	d.SetId(strconv.FormatInt(minted.ID, 10))
	return attributes{"name": name.name, "key": minted.Secret}.store(d)
}

func (kind accountToken) read(ctx context.Context, s *Session, d *schema.ResourceData) error {
	found, err := kind.host.locate(ctx, s, d)
	if err != nil || found == nil {
		return missing(d, err)
	}
	s.tokenFound = true
	values := attributes{"name": found.Name, "has_expired": found.HasExpired, "expiration": ""}
	if !found.Expiration.IsZero() {
		values["expiration"] = found.Expiration.UTC().Format(kind.host.expirationLayout)
	}
	if found.Revoked {
		s.NotReady = &NotReady{"Revoked", "Grafana has revoked the token."}
	} else if found.HasExpired {
		s.NotReady = &NotReady{string(blocked.Expired), "Grafana reports that the token has expired."}
	}
	if kind.Rotation == nil {
		values["seconds_to_live"] = lifetimeSeconds(s, d, found)
		return values.store(d)
	}
	due := kind.Rotation.due(s, found.Created, found.Expiration)
	if s.NotReady != nil && (due.IsZero() || due.After(s.Now())) {
		// Any fixed time in the past will do, and keeps the status from changing.
		due = cmp.Or(found.Created, time.Unix(1, 0))
	}
	return errors.Join(values.store(d), kind.Rotation.schedule(s, d, found.Created, due))
}

func (host accountHost) locate(ctx context.Context, s *Session, d *schema.ResourceData) (*cloudapi.AccountToken, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(d.Id()), 10, 64)
	if err != nil {
		return nil, blocked.Errorf(blocked.InvalidSpec, "the external name %q is not a token's numeric ID. Correct the crossplane.io/external-name annotation.", d.Id())
	}
	account := host.accountIn(d)
	if err := host.check(account.place, account.parent); err != nil {
		return nil, err
	}
	// IDs start again in a stack that is created anew, and a token's name never changes.
	known := s.Stored.text("id") == d.Id() && s.Stored.text("name") != ""
	found, stack, err := findInStack(ctx, s, account.place, func(address string, guessed bool) (*cloudapi.AccountToken, error) {
		return findAccountToken(ctx, s, address, account.parent, func(t cloudapi.AccountToken) bool {
			return t.ID == id && (!known && !guessed || t.Name == text(d, "name"))
		})
	})
	if found == nil || err != nil || host.service == cloudapi.Instance {
		return found, err
	}
	return found, attributes{"stack_slug": stack}.store(d)
}

// lifetimeSeconds is never returned by the API. It is worked out where the
// spec has gained a lifetime that the status lacks, as after an import.
func lifetimeSeconds(s *Session, d *schema.ResourceData, token *cloudapi.AccountToken) int {
	stored := number(d, "seconds_to_live")
	wanted, _ := s.Spec["seconds_to_live"].(float64)
	if stored != 0 || wanted == 0 || token.Expiration.IsZero() {
		return stored
	}
	// Both times are rounded.
	if actual := token.Expiration.Sub(token.Created).Seconds(); math.Abs(actual-wanted) > 1 && !token.Created.IsZero() {
		return int(actual)
	}
	return int(wanted)
}

func revokeAccountToken(ctx context.Context, s *Session, stack, account, id string) error {
	return removeInStack(ctx, s, stack, func(address string) error {
		return s.API.DeleteAccountToken(ctx, address, account, strings.TrimSpace(id))
	})
}
