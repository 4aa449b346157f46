package simulation

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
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
	handle        string
	name, setting string
	// rest holds the other settings, only so that a change to them is noticed.
	rest    string
	secret  string
	expires time.Time
	// outlivesPolicy is true for a token that died with its policy, and is still listed.
	outlivesPolicy bool

	// owner is the object that made the resource or has taken it over. It is nil
	// for a stranger's.
	owner *object
	// unanswered is true until the owner can have noted the resource's ID.
	unanswered bool
}

func (r *resource) String() string {
	org, _ := r.cloud.Org()
	return fmt.Sprintf("%s %q (%s in org %d)", r.class, r.name, r.id, org)
}

func (r *resource) differsFrom(other *resource) bool {
	return r.name != other.name || r.setting != other.setting || r.rest != other.rest || !r.expires.Equal(other.expires)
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
		add(stacks, id, resource{handle: s.Slug, name: s.Slug, setting: s.Description, rest: fmt.Sprint(s.Name, s.Labels, s.DeleteProtection)})
		if version, ok := cloud.Installed(s.Slug, plugin); ok {
			add(plugins, id, resource{parent: byHandle[s.Slug], handle: s.Slug, name: plugin, setting: version})
		}
	}
	for _, m := range cloud.Members() {
		add(members, strconv.Itoa(m.UserID), resource{name: m.Username, setting: m.Role, rest: strconv.FormatBool(m.Billing)})
	}
	for _, p := range cloud.Policies() {
		add(policies, p.ID, resource{handle: p.ID, name: p.Name, setting: p.DisplayName, rest: fmt.Sprint(p.Scopes, p.Realms)})
	}
	for _, a := range cloud.Accounts() {
		stack, id := byHandle[a.Stack], strconv.Itoa(a.ID)
		add(accounts, stack.id+":"+id, resource{parent: stack, handle: a.Stack + ":" + id, name: a.Name, setting: a.Role})
	}
	for _, t := range cloud.Tokens() {
		token := resource{parent: byHandle[t.Parent], handle: t.Parent + "/" + t.ID, name: t.Name, setting: t.DisplayName, secret: t.Secret, expires: t.ExpiresAt}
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

// remove deletes a resource out of band. It returns false for a member, which
// the simulator cannot remove in that way.
func (r *resource) remove() bool {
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
		return false
	}
	return true
}

// change edits a resource's setting out of band, if it has one that can change.
func (r *resource) change(setting string) bool {
	switch r.class {
	case stacks:
		r.cloud.EditStack(r.handle, func(s *cloudsim.Stack) { s.Description = setting })
	case plugins:
		r.cloud.SetPlugin(r.handle, r.name, setting)
	case members:
		r.cloud.AddMember(cloudsim.Member{Username: r.name, Role: setting})
	case policies:
		r.cloud.EditPolicy(r.handle, func(p *cloudsim.Policy) { p.DisplayName = setting })
	default:
		return false
	}
	return true
}
