package survey

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// The kinds that a survey finds. Nothing shows whether a token is a rotating one.
const (
	StackKind        = "Stack"
	PluginKind       = "PluginInstallation"
	AccountKind      = "StackServiceAccount"
	PolicyKind       = "AccessPolicy"
	NetworkKind      = "PrivateDataSourceConnectNetwork"
	MemberKind       = "OrgMember"
	AccountTokenKind = AccountKind + "Token"
)

// A Resource is something that an organization has.
type Resource struct {
	Kind string `json:"kind"`
	// Name is the one that people know it by.
	Name         string `json:"name"`
	ExternalName string `json:"externalName"`
	// These are set for a token only. ExpiresAt is zero for never.
	Parent    string    `json:"parent,omitempty"`
	CreatedAt time.Time `json:"createdAt,omitzero"`
	ExpiresAt time.Time `json:"expiresAt,omitzero"`

	// keys has every spelling by which an object can name it.
	keys []string
}

// HasExpired is false for anything but a token.
func (r Resource) HasExpired(now time.Time) bool {
	return !r.ExpiresAt.IsZero() && !now.Before(r.ExpiresAt)
}

// keysOf pairs each name of a parent with each name of its child.
func keysOf(family string, parents []string, children ...string) (keys []string) {
	for _, parent := range parents {
		for _, child := range children {
			keys = append(keys, key(family, parent+":"+child))
		}
	}
	return keys
}

func namesOf(stack cloudapi.Stack) []string { return []string{stack.Slug, fmt.Sprint(stack.ID)} }

// OfStack describes a stack.
func OfStack(stack cloudapi.Stack) Resource {
	return Resource{Kind: StackKind, Name: stack.Name, ExternalName: stack.Slug, keys: []string{
		key(resources.StackFamily, stack.Slug), key(resources.StackFamily, fmt.Sprint(stack.ID)), claimKey(resources.StackFamily, stack.Slug),
	}}
}

// OfPlugin describes an installation.
func OfPlugin(stack cloudapi.Stack, plugin cloudapi.Installation) Resource {
	return Resource{
		Kind: PluginKind, Name: plugin.PluginSlug, ExternalName: stack.Slug + ":" + plugin.PluginSlug,
		keys: keysOf(resources.PluginFamily, namesOf(stack), plugin.PluginSlug, fmt.Sprint(plugin.PluginID)),
	}
}

// OfAccount describes a service account.
func OfAccount(stack cloudapi.Stack, account cloudapi.Account) Resource {
	return Resource{
		Kind: AccountKind, Name: account.Name, ExternalName: fmt.Sprint(stack.Slug, ":", account.ID),
		keys: append(keysOf(resources.AccountFamily, namesOf(stack), fmt.Sprint(account.ID)),
			claimKey(resources.AccountFamily, stack.Slug+":"+account.Name), instanceKey(instanceAccount, fmt.Sprint(account.ID), account.Name)),
	}
}

// OfPolicy describes an access policy, or the network that it stands for.
func OfPolicy(region string, policy cloudapi.Policy) Resource {
	r := Resource{Kind: PolicyKind, Name: policy.Name, ExternalName: region + ":" + policy.ID}
	if resources.IsNetwork(policy) {
		r.Kind = NetworkKind
	}
	r.keys = []string{key(resources.PolicyFamily, r.ExternalName), claimKey(resources.PolicyFamily, region+":"+policy.Name)}
	return r
}

// OfMember describes a member.
func OfMember(member cloudapi.Member) Resource {
	orgs := []string{member.OrgSlug, fmt.Sprint(member.OrgID)}
	return Resource{
		Kind: MemberKind, Name: member.Username, ExternalName: member.OrgSlug + ":" + member.Username,
		keys: keysOf(resources.MemberFamily, orgs, member.Username, fmt.Sprint(member.UserID)),
	}
}

func ofPolicyToken(region string, policy cloudapi.Policy, token cloudapi.Token) Resource {
	r := Resource{
		Kind: OfPolicy(region, policy).Kind + "Token", Name: token.Name, ExternalName: region + ":" + token.ID,
		Parent: region + ":" + policy.Name, CreatedAt: token.CreatedAt.UTC(), ExpiresAt: token.ExpiresAt.UTC(),
	}
	r.keys = []string{key(resources.PolicyTokenFamily, r.ExternalName), claimKey(resources.PolicyTokenFamily, region+":"+policy.ID+":"+token.Name)}
	return r
}

func ofAccountToken(stack cloudapi.Stack, account cloudapi.Account, token cloudapi.AccountToken) Resource {
	id := fmt.Sprint(account.ID, ":", token.ID)
	// An object that calls the Grafana itself does not know its stack, so the prefix of the token's name must do.
	prefix := token.Name[:max(strings.LastIndex(token.Name, "-"), 0)]
	return Resource{
		Kind: AccountTokenKind, Name: token.Name, ExternalName: fmt.Sprint(token.ID),
		Parent: stack.Slug + ":" + account.Name, CreatedAt: token.Created.UTC(), ExpiresAt: token.Expiration.UTC(),
		keys: slices.Concat(
			keysOf(resources.AccountTokenFamily, namesOf(stack), id), keysOf(resources.InstanceTokenFamily, []string{prefix}, id),
			[]string{claimKey(resources.AccountTokenFamily, fmt.Sprint(stack.Slug, ":", account.ID, ":", token.Name)), instanceKey(instanceToken, fmt.Sprint(token.ID), token.Name)},
		),
	}
}
