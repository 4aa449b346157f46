package simulation

import (
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const (
	region = "eu"
	plugin = "clock"
)

// fields are the contents of spec.forProvider, or any other JSON object.
type fields = map[string]any

// A kind says how to write manifests of a managed resource kind, and how
// somebody else would make such a resource.
type kind struct {
	name   string
	class  class
	parent *kind
	// fixed are the fields that are the same in every manifest.
	fixed fields
	// under returns the fields that name a parent resource.
	under func(parent *resource) fields
	// references name the parents' objects instead, if the kind can.
	references fields
	// nameField holds the resource's unique name. The first of names is the one
	// that a history starts with.
	nameField string
	names     []string
	// settingField is what edits change among settings, or empty if there is none.
	settingField string
	settings     []string
	// shared is true where the name is the resource's whole identity, so that an
	// object manages whatever has that name.
	shared bool
	// secretKey holds a token's value, and is empty for other kinds.
	secretKey string
	// rotation returns the lifetime and the window, and is nil unless the kind rotates.
	rotation func(lifetime, window time.Duration) fields
	// add makes a resource out of band, with settings that no manifest has.
	add func(cloud *cloudsim.Cloud, name string, parent *resource)
}

var (
	plainNames    = []string{"first", "second", "third"}
	plainSettings = []string{"red", "green", "blue"}
)

const strangersSetting = "theirs"

func reference(k *kind) fields { return fields{"name": k.objectName()} }

var stackKind = &kind{
	name: "Stack", class: stacks,
	fixed:     fields{"name": "ours", "regionSlug": region, "deleteProtection": false},
	nameField: "slug", names: plainNames, settingField: "description", settings: plainSettings,
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddStack(cloudsim.Stack{Slug: name, Region: region, Description: strangersSetting})
	},
}

var pluginKind = &kind{
	name: "PluginInstallation", class: plugins, parent: stackKind, shared: true,
	under:      inStack,
	references: fields{"cloudStackRef": reference(stackKind)},
	nameField:  "slug", names: []string{plugin}, settingField: "version", settings: []string{"1.0.0", "2.0.0", "3.0.0"},
	add: func(cloud *cloudsim.Cloud, name string, parent *resource) {
		cloud.SetPlugin(parent.name, name, "0.9.0")
	},
}

var memberKind = &kind{
	name: "OrgMember", class: members, shared: true,
	fixed:     fields{"org": cloudsim.OrgSlug},
	nameField: "user", names: plainNames, settingField: "role", settings: []string{"Viewer", "Editor", "Admin"},
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddMember(cloudsim.Member{Username: name, Role: "None"})
	},
}

var orgRealm = cloudsim.Realm{Type: "org", Identifier: strconv.Itoa(cloudsim.OrgID)}

func addPolicy(cloud *cloudsim.Cloud, name string, _ *resource) {
	cloud.AddPolicy(cloudsim.Policy{
		Region: region, Name: name, DisplayName: strangersSetting, Scopes: []string{"logs:read"}, Realms: []cloudsim.Realm{orgRealm},
	})
}

var policyKind = &kind{
	name: "AccessPolicy", class: policies,
	fixed:     fields{"region": region, "scopes": []string{"metrics:write"}, "realm": []fields{{"type": orgRealm.Type, "identifier": orgRealm.Identifier}}},
	nameField: "name", names: plainNames, settingField: "displayName", settings: plainSettings, add: addPolicy,
}

var networkKind = &kind{
	name: "PrivateDataSourceConnectNetwork", class: policies,
	// The API takes any number for a stack, and a network outlives its stack.
	fixed:     fields{"region": region, "stackIdentifier": "77"},
	nameField: "name", names: plainNames, settingField: "displayName", settings: plainSettings, add: addPolicy,
}

var accountKind = &kind{
	name: "StackServiceAccount", class: accounts, parent: stackKind,
	under:      inStack,
	references: fields{"cloudStackRef": reference(stackKind)},
	nameField:  "name", names: plainNames, settingField: "role", settings: []string{"Viewer", "Editor", "Admin"},
	add: func(cloud *cloudsim.Cloud, name string, parent *resource) {
		cloud.AddAccount(cloudsim.Account{Stack: parent.name, Name: name, Role: "None"})
	},
}

func addToken(cloud *cloudsim.Cloud, name string, parent *resource) {
	cloud.AddToken(cloudsim.IssuedToken{
		Parent: parent.handle, Name: name, DisplayName: strangersSetting, ExpiresAt: cloud.Now().Add(1000 * time.Hour).Truncate(time.Second),
	})
}

func policyTokenKind(name string, parent *kind, parentField string) *kind {
	return &kind{
		name: name, class: policyTokens, parent: parent, secretKey: "attribute.token",
		fixed:      fields{"region": region},
		under:      func(policy *resource) fields { return fields{parentField + "Id": policy.handle} },
		references: fields{parentField + "Ref": reference(parent)},
		nameField:  "name", names: plainNames, settingField: "displayName", settings: plainSettings, add: addToken,
	}
}

func inStack(stack *resource) fields { return fields{"stackSlug": stack.name} }

func inAccount(account *resource) fields {
	slug, id, _ := strings.Cut(account.handle, ":")
	return fields{"stackSlug": slug, "serviceAccountId": id}
}

var kinds = []*kind{
	stackKind, pluginKind, memberKind, policyKind, networkKind, accountKind,
	policyTokenKind("AccessPolicyToken", policyKind, "accessPolicy"),
	policyTokenKind("PrivateDataSourceConnectNetworkToken", networkKind, "pdcNetwork"),
	{
		name: "StackServiceAccountToken", class: accountTokens, parent: accountKind, secretKey: "attribute.key",
		under:      inAccount,
		references: fields{"cloudStackRef": reference(stackKind), "serviceAccountRef": reference(accountKind)},
		nameField:  "name", names: plainNames, add: addToken,
	},
	{
		name: "AccessPolicyRotatingToken", class: policyTokens, parent: policyKind, secretKey: "attribute.token",
		fixed: fields{"region": region},
		under: func(policy *resource) fields { return fields{"accessPolicyId": policy.handle} },
		rotation: func(lifetime, window time.Duration) fields {
			return fields{"expireAfter": lifetime.String(), "earlyRotationWindow": window.String()}
		},
		nameField: "namePrefix", names: plainNames, add: addToken,
	},
	{
		name: "StackServiceAccountRotatingToken", class: accountTokens, parent: accountKind, secretKey: "attribute.key",
		under: inAccount,
		rotation: func(lifetime, window time.Duration) fields {
			return fields{"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds()}
		},
		nameField: "namePrefix", names: plainNames, add: addToken,
	},
}

func (k *kind) objectName() string { return strings.ToLower(k.name) }

func (k *kind) isToken() bool { return k.secretKey != "" }

func (k *kind) rotates() bool { return k.rotation != nil }
