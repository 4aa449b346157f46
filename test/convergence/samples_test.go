package convergence

import (
	"fmt"
	"slices"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// A sample is a spec of one kind, and the means to play Grafana Cloud's side
// of its life. Its parents are those of seedParents.
type sample struct {
	kind string
	spec fields
	// scopes are those that the manual gives for the kind.
	scopes []string
	// edit can be applied in place. It is nil if nothing can.
	edit fields
	// rename changes what the resource is known by.
	rename fields
	// mistyped is a well-formed external name of nothing.
	mistyped string
	// secretKey holds the token, if the kind has one.
	secretKey string
	// held returns the IDs of the kind's resources, other than the parents.
	held func(*local.Simulator) []string
	// remove deletes those resources out of band.
	remove func(*local.Simulator)
	// takeName lets a stranger take the spec's name, with other settings. It is
	// nil if the name is not one that can be taken.
	takeName func(*local.Simulator)
}

const (
	absentUUID     = "cccccccc-0000-4000-8000-00000000000c"
	seededAccount  = parentStack + ":" + parentAccount
	sampleLifetime = 30 * day
)

var (
	policyScopes  = []string{"accesspolicies:read", "accesspolicies:write", "accesspolicies:delete"}
	accountScopes = []string{"stack-service-accounts:write", "stacks:read"}
	sampleExpiry  = time.Now().Add(sampleLifetime).UTC().Format(time.RFC3339)

	stackSample = sample{
		kind: "Stack", spec: fields{"slug": "shop", "name": "Shop", "deleteProtection": false},
		scopes: []string{"stacks:read", "stacks:write", "stacks:delete"},
		edit:   fields{"description": "Edited"}, rename: fields{"slug": "store"}, mistyped: "shpo",
		held: func(c *local.Simulator) []string {
			return describeEach(addedStacks(c), func(s cloudsim.Stack) any { return s.ID })
		},
		remove:   func(c *local.Simulator) { c.RemoveStack(addedStacks(c)[0].Slug) },
		takeName: func(c *local.Simulator) { c.AddStack(cloudsim.Stack{Slug: "shop", Name: "Theirs"}) },
	}
	pluginSample = sample{
		kind: "PluginInstallation", spec: fields{"stackSlug": parentStack, "slug": clockPlugin, "version": "1.0.0"},
		scopes: []string{"stack-plugins:read", "stack-plugins:write", "stack-plugins:delete"},
		edit:   fields{"version": "1.1.0"}, rename: fields{"slug": otherPlugin}, mistyped: parentStack + ":grafana-clok-panel",
		held:   installedPlugins,
		remove: func(c *local.Simulator) { c.RemovePlugin(parentStack, clockPlugin) },
	}
	memberSample = sample{
		kind: "OrgMember", spec: fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Viewer"},
		scopes: []string{"org-members:read", "org-members:write", "org-members:delete"},
		edit:   fields{"role": "Editor"}, rename: fields{"user": "bob"}, mistyped: cloudsim.OrgSlug + ":alcie",
		held: func(c *local.Simulator) []string {
			return describeEach(c.Members(), func(m cloudsim.Member) any { return m.UserID })
		},
		remove: func(c *local.Simulator) { c.RemoveMember("alice") },
	}
	policySample = ofPolicy("AccessPolicy", fields{
		"region": "us", "name": "ci", "scopes": []string{"logs:write"}, "realm": []fields{{"type": "stack", "identifier": parentStackID}},
	})
	networkSample = ofPolicy("PrivateDataSourceConnectNetwork", fields{"region": "us", "name": "ci", "stackIdentifier": parentStackID})
	accountSample = sample{
		kind: "StackServiceAccount", spec: fields{"stackSlug": parentStack, "name": "ci", "role": "Admin"},
		scopes: accountScopes, rename: fields{"name": "cd"}, mistyped: parentStack + ":999",
		held: func(c *local.Simulator) []string {
			return describeEach(addedAccounts(c), func(a cloudsim.Account) any { return a.ID })
		},
		remove: func(c *local.Simulator) { c.RemoveAccount(parentStack, addedAccounts(c)[0].ID) },
		takeName: func(c *local.Simulator) {
			c.AddAccount(cloudsim.Account{Stack: parentStack, Name: "ci", Role: "Viewer"})
		},
	}
	policyTokenSample    = ofPolicyToken("AccessPolicyToken", fields{"accessPolicyId": parentPolicy, "name": "ci", "expiresAt": sampleExpiry})
	networkTokenSample   = ofPolicyToken("PrivateDataSourceConnectNetworkToken", fields{"pdcNetworkId": parentPolicy, "name": "ci", "expiresAt": sampleExpiry})
	rotatingPolicySample = ofPolicyToken("AccessPolicyRotatingToken", fields{
		"accessPolicyId": parentPolicy, "namePrefix": "ci", "expireAfter": "720h", "earlyRotationWindow": "168h", "deleteOnDestroy": true,
	})
	accountTokenSample    = ofAccountToken("StackServiceAccountToken", fields{"name": "ci", "secondsToLive": sampleLifetime.Seconds()})
	rotatingAccountSample = ofAccountToken("StackServiceAccountRotatingToken", fields{
		"namePrefix": "ci", "secondsToLive": sampleLifetime.Seconds(), "earlyRotationWindowSeconds": 7 * 86400, "deleteOnDestroy": true,
	})
	instanceTokenSample = ofAccountToken("ServiceAccountRotatingToken", rotatingAccountSample.spec).with(fields{"stackSlug": nil})

	rotatingSamples   = []sample{rotatingPolicySample, rotatingAccountSample, instanceTokenSample}
	plainTokenSamples = []sample{policyTokenSample, networkTokenSample, accountTokenSample}
	tokenSamples      = slices.Concat(plainTokenSamples, rotatingSamples)
	// namedSamples have a name that only one resource can have.
	namedSamples = slices.Concat([]sample{stackSample, policySample, networkSample, accountSample}, plainTokenSamples)
	// sharedSamples may be managed by several objects that agree.
	sharedSamples    = []sample{pluginSample, memberSample}
	exclusiveSamples = slices.Concat(namedSamples, rotatingSamples)
	allSamples       = slices.Concat(exclusiveSamples, sharedSamples)
)

func ofPolicy(kind string, spec fields) sample {
	return sample{
		kind: kind, spec: spec, scopes: policyScopes,
		edit: fields{"displayName": "Edited"}, rename: fields{"name": "cd"}, mistyped: "us:" + absentUUID,
		held: func(c *local.Simulator) []string {
			return describeEach(addedPolicies(c), func(p cloudsim.Policy) any { return p.ID })
		},
		remove: func(c *local.Simulator) { c.RemovePolicy(addedPolicies(c)[0].ID) },
		takeName: func(c *local.Simulator) {
			c.AddPolicy(cloudsim.Policy{
				Region: "us", Name: "ci", Scopes: []string{"set:pdc-signing"}, Realms: []cloudsim.Realm{{Type: "stack", Identifier: otherStackID}},
			})
		},
	}
}

func ofPolicyToken(kind string, spec fields) sample {
	s := ofToken(kind, merged(spec, fields{"region": "us"}), parentPolicy)
	s.scopes, s.edit, s.mistyped, s.secretKey = policyScopes, fields{"displayName": "Edited"}, "us:"+absentUUID, "attribute.token"
	return s
}

func ofAccountToken(kind string, spec fields) sample {
	s := ofToken(kind, merged(spec, fields{"stackSlug": parentStack, "serviceAccountId": parentAccount}), seededAccount)
	s.scopes, s.mistyped, s.secretKey = accountScopes, "999", "attribute.key"
	return s
}

func ofToken(kind string, spec fields, parent string) sample {
	s := sample{
		kind: kind, spec: spec, rename: fields{"namePrefix": "cd"},
		held: func(c *local.Simulator) []string {
			return describeEach(c.Tokens(), func(t cloudsim.IssuedToken) any { return t.ID })
		},
		remove: func(c *local.Simulator) {
			for _, issued := range c.Tokens() {
				c.RemoveToken(issued.Parent, issued.ID)
			}
		},
	}
	if !s.rotates() {
		s.rename = fields{"name": "cd"}
		s.takeName = func(c *local.Simulator) { c.AddToken(cloudsim.IssuedToken{Parent: parent, Name: "ci"}) }
	}
	return s
}

func (s sample) rotates() bool { return s.spec["namePrefix"] != nil }

// with returns the sample with changes to its spec. A nil value removes a field.
func (s sample) with(changes fields) sample {
	s.spec = merged(s.spec, changes)
	return s
}

func addedStacks(c *local.Simulator) []cloudsim.Stack {
	return slices.DeleteFunc(c.Stacks(), func(s cloudsim.Stack) bool {
		return slices.Contains([]string{parentStackID, otherStackID}, fmt.Sprint(s.ID))
	})
}

func addedPolicies(c *local.Simulator) []cloudsim.Policy { return c.Policies()[seededPolicies:] }

func addedAccounts(c *local.Simulator) []cloudsim.Account { return c.Accounts()[seededAccounts:] }

func installedPlugins(c *local.Simulator) (installed []string) {
	for _, stack := range c.Stacks() {
		for _, plugin := range []string{clockPlugin, otherPlugin} {
			if _, ok := c.Installed(stack.Slug, plugin); ok {
				installed = append(installed, fmt.Sprint(stack.ID, ":", plugin))
			}
		}
	}
	return installed
}

func describeEach[T any](items []T, id func(T) any) (ids []string) {
	for _, item := range items {
		ids = append(ids, fmt.Sprint(id(item)))
	}
	return ids
}
