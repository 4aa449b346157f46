package resources

import (
	"cmp"
	"context"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const regionalIDForm = "<region>:<id>"

var accessPolicyKind = policyKind{
	arguments: []string{"scopes", "realm", "conditions"}, request: accessPolicyRequest, attributes: accessPolicyAttributes,
}.describe()

// A policyKind is one of the two kinds that are access policies to the API.
type policyKind struct {
	// arguments are the kind's own, and request turns them into the API's settings.
	arguments  []string
	request    func(ctx context.Context, s *Session, wanted Arguments) (cloudapi.PolicyChange, error)
	attributes func(context.Context, *Session, cloudapi.Policy) (attributes, error)
}

func (kind policyKind) describe() Kind {
	return Kind{
		create:      kind.create,
		read:        withParts(regionalIDForm, kind.read),
		update:      withParts(regionalIDForm, kind.update),
		delete:      withParts(regionalIDForm, deletePolicy),
		Family:      PolicyFamily,
		Class:       cloudapi.Policies,
		NameFields:  []string{"name"},
		StatedParts: statedLabelPolicies,
		Witness:     witnessPolicies,
		Name:        func(s *Session) string { return s.Spec.text("region") + ":" + s.Spec.text("name") },
		Settings: func(ctx context.Context, s *Session) (string, error) {
			request, err := kind.createRequest(ctx, s)
			// The API answers with an ID where it was sent a slug.
			sendsSlug := slices.ContainsFunc(request.Realms, func(r cloudapi.Realm) bool { return !isNumber(r.Identifier) })
			return policySettings(request, !sendsSlug), err
		},
		Lookup:          lookupPolicy,
		AccessArguments: kind.arguments,
		// The API answers with an ID, so a slug that cannot be looked up would differ after every write.
		CheckUpdate: func(s *Session, _ []decide.Change) *blocked.Error { return s.unresolvedRealm },
	}
}

func witnessPolicies(ctx context.Context, s *Session) (e ownership.Evidence, err error) {
	e.Org, err = s.API.OrgOfPolicies(ctx, s.lastKnown("region"))
	return e, err
}

func lookupPolicy(ctx context.Context, s *Session, name string) (*Holder, error) {
	region, name, _ := strings.Cut(name, ":")
	found, err := s.reader().PolicyNamed(ctx, region, name)
	if found == nil {
		return nil, err
	}
	return &Holder{
		ExternalName: region + ":" + found.ID,
		Settings:     []string{policySettings(found.PolicyChange, true), policySettings(found.PolicyChange, false)},
	}, nil
}

// policySettings is the same for a request and its result, in whatever order and spelling the API keeps it.
func policySettings(policy cloudapi.PolicyChange, withIdentifiers bool) string {
	parts := append([]string{"shown as " + cmp.Or(policy.DisplayName, policy.Name)}, policy.Scopes...)
	for _, realm := range policy.Realms {
		place := realm.Type
		if withIdentifiers {
			place += " " + realm.Identifier
		}
		parts = append(parts, place)
		for _, label := range realm.LabelPolicies {
			parts = append(parts, place+" "+label.Selector)
		}
	}
	for _, subnet := range cmp.Or(policy.Conditions, &cloudapi.Conditions{}).AllowedSubnets {
		prefix, _ := netip.ParsePrefix(strings.TrimSpace(subnet))
		parts = append(parts, prefix.Masked().String())
	}
	for i := range parts {
		parts[i] = loosely(parts[i])
	}
	slices.Sort(parts)
	return strings.Join(slices.Compact(parts), " ")
}

func (kind policyKind) createRequest(ctx context.Context, s *Session) (cloudapi.PolicyChange, error) {
	request, err := kind.request(ctx, s, s.Spec)
	request.Name, request.DisplayName = s.Spec.text("name"), cmp.Or(s.Spec.text("display_name"), s.Spec.text("name"))
	return request, err
}

func (kind policyKind) create(ctx context.Context, s *Session, d *schema.ResourceData) error {
	request, err := kind.createRequest(ctx, s)
	if err != nil {
		return err
	}
	created, err := s.API.CreatePolicy(ctx, text(d, "region"), request)
	if err != nil {
		return explainPolicyRefusal(s, err)
	}
	// The next reconcile reads the rest. A lookup of a realm that failed here would lose the ID.
	d.SetId(text(d, "region") + ":" + created.ID)
	s.Org = created.OrgID
	return nil
}

func (kind policyKind) read(ctx context.Context, s *Session, d *schema.ResourceData, region, id string) error {
	found, err := s.reader().Policy(ctx, region, id)
	if err != nil {
		return missing(d, err)
	}
	return kind.store(ctx, s, d, region, found)
}

func (kind policyKind) update(ctx context.Context, s *Session, d *schema.ResourceData, region, id string) error {
	// Changed lists come from the spec, since the SDK's view of a changed nested
	// set has phantom elements. The API is not known to keep a list that is left
	// out, so unchanged ones are sent as they were read.
	wanted := Arguments{}
	for _, argument := range kind.arguments {
		if wanted[argument] = s.Spec[argument]; !d.HasChange(argument) {
			wanted[argument], _ = d.GetChange(argument)
		}
	}
	change, err := kind.request(ctx, s, wanted)
	if err != nil {
		return err
	}
	change.DisplayName = displayName(d)
	updated, err := s.API.UpdatePolicy(ctx, region, id, change)
	if err != nil {
		return explainPolicyRefusal(s, err)
	}
	return kind.store(ctx, s, d, region, updated)
}

func deletePolicy(ctx context.Context, s *Session, _ *schema.ResourceData, region, id string) error {
	return ignoreNotFound(s.API.DeletePolicy(ctx, region, id))
}

func (kind policyKind) store(ctx context.Context, s *Session, d *schema.ResourceData, region string, policy cloudapi.Policy) error {
	d.SetId(region + ":" + policy.ID)
	s.Org = policy.OrgID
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

func explainPolicyRefusal(s *Session, err error) error {
	if !cloudapi.Is(err, cloudapi.Invalid, cloudapi.NotFound) {
		return err
	}
	if s.unresolvedRealm != nil {
		return blocked.Errorf(blocked.Credentials, "Grafana Cloud refused the policy (%v), and %v", err, s.unresolvedRealm)
	}
	return blocked.Errorf(blocked.Rejected,
		"Grafana Cloud refused the policy (%v). Check its name, region, scopes and realms. A stack reference gives a stack's ID, so it does not suit an org realm, and it keeps the ID of a deleted stack unless its policy is resolve: Always.", err)
}

func displayName(d *schema.ResourceData) string {
	return cmp.Or(text(d, "display_name"), text(d, "name"))
}

func accessPolicyRequest(ctx context.Context, s *Session, wanted Arguments) (cloudapi.PolicyChange, error) {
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
	keepLabelPolicies(s, Arguments{"realm": realms}.blocks("realm"))
	if policy.Conditions != nil && len(policy.Conditions.AllowedSubnets) > 0 {
		conditions = []any{map[string]any{"allowed_subnets": policy.Conditions.AllowedSubnets}}
	}
	return attributes{"policy_id": policy.ID, "scopes": policy.Scopes, "realm": realms, "conditions": conditions}, nil
}
