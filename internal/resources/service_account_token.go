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

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var (
	serviceAccountToken         = accountTokenResource(nil)
	serviceAccountRotatingToken = accountTokenResource(&Rotation{lifetimeField: "seconds_to_live", windowField: "early_rotation_window_seconds", neverExpires: true})
)

// accountToken is either kind of service account token.
type accountToken struct{ *Token }

func accountTokenResource(rotation *Rotation) Resource {
	kind := accountToken{&Token{
		SecretKey: "attribute.key",
		Expiry: func(status Arguments) time.Time {
			return parseTime(upstream.ExpirationLayout, status.text("expiration"))
		},
		Revoke: func(ctx context.Context, s *Session, name string, found Holder) error {
			owner := parseTokenName(name)
			return revokeAccountToken(ctx, s, owner.place, owner.parent, found.ExternalName)
		},
		Renewal:  "Delete this object and create it again, or use a rotating token.",
		Rotation: rotation,
	}}
	resource := Resource{
		create: kind.create,
		read:   kind.read,
		// Only settings of the next rotation can change, and the API holds none of them.
		update: func(context.Context, *Session, *schema.ResourceData) error { return nil },
		delete: func(ctx context.Context, s *Session, d *schema.ResourceData) error {
			return revokeAccountToken(ctx, s, text(d, "stack_slug"), accountNumber(text(d, "service_account_id")), d.Id())
		},
		Name:   func(s *Session) string { return kind.name(s).String() },
		Lookup: lookupAccountToken,
		Token:  kind.Token,
	}
	if resource.CheckCreate = kind.checkNotExpired; rotation != nil {
		resource.CheckCreate = rotation.validate
	}
	return resource
}

// accountNumber takes <id> or <stackSlug>:<id>.
func accountNumber(id string) string { return id[strings.LastIndex(id, ":")+1:] }

func (kind accountToken) name(s *Session) tokenName {
	return kind.nameToMint(s, s.Spec.text("stack_slug"), accountNumber(s.Spec.text("service_account_id")))
}

// checkNotExpired keeps a token that was meant to end from coming back once Grafana forgets it.
func (kind accountToken) checkNotExpired(s *Session) error {
	if expiry := kind.Expiry(s.Stored); !expiry.IsZero() && !s.Now().Before(expiry) {
		return kind.ExpiredError(expiry)
	}
	return nil
}

// findAccountToken returns nil if the token, its account or its stack is gone.
func findAccountToken(ctx context.Context, s *Session, stack, account string, matches func(cloudapi.AccountToken) bool) (*cloudapi.AccountToken, error) {
	if !isNumber(account) || stack == "" {
		return nil, blocked.Errorf(blocked.InvalidSpec,
			"the token needs spec.forProvider.stackSlug, and a number or <stackSlug>:<number> in spec.forProvider.serviceAccountId, not %q and %q.", stack, account)
	}
	tokens, err := s.API.AccountTokens(ctx, stack, account)
	if i := slices.IndexFunc(tokens, matches); i >= 0 {
		return &tokens[i], nil
	}
	return nil, ignoreNotFound(explainProxied(ctx, s, stack, err))
}

func lookupAccountToken(ctx context.Context, s *Session, encoded string) (*Holder, error) {
	name := parseTokenName(encoded)
	found, err := findAccountToken(ctx, s, name.place, name.parent, func(t cloudapi.AccountToken) bool { return t.Name == name.name })
	if found != nil {
		return &Holder{ExternalName: strconv.FormatInt(found.ID, 10)}, nil
	}
	if err != nil || s.tokenFound {
		return nil, err
	}
	// The token list of a deleted account may be empty rather than missing.
	_, err = s.API.Account(ctx, name.place, name.parent)
	if err = explainProxied(ctx, s, name.place, err); cloudapi.Is(err, cloudapi.NotFound) {
		return nil, blocked.Errorf(blocked.ParentMissing, "stack %q has no service account %s. Check spec.forProvider.stackSlug and serviceAccountId. %s",
			name.place, name.parent, staleReferenceAdvice)
	}
	return nil, err
}

func (kind accountToken) create(ctx context.Context, s *Session, d *schema.ResourceData) error {
	name := kind.name(s)
	minted, err := s.API.CreateAccountToken(ctx, name.place, name.parent, name.name, number(d, "seconds_to_live"))
	if cloudapi.Is(err, cloudapi.Invalid) {
		refusal := blocked.Errorf(blocked.Rejected,
			"the stack's Grafana refused the token (%v). Check its lifetime, and that no token of another account has its name.", err)
		// It also answers so just after the account was created.
		refusal.MayPass = true
		return refusal
	}
	if err != nil {
		return explainProxied(ctx, s, name.place, err)
	}
	// The next reconcile reads the expiry. A read that failed here would lose the secret.
	d.SetId(strconv.FormatInt(minted.ID, 10))
	return attributes{"name": name.name, "key": minted.Secret}.store(d)
}

func (kind accountToken) read(ctx context.Context, s *Session, d *schema.ResourceData) error {
	if kind.abandoned(s) {
		d.SetId("")
		return nil
	}
	found, err := locateAccountToken(ctx, s, d)
	if err != nil {
		return err
	}
	if found == nil {
		d.SetId("")
		return nil
	}
	s.tokenFound = true
	values := attributes{"name": found.Name, "has_expired": found.HasExpired, "expiration": ""}
	if !found.Expiration.IsZero() {
		values["expiration"] = found.Expiration.UTC().Format(upstream.ExpirationLayout)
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

// locateAccountToken follows a stack's rename, if the spec has the new slug.
func locateAccountToken(ctx context.Context, s *Session, d *schema.ResourceData) (*cloudapi.AccountToken, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(d.Id()), 10, 64)
	if err != nil {
		return nil, blocked.Errorf(blocked.InvalidSpec, "the external name %q is not a token's numeric ID. Correct the crossplane.io/external-name annotation.", d.Id())
	}
	stack, account := text(d, "stack_slug"), accountNumber(text(d, "service_account_id"))
	// IDs start again in a stack that is created anew, and a token's name never changes.
	known := s.Stored.text("id") == d.Id()
	found, err := findAccountToken(ctx, s, stack, account, func(t cloudapi.AccountToken) bool {
		return t.ID == id && (!known || t.Name == cmp.Or(s.Stored.text("name"), t.Name))
	})
	renamed := s.Spec.text("stack_slug")
	if found != nil || err != nil || renamed == "" || renamed == stack {
		return found, err
	}
	found, err = findAccountToken(ctx, s, renamed, account, func(t cloudapi.AccountToken) bool { return t.ID == id && t.Name == text(d, "name") })
	if found == nil {
		return nil, err
	}
	return found, attributes{"stack_slug": renamed}.store(d)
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
	return ignoreNotFound(explainProxied(ctx, s, stack, s.API.DeleteAccountToken(ctx, stack, account, strings.TrimSpace(id))))
}
