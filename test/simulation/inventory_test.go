package simulation

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// A class is a type of resource in the cloud. Several kinds can share one.
type class string

const (
	stacks        class = "stack"
	plugins       class = "plugin"
	members       class = "member"
	policies      class = "policy"
	accounts      class = "account"
	policyTokens  class = "policy token"
	accountTokens class = "account token"
)

// A resourceID is unique across classes and orgs, and survives a rename.
type resourceID struct {
	cloud *cloudsim.Cloud
	class class
	id    string
}

// A resource is something that exists in the cloud, as the simulator has it.
type resource struct {
	resourceID
	parent resourceID
	// handle is what the simulator's methods call the resource.
	handle   string
	name     string
	settings map[*setting]string
	// rest holds the other settings, only so that a change to them is noticed.
	rest    string
	secret  string
	expires time.Time
	// outlivesPolicy is true for a token that died with its policy, and is still listed.
	outlivesPolicy bool

	provenance
}

// A provenance is what the ledger knows of a resource, beyond its present state.
type provenance struct {
	// found is true for a plugin or member that a stranger added, and that the history's first manifest does not import.
	found bool
	// leaving is true for a plugin whose removal the cloud has accepted.
	leaving bool
	// mayStay is true if something has happened after which its object rightly leaves it behind.
	mayStay   bool
	changedAt time.Time
	// owner is the object that made the resource or has taken it over. It is nil
	// for a stranger's.
	owner *object
	// leakedFrom is the object that was asked to revoke the token.
	leakedFrom *object
	// unanswered is true until the owner can have noted the resource's ID.
	unanswered bool
}

func (r *resource) String() string {
	org, _ := r.cloud.Org()
	return fmt.Sprintf("%s %q (%s in org %d)", r.class, r.name, r.id, org)
}

// externalName is what a person would write to import the resource.
func (r *resource) externalName() string {
	switch _, id, _ := strings.Cut(r.handle, "/"); r.class {
	case stacks:
		return r.id
	case plugins:
		return r.handle + ":" + r.name
	case members:
		_, org := r.cloud.Org()
		return org + ":" + r.name
	case accounts:
		return r.handle
	case accountTokens:
		return id
	default:
		return region + ":" + r.id
	}
}

func (r *resource) differsFrom(other *resource) bool {
	return r.name != other.name || !maps.Equal(r.settings, other.settings) || r.rest != other.rest || !r.expires.Equal(other.expires)
}

func (r *resource) isDead() bool {
	return r.outlivesPolicy || !r.expires.IsZero() && !r.cloud.Now().Before(r.expires)
}

// inventory lists what an org holds now, parents first.
func inventory(cloud *cloudsim.Cloud) []*resource {
	var all []*resource
	byHandle := map[string]resourceID{}
	add := func(c class, id string, r resource) {
		r.resourceID = resourceID{cloud, c, id}
		all = append(all, &r)
		if c == stacks || c == accounts || c == policies {
			byHandle[r.handle] = r.resourceID
		}
	}
	for _, s := range cloud.Stacks() {
		id := strconv.Itoa(s.ID)
		add(stacks, id, resource{handle: s.Slug, name: s.Slug, rest: s.Name, settings: map[*setting]string{
			description: s.Description, labels: joinLabels(s.Labels), protection: strconv.FormatBool(s.DeleteProtection),
		}})
		if installed, ok := cloud.Installed(s.Slug, plugin); ok {
			add(plugins, id, resource{parent: byHandle[s.Slug], handle: s.Slug, name: plugin, settings: map[*setting]string{version: installed}})
		}
	}
	for _, m := range cloud.Members() {
		add(members, strconv.Itoa(m.UserID), resource{name: m.Username, settings: map[*setting]string{memberRole: m.Role, billing: strconv.FormatBool(m.Billing)}})
	}
	for _, p := range cloud.Policies() {
		var selectors []string
		rest := fmt.Sprint(p.Scopes)
		for _, realm := range p.Realms {
			selectors, rest = append(selectors, realm.Selectors...), rest+realm.Type+realm.Identifier
		}
		add(policies, p.ID, resource{handle: p.ID, name: p.Name, rest: rest, settings: map[*setting]string{
			displayName: p.DisplayName, labelPolicy: strings.Join(selectors, " "), conditions: strings.Join(p.AllowedSubnets, " "),
		}})
	}
	for _, a := range cloud.Accounts() {
		stack, id := byHandle[a.Stack], strconv.Itoa(a.ID)
		add(accounts, stack.id+":"+id, resource{parent: stack, handle: a.Stack + ":" + id, name: a.Name, settings: map[*setting]string{accountRole: a.Role}})
	}
	for _, t := range cloud.Tokens() {
		token := resource{parent: byHandle[t.Parent], handle: t.Parent + "/" + t.ID, name: t.Name, secret: t.Secret, expires: t.ExpiresAt}
		token.settings = map[*setting]string{displayName: t.DisplayName, expiresAt: showExpiry(t.ExpiresAt)}
		switch token.parent.class {
		case policies:
			add(policyTokens, t.ID, token)
		case accounts:
			add(accountTokens, token.parent.id+":"+t.ID, token)
		default:
			token.parent, token.outlivesPolicy = resourceID{cloud, policies, t.Parent}, true
			add(policyTokens, t.ID, token)
		}
	}
	return all
}

// remove deletes a resource out of band.
func (r *resource) remove() {
	switch r.class {
	case stacks:
		r.cloud.RemoveStack(r.handle)
	case plugins:
		r.cloud.RemovePlugin(r.handle, r.name)
	case policies:
		r.cloud.RemovePolicy(r.handle)
	case accounts:
		stack, id, _ := strings.Cut(r.handle, ":")
		r.cloud.RemoveAccount(stack, must(strconv.Atoi(id)))
	case policyTokens, accountTokens:
		parent, id, _ := strings.Cut(r.handle, "/")
		r.cloud.RemoveToken(parent, id)
	case members:
		r.cloud.RemoveMember(r.name)
	}
}

// change edits a resource's setting out of band, if it has one that can change.
func (r *resource) change(s *setting, value string) bool {
	wanted := maps.Clone(r.settings)
	wanted[s] = value
	switch r.class {
	case stacks:
		r.cloud.EditStack(r.handle, func(stack *cloudsim.Stack) {
			stack.Description, stack.Labels, stack.DeleteProtection = wanted[description], splitLabels[string](wanted[labels]), wanted[protection] == "true"
		})
	case plugins:
		r.cloud.SetPlugin(r.handle, r.name, value)
	case members:
		r.cloud.AddMember(cloudsim.Member{Username: r.name, Role: wanted[memberRole], Billing: wanted[billing] == "true"})
	case policies:
		r.cloud.EditPolicy(r.handle, func(p *cloudsim.Policy) {
			p.DisplayName, p.AllowedSubnets = wanted[displayName], strings.Fields(wanted[conditions])
			p.Realms = []cloudsim.Realm{{Type: p.Realms[0].Type, Identifier: p.Realms[0].Identifier, Selectors: strings.Fields(wanted[labelPolicy])}}
		})
	default:
		return false
	}
	return true
}
