package simulation

import (
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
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
	settings  []*setting
	// shared is true where the name is the resource's whole identity, so that an
	// object manages whatever has that name.
	shared bool
	// callsInstance is true for a kind that knows nothing of grafana.com's stacks and organizations.
	callsInstance bool
	// secretKey holds a token's value, and is empty for other kinds.
	secretKey string
	// rotation returns the lifetime and the window, and is nil unless the kind rotates.
	rotation func(lifetime, window time.Duration) fields
	// badEdits are invalid or immutable changes of a kind that rotates.
	badEdits []fields
	// add makes a resource out of band, with settings that no manifest has.
	add func(cloud *cloudsim.Cloud, name string, parent *resource)
}

var plainNames = []string{"first", "second", "third"}

func reference(k *kind) fields { return fields{"name": k.objectName()} }

var stackKind = &kind{
	name: "Stack", class: stacks,
	fixed:     fields{"name": "ours", "regionSlug": region},
	nameField: "slug", names: plainNames, settings: []*setting{description, protection, labels},
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddStack(cloudsim.Stack{Slug: name, Region: region, Name: "ours", Description: description.theirs, Labels: splitLabels[string](labels.theirs)})
	},
}

var pluginKind = &kind{
	name: "PluginInstallation", class: plugins, parent: stackKind, shared: true,
	under:      inStack,
	references: fields{"cloudStackRef": reference(stackKind)},
	nameField:  "slug", names: []string{plugin}, settings: []*setting{version},
	add: func(cloud *cloudsim.Cloud, name string, parent *resource) {
		cloud.SetPlugin(parent.name, name, version.theirs)
	},
}

var memberKind = &kind{
	name: "OrgMember", class: members, shared: true,
	fixed:     fields{"org": cloudsim.OrgSlug},
	nameField: "user", names: plainNames, settings: []*setting{memberRole, billing},
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddMember(cloudsim.Member{Username: name, Role: memberRole.theirs, Billing: true})
	},
}

var orgRealmFields = fields{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}

// networkStack need not exist. The API takes any number for a stack, and a network outlives its stack.
const networkStack = "77"

var policyKind = &kind{
	name: "AccessPolicy", class: policies,
	fixed:     fields{"region": region, "scopes": []string{"metrics:read"}, "realm": []fields{orgRealmFields}},
	nameField: "name", names: plainNames, settings: []*setting{displayName, labelPolicy, conditions},
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddPolicy(cloudsim.Policy{
			Region: region, Name: name, DisplayName: displayName.theirs, Scopes: []string{"logs:read"}, AllowedSubnets: []string{conditions.theirs},
			Realms: []cloudsim.Realm{{Type: "org", Identifier: strconv.Itoa(cloudsim.OrgID), Selectors: []string{labelPolicy.theirs}}},
		})
	},
}

var networkKind = &kind{
	name: "PrivateDataSourceConnectNetwork", class: policies,
	fixed:     fields{"region": region, "stackIdentifier": networkStack},
	nameField: "name", names: plainNames, settings: []*setting{displayName},
	add: func(cloud *cloudsim.Cloud, name string, _ *resource) {
		cloud.AddPolicy(cloudsim.Policy{
			Region: region, Name: name, DisplayName: displayName.theirs, Scopes: []string{"set:pdc-signing"},
			Realms: []cloudsim.Realm{{Type: "stack", Identifier: networkStack}},
		})
	},
}

var accountKind = &kind{
	name: "StackServiceAccount", class: accounts, parent: stackKind,
	under:      inStack,
	references: fields{"cloudStackRef": reference(stackKind)},
	nameField:  "name", names: plainNames, settings: []*setting{accountRole},
	add: func(cloud *cloudsim.Cloud, name string, parent *resource) {
		cloud.AddAccount(cloudsim.Account{Stack: parent.name, Name: name, Role: accountRole.theirs})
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
		nameField:  "name", names: plainNames, settings: []*setting{displayName, expiresAt}, add: addToken,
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
		badEdits:  []fields{{"expireAfter": "30d"}, {"namePrefix": "Not Valid"}, {"accessPolicyId": "00000000-0000-4000-8000-00000000dead"}, {"region": "us"}},
		nameField: "namePrefix", names: plainNames, add: addToken,
	},
	{
		name: "StackServiceAccountRotatingToken", class: accountTokens, parent: accountKind, secretKey: "attribute.key",
		under: inAccount,
		rotation: func(lifetime, window time.Duration) fields {
			return fields{"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds()}
		},
		badEdits:  []fields{{"secondsToLive": -1}, {"serviceAccountId": "999"}, {"stackSlug": "nowhere"}},
		nameField: "namePrefix", names: plainNames, add: addToken,
	},
	{
		name: harness.InstanceTokenKind, class: accountTokens, parent: accountKind, secretKey: "attribute.key", callsInstance: true,
		under: func(account *resource) fields {
			return fields{"serviceAccountId": inAccount(account)["serviceAccountId"]}
		},
		rotation: func(lifetime, window time.Duration) fields {
			return fields{"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds()}
		},
		badEdits:  []fields{{"secondsToLive": -1}, {"serviceAccountId": "999"}},
		nameField: "namePrefix", names: plainNames, add: addToken,
	},
}

func (k *kind) objectName() string { return strings.ToLower(k.name) }

func (k *kind) isToken() bool { return k.secretKey != "" }

func (k *kind) rotates() bool { return k.rotation != nil }
