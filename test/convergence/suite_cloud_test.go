package convergence

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// The parents that every world of the suite has.
const (
	parentStack, parentStackID = "parent", "2001"
	otherStack, otherStackID   = "other", "2002"
	parentPolicy               = "aaaaaaaa-0000-4000-8000-00000000000a"
	otherPolicy                = "bbbbbbbb-0000-4000-8000-00000000000b"
	parentAccount              = "11"
	otherAccount               = "12"
	clockPlugin, clockPluginID = "grafana-clock-panel", "501"
	otherPlugin                = "grafana-polystat-panel"
	aliceID                    = "7001"
	orgID                      = "42"
	seededPolicies             = 2
	seededAccounts             = 3
)

func seedParents(cloud *local.Simulator) {
	cloud.AddStack(cloudsim.Stack{Slug: parentStack, ID: 2001})
	cloud.AddStack(cloudsim.Stack{Slug: otherStack, ID: 2002})
	for _, id := range []string{parentPolicy, otherPolicy} {
		cloud.AddPolicy(cloudsim.Policy{
			ID: id, Name: "seed-" + id[:1], Scopes: []string{"set:pdc-signing"},
			Realms: []cloudsim.Realm{{Type: "stack", Identifier: parentStackID}},
		})
	}
	cloud.AddAccount(cloudsim.Account{ID: 11, Stack: parentStack, Name: "seed-a"})
	cloud.AddAccount(cloudsim.Account{ID: 12, Stack: parentStack, Name: "seed-b"})
	cloud.AddAccount(cloudsim.Account{ID: 11, Stack: otherStack, Name: "seed-c"})
	for _, version := range []string{"1.0.0", "1.1.0", "2.0.0"} {
		cloud.Publish(clockPlugin, version)
		cloud.Publish(otherPlugin, version)
	}
	cloud.AddUser("alice")
	cloud.AddUser("bob")
}

// A holding is what the simulator holds of a subject's changeable arguments,
// by Terraform path. It is nil if the resource does not exist.
type holding map[string]string

func sortedText(items []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(items))), " ")
}

func heldStack(s *subject) holding {
	for _, stack := range s.w.Cloud.Stacks() {
		if stack.Slug != parentStack && stack.Slug != otherStack {
			var labels []string
			for key := range maps.Keys(stack.Labels) {
				labels = append(labels, key+"="+stack.Labels[key])
			}
			return holding{
				"name": stack.Name, "slug": stack.Slug, "url": stack.URL, "description": stack.Description,
				"labels": sortedText(labels), "delete_protection": fmt.Sprint(stack.DeleteProtection),
			}
		}
	}
	return nil
}

func heldPlugin(s *subject) holding {
	if version, ok := s.w.Cloud.Installed(parentStack, clockPlugin); ok {
		return holding{"version": version}
	}
	return nil
}

func heldPolicy(s *subject) holding {
	policies := s.w.Cloud.Policies()
	if len(policies) <= seededPolicies {
		return nil
	}
	policy := policies[seededPolicies]
	var types, identifiers, selectors []string
	for _, realm := range policy.Realms {
		types, identifiers, selectors = append(types, realm.Type), append(identifiers, realm.Identifier), append(selectors, realm.Selectors...)
	}
	return holding{
		"display_name": policy.DisplayName, "scopes": sortedText(policy.Scopes), "conditions.allowed_subnets": sortedText(policy.AllowedSubnets),
		"realm.type": sortedText(types), "realm.identifier": sortedText(identifiers), "realm.label_policy.selector": sortedText(selectors),
		"stack_identifier": sortedText(identifiers),
	}
}

// heldToken describes the newest token.
func heldToken(s *subject) holding {
	tokens := s.w.Cloud.Tokens()
	if len(tokens) == 0 {
		return nil
	}
	token := tokens[len(tokens)-1]
	lifetime := token.ExpiresAt.Sub(token.CreatedAt).Round(time.Hour).String()
	return holding{
		"display_name": token.DisplayName, "expires_at": token.ExpiresAt.UTC().Format(time.RFC3339),
		"name_prefix": strings.TrimRight(token.Name, "0123456789"), "expire_after": lifetime, "seconds_to_live": lifetime,
	}
}

func heldAccount(s *subject) holding {
	if len(s.w.Cloud.Accounts()) <= seededAccounts {
		return nil
	}
	return holding{}
}

func heldMember(s *subject) holding {
	members := s.w.Cloud.Members()
	if len(members) == 0 {
		return nil
	}
	return holding{"role": members[0].Role, "receive_billing_emails": fmt.Sprint(members[0].Billing)}
}
