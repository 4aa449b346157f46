package resources

import (
	"context"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

var pdcNetworkKind = policyKind{
	arguments: []string{"stack_identifier"}, request: pdcNetworkRequest, attributes: pdcNetworkAttributes,
}.describe()

const networkScope, olderNetworkScope = "set:pdc-signing", "pdc-signing:write"

// IsNetwork reports whether a policy has nothing that a network could not say.
func IsNetwork(p cloudapi.Policy) bool {
	return (slices.Equal(p.Scopes, []string{networkScope}) || slices.Equal(p.Scopes, []string{olderNetworkScope})) &&
		len(p.Realms) == 1 && p.Realms[0].Type == "stack" && len(p.Realms[0].LabelPolicies) == 0 && (p.Conditions == nil || len(p.Conditions.AllowedSubnets) == 0)
}

func pdcNetworkRequest(ctx context.Context, s *Session, wanted Arguments) (cloudapi.PolicyChange, error) {
	id, err := realmID(ctx, s, "stack", wanted.text("stack_identifier"))
	// An update keeps the scopes that were read, since older networks have another.
	scopes := s.networkScopes
	if scopes == nil {
		scopes = []string{networkScope}
	}
	return cloudapi.PolicyChange{Scopes: scopes, Realms: []cloudapi.Realm{{Type: "stack", Identifier: id, LabelPolicies: []cloudapi.LabelPolicy{}}}}, err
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
