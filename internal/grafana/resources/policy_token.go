package resources

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

var policyTokenRotation = &Rotation{
	lifetimeField: "expire_after", windowField: "early_rotation_window", prefixPattern: regexp.MustCompile(`^[a-z0-9_-]{1,200}$`),
}

// policyToken is any of the three kinds that are policy tokens to the API.
type policyToken struct {
	*Token
	parentField string
}

func policyTokenKind(parentField string, rotation *Rotation) Kind {
	kind := policyToken{parentField: parentField, Token: &Token{
		SecretKey: "attribute.token",
		Expiry:    func(status Arguments) time.Time { return parseTime(time.RFC3339, status.text("expires_at")) },
		// The external name is enough to revoke a policy token.
		Parent:         func(Arguments) string { return "" },
		Revoke:         revokePolicyToken,
		SlowToActivate: true,
		Renewal:        "Replace this object with one that has another spec.forProvider.name and a later expiresAt, or use a rotating token.",
		Rotation:       rotation,
	}}
	return kind.describe(Kind{
		create: kind.create,
		read:   withParts(regionalIDForm, kind.read),
		update: withParts(regionalIDForm, kind.update),
		delete: func(ctx context.Context, s *Session, d *schema.ResourceData) error {
			return revokePolicyToken(ctx, s, "", d.Id())
		},
		Family: PolicyTokenFamily,
		Class:  cloudapi.Policies,
		// No token becomes immortal by omission.
		KeptArguments: []string{"expires_at"},
		Witness:       witnessPolicies,
		Name:          func(s *Session) string { return kind.name(s).String() },
		Settings: func(_ context.Context, s *Session) (string, error) {
			return policyTokenSettings(cmp.Or(s.Spec.text("display_name"), s.Spec.text("name")), kind.Expiry(s.Spec)), nil
		},
		Lookup: kind.lookup,
		// A create would otherwise follow once the API forgets an expired token.
		CheckCreate: func(s *Session) error { return kind.checkNotExpired(s, s.Spec) },
		CheckUpdate: checkNotEnded,
	})
}

func policyTokenSettings(displayName string, expiry time.Time) string {
	return loosely(displayName) + " " + timestamp(expiry)
}

func (kind policyToken) name(s *Session) tokenName {
	return kind.nameToMint(s, s.Spec.text("region"), s.Spec.text(kind.parentField))
}

func checkNotEnded(s *Session, changes []decide.Change) *blocked.Error {
	for _, change := range changes {
		if expiry := parseTime(time.RFC3339, change.New); change.Path == "expires_at" && s.hasPassed(expiry) {
			return blocked.Errorf(blocked.InvalidSpec,
				"spec.forProvider.expiresAt is %q, which has passed, and applying it would end the token. Set a later time, or delete the object.", timestamp(expiry))
		}
	}
	return nil
}

func (kind policyToken) lookup(ctx context.Context, s *Session, encoded string) (*Holder, error) {
	name := parseTokenName(encoded)
	found, err := s.reader().TokenNamed(ctx, name.place, name.name)
	switch {
	case found != nil:
		return kind.holder(s, name, *found), nil
	case err != nil || s.tokenFound:
		// Where a token was just read its policy exists, and calls are scarce here.
		return nil, err
	}
	_, err = s.reader().Policy(ctx, name.place, name.parent)
	if cloudapi.Is(err, cloudapi.NotFound, cloudapi.Invalid) {
		return nil, blocked.Errorf(blocked.ParentMissing, "region %q has no access policy %q. Check spec.forProvider.region and %s. %s",
			name.place, name.parent, SpecPath(kind.parentField), staleReferenceAdvice)
	}
	return nil, err
}

func (kind policyToken) holder(s *Session, name tokenName, found cloudapi.Token) *Holder {
	holder := &Holder{ExternalName: name.place + ":" + found.ID}
	if found.PolicyID == name.parent {
		holder.Settings = []string{noSettings, policyTokenSettings(cmp.Or(found.DisplayName, found.Name), found.ExpiresAt)}
	}
	if kind.Rotation == nil && s.hasPassed(found.ExpiresAt) {
		holder.Unusable = blocked.Errorf(blocked.NameTaken,
			"a token that expired at %s still has the name %q, and the API may hide it from any other call. Set another spec.forProvider.name, or delete that token in the Grafana Cloud portal.",
			timestamp(found.ExpiresAt), found.Name)
	}
	return holder
}

