package resources

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const memberIDForm = "<org>:<user>"

var memberKind = Kind{
	create:     addMember,
	read:       withParts(memberIDForm, readMember),
	update:     withParts(memberIDForm, updateMember),
	delete:     withParts(memberIDForm, removeMember),
	Family:     MemberFamily,
	Class:      cloudapi.Members,
	Shared:     true,
	NameFields: []string{"user", "user_id", "username"},
	Key: func(status Arguments) string {
		return cmp.Or(status.text("org_id"), status.text("org")) + ":" + cmp.Or(status.text("user_id"), status.text("user"))
	},
	Witness: func(ctx context.Context, s *Session) (ownership.Evidence, error) {
		_, err := s.API.Members(ctx, s.lastKnown("org"))
		return evidenceFrom(err)
	},
	Name: func(s *Session) string { return s.Spec.text("org") + ":" + s.Spec.text("user") },
	Settings: func(_ context.Context, s *Session) (string, error) {
		return loosely(s.Spec.text("role")) + " " + strconv.FormatBool(s.Spec.isTrue("receive_billing_emails")), nil
	},
	Lookup:          lookupMember,
	AccessArguments: []string{"role"},
}

func lookupMember(ctx context.Context, s *Session, name string) (*Holder, error) {
	org, user, err := splitID(name, memberIDForm)
	if err != nil || name == s.missingMember {
		return nil, err
	}
	if _, err := s.API.Member(ctx, org, user); err != nil {
		return nil, ignoreNotFound(err)
	}
	return &Holder{ExternalName: name}, nil
}

func memberSettings(d *schema.ResourceData) cloudapi.MemberSettings {
	settings := cloudapi.MemberSettings{Role: text(d, "role")}
	if flag(d, "receive_billing_emails") {
		settings.Billing = 1
	}
	return settings
}

func addMember(ctx context.Context, s *Session, d *schema.ResourceData) error {
	org, user := text(d, "org"), text(d, "user")
	added, err := s.API.AddMember(ctx, org, user, memberSettings(d))
	if cloudapi.Is(err, cloudapi.NotFound, cloudapi.Invalid) {
		return blocked.Errorf(blocked.NotFound,
			"cannot add user %q to organization %q (%v). The user must have a Grafana Cloud account: check spec.forProvider.user and org.", user, org, err)
	}
	if cloudapi.Is(err, cloudapi.Conflict) {
		refusal := blocked.Errorf(blocked.Rejected,
			"Grafana Cloud refused to add user %q to organization %q (%v). The provider tries again. If this lasts, remove the cause that the answer gives.", user, org, err)
		// A 409 can be spurious. If it meant "already a member", the next read adopts them.
		refusal.MayPass, refusal.Unexplained = true, true
		return refusal
	}
	if err != nil {
		return err
	}
	return storeMember(s, d, org, user, added)
}

func readMember(ctx context.Context, s *Session, d *schema.ResourceData, org, user string) error {
	found, err := s.reader().Member(ctx, org, user)
	if err != nil {
		s.missingMember = d.Id()
		return missing(d, err)
	}
	return storeMember(s, d, org, user, found)
}

func updateMember(ctx context.Context, s *Session, d *schema.ResourceData, org, user string) error {
	updated, err := s.API.UpdateMember(ctx, org, user, memberSettings(d))
	if err != nil {
		return err
	}
	return storeMember(s, d, org, user, updated)
}

func removeMember(ctx context.Context, s *Session, _ *schema.ResourceData, org, user string) error {
	return ignoreNotFound(s.API.RemoveMember(ctx, org, user))
}

// storeMember keeps the external name as it was written.
func storeMember(s *Session, d *schema.ResourceData, org, user string, member cloudapi.Member) error {
	d.SetId(org + ":" + user)
	s.Org = strconv.FormatInt(member.OrgID, 10)
	return errors.Join(
		attributes{"org": org, "user": user, "role": member.Role, "receive_billing_emails": member.Billing == 1}.store(d),
		attributes{
			"org_id": s.Org, "org_slug": member.OrgSlug,
			"user_id": strconv.FormatInt(member.UserID, 10), "username": member.Username,
		}.storeAdded(d),
	)
}
