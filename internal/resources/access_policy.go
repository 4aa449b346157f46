package resources

import (
	"cmp"
	"context"
	"maps"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

const regionalIDForm = "<region>:<id>"

var accessPolicy = policyResource(policyKind{settings: accessPolicySettings, attributes: accessPolicyAttributes})

// A policyKind is one of the two kinds that are access policies to the API.
type policyKind struct {
	// settings returns the kind's own changed settings.
	settings   func(context.Context, *Session, *schema.ResourceData) (cloudapi.PolicyChange, error)
	attributes func(context.Context, *Session, cloudapi.Policy) (attributes, error)
}

func policyResource(kind policyKind) Resource {
	return Resource{
		create: kind.create,
		read:   kind.read,
		update: kind.update,
		delete: deletePolicy,
		Name:   func(s *Session) string { return s.Spec.text("region") + ":" + s.Spec.text("name") },
		Lookup: lookupPolicy,
	}
}

func lookupPolicy(ctx context.Context, s *Session, name string) (*Holder, error) {
	region, name, _ := strings.Cut(name, ":")
	found, err := s.reader().PolicyNamed(ctx, region, name)
	if found == nil {
		return nil, err
	}
	return &Holder{ExternalName: region + ":" + found.ID}, nil
}

func (kind policyKind) create(ctx context.Context, s *Session, d *schema.ResourceData) error {
	settings, err := kind.settings(ctx, s, d)
	if err != nil {
		return err
	}
	settings.Name, settings.DisplayName = text(d, "name"), displayName(d)
	created, err := s.API.CreatePolicy(ctx, text(d, "region"), settings)
	if err != nil {
		return explainPolicyRefusal(err)
	}
	return kind.store(ctx, s, d, text(d, "region"), created)
}

func (kind policyKind) read(ctx context.Context, s *Session, d *schema.ResourceData) error {
	region, id, err := splitID(d.Id(), regionalIDForm)
	if err != nil {
		return err
	}
	found, err := s.reader().Policy(ctx, region, id)
	if err != nil {
		return missingIfNotFound(d, err)
	}
	return kind.store(ctx, s, d, region, found)
}

func (kind policyKind) update(ctx context.Context, s *Session, d *schema.ResourceData) error {
	region, id, err := splitID(d.Id(), regionalIDForm)
	if err != nil {
		return err
	}
	change, err := kind.settings(ctx, s, d)
	if err != nil {
		return err
	}
	change.DisplayName = displayName(d)
	updated, err := s.API.UpdatePolicy(ctx, region, id, change)
	if err != nil {
		return explainPolicyRefusal(err)
	}
	return kind.store(ctx, s, d, region, updated)
}

func deletePolicy(ctx context.Context, s *Session, d *schema.ResourceData) error {
	region, id, err := splitID(d.Id(), regionalIDForm)
	if err != nil {
		return err
	}
	return ignoreNotFound(s.API.DeletePolicy(ctx, region, id))
}

func (kind policyKind) store(ctx context.Context, s *Session, d *schema.ResourceData, region string, policy cloudapi.Policy) error {
	d.SetId(region + ":" + policy.ID)
	values, err := kind.attributes(ctx, s, policy)
	if err != nil {
		return err
	}
	maps.Copy(values, attributes{
		"region": region, "name": policy.Name, "display_name": cmp.Or(policy.DisplayName, policy.Name),
		"created_at": timestamp(policy.CreatedAt), "updated_at": timestamp(policy.UpdatedAt),
	})
	return values.store(d)
}

func explainPolicyRefusal(err error) error {
	if !cloudapi.Is(err, cloudapi.Invalid, cloudapi.NotFound) {
		return err
	}
	return blocked.Errorf(blocked.Rejected,
		"Grafana Cloud refused the policy (%v). Check its name, region, scopes and realms. A stack reference gives a stack's ID, so it does not suit an org realm, and it keeps the ID of a deleted stack unless its policy is resolve: Always.", err)
}

func displayName(d *schema.ResourceData) string {
	return cmp.Or(text(d, "display_name"), text(d, "name"))
}

// accessPolicySettings reads changed lists from the spec, since the SDK's view
// of a changed nested set has phantom elements. The API is not known to keep
// a list that is left out, so unchanged ones are sent as they were read.
func accessPolicySettings(ctx context.Context, s *Session, d *schema.ResourceData) (cloudapi.PolicyChange, error) {
	wanted := Arguments{}
	for _, field := range []string{"scopes", "realm", "conditions"} {
		if wanted[field] = s.Spec[field]; !d.HasChange(field) {
			wanted[field], _ = d.GetChange(field)
		}
	}
	change := cloudapi.PolicyChange{Scopes: wanted.texts("scopes")}
	for _, realm := range wanted.blocks("realm") {
		id, err := realmID(ctx, s, realm.text("type"), realm.text("identifier"))
		if err != nil {
			return change, err
		}
		labels := []cloudapi.LabelPolicy{}
		for _, label := range realm.blocks("label_policy") {
			labels = append(labels, cloudapi.LabelPolicy{Selector: label.text("selector")})
		}
		change.Realms = append(change.Realms, cloudapi.Realm{Type: realm.text("type"), Identifier: id, LabelPolicies: labels})
	}
	change.Conditions = &cloudapi.Conditions{}
	for _, block := range wanted.blocks("conditions") {
		change.Conditions.AllowedSubnets = append(change.Conditions.AllowedSubnets, block.texts("allowed_subnets")...)
	}
	return change, nil
}

func accessPolicyAttributes(ctx context.Context, s *Session, policy cloudapi.Policy) (attributes, error) {
	var realms, conditions []any
	for _, realm := range policy.Realms {
		var spellings []string
		for _, wanted := range s.Spec.blocks("realm") {
			if wanted.text("type") == realm.Type {
				spellings = append(spellings, wanted.text("identifier"))
			}
		}
		identifier, err := asSpelled(ctx, s, realm, spellings...)
		if err != nil {
			return nil, err
		}
		var labels []any
		for _, label := range realm.LabelPolicies {
			labels = append(labels, map[string]any{"selector": label.Selector})
		}
		realms = append(realms, map[string]any{"type": realm.Type, "identifier": identifier, "label_policy": labels})
	}
	if policy.Conditions != nil && len(policy.Conditions.AllowedSubnets) > 0 {
		conditions = []any{map[string]any{"allowed_subnets": policy.Conditions.AllowedSubnets}}
	}
	return attributes{"policy_id": policy.ID, "scopes": policy.Scopes, "realm": realms, "conditions": conditions}, nil
}