func (kind policyToken) create(ctx context.Context, s *Session, d *schema.ResourceData) error {
	name := kind.name(s)
	request := cloudapi.TokenRequest{PolicyID: name.parent, Name: name.name, DisplayName: text(d, "display_name"), ExpiresAt: kind.Expiry(s.Spec)}
	if kind.Rotation != nil {
		lifetime, _ := kind.Rotation.duration(s.Spec, kind.Rotation.lifetimeField)
		request.ExpiresAt = s.Now().Add(lifetime).UTC().Truncate(time.Second)
	}
	minted, err := s.API.CreateToken(ctx, name.place, request)
	if err != nil {
		return err
	}
	return errors.Join(kind.store(s, d, name.place, minted.Token), attributes{"token": minted.Secret}.store(d))
}

func (kind policyToken) read(ctx context.Context, s *Session, d *schema.ResourceData, region, id string) error {
	found, err := s.reader().Token(ctx, region, id)
	if err != nil {
		return missing(d, err)
	}
	s.tokenFound = true
	if err := checkPolicyOf(ctx, s, region, found); err != nil {
		return err
	}
	return kind.store(s, d, region, found)
}

// checkPolicyOf notices a token that stays listed after its policy was deleted.
func checkPolicyOf(ctx context.Context, s *Session, region string, token cloudapi.Token) error {
	if s.Deleting || s.PollInterval == 0 {
		return nil
	}
	_, err := s.reader().Policy(ctx, region, token.PolicyID)
	if cloudapi.Is(err, cloudapi.NotFound) && s.MaxAge > 0 {
		// The policy may be newer than the list.
		_, err = s.API.Policy(ctx, region, token.PolicyID)
	}
	if !cloudapi.Is(err, cloudapi.NotFound) {
		return err
	}
	s.NotReady = &NotReady{"Unavailable", "The token's access policy has been deleted."}
	s.Orphaned = blocked.Errorf(blocked.ParentMissing,
		"the token no longer works, because its access policy %q has been deleted. For a new token, name a policy that exists in the spec. %s",
		token.PolicyID, staleReferenceAdvice)
	return nil
}

func (kind policyToken) update(ctx context.Context, s *Session, d *schema.ResourceData, region, id string) error {
	if !d.HasChanges("display_name", "expires_at") {
		return nil
	}
	change := cloudapi.TokenChange{DisplayName: displayName(d)}
	if expiry := parseTime(time.RFC3339, text(d, "expires_at")); !expiry.IsZero() {
		change.ExpiresAt = &expiry
	}
	updated, err := s.API.UpdateToken(ctx, region, id, change)
	if err != nil {
		return err
	}
	return kind.store(s, d, region, updated)
}

func revokePolicyToken(ctx context.Context, s *Session, _, externalName string) error {
	region, id, err := splitID(externalName, regionalIDForm)
	if err != nil {
		return err
	}
	return ignoreNotFound(s.API.DeleteToken(ctx, region, id))
}

func (kind policyToken) store(s *Session, d *schema.ResourceData, region string, token cloudapi.Token) error {
	d.SetId(region + ":" + token.ID)
	s.Org = token.OrgID
	err := attributes{
		"region": region, kind.parentField: token.PolicyID, "name": token.Name, "display_name": cmp.Or(token.DisplayName, token.Name),
		"expires_at": timestamp(token.ExpiresAt), "created_at": timestamp(token.CreatedAt), "updated_at": timestamp(token.UpdatedAt),
	}.store(d)
	if err != nil || kind.Rotation == nil {
		return err
	}
	created := token.CreatedAt.Truncate(time.Second)
	return kind.Rotation.schedule(s, d, created, kind.Rotation.due(s, created, token.ExpiresAt.Truncate(time.Second)))
}
