package resources

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

var pdcNetwork = policyResource(policyKind{settings: pdcNetworkSettings, attributes: pdcNetworkAttributes})

func pdcNetworkSettings(ctx context.Context, s *Session, d *schema.ResourceData) (cloudapi.PolicyChange, error) {
	id, err := realmID(ctx, s, "stack", text(d, "stack_identifier"))
	change := cloudapi.PolicyChange{
		// An update keeps the scopes that were read: older networks have another.
		Scopes: s.networkScopes,
		Realms: []cloudapi.Realm{{Type: "stack", Identifier: id, LabelPolicies: []cloudapi.LabelPolicy{}}},
	}
	if d.IsNewResource() {
		change.Scopes = []string{"set:pdc-signing"}
	}
	return change, err
}

func pdcNetworkAttributes(ctx context.Context, s *Session, policy cloudapi.Policy) (_ attributes, err error) {
	s.networkScopes = policy.Scopes
	// Any other realms are drift, and show as no stack.
	var stack string
	if len(policy.Realms) == 1 && policy.Realms[0].Type == "stack" {
		stack, err = asSpelled(ctx, s, policy.Realms[0], s.Spec.text("stack_identifier"))
	}
	return attributes{"pdc_network_id": policy.ID, "stack_identifier": stack}, err
}
