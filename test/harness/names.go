package harness

// The kinds that the provider serves.
const (
	StackKind                = "Stack"
	PluginKind               = "PluginInstallation"
	MemberKind               = "OrgMember"
	PolicyKind               = "AccessPolicy"
	PolicyTokenKind          = "AccessPolicyToken"
	RotatingPolicyTokenKind  = "AccessPolicyRotatingToken"
	AccountKind              = "StackServiceAccount"
	AccountTokenKind         = "StackServiceAccountToken"
	RotatingAccountTokenKind = "StackServiceAccountRotatingToken"
	NetworkKind              = "PrivateDataSourceConnectNetwork"
	NetworkTokenKind         = "PrivateDataSourceConnectNetworkToken"
)

// The annotations with which users steer an object.
const (
	ExternalName = "crossplane.io/external-name"
	Paused       = "crossplane.io/paused"
	PollInterval = "crossplane.io/poll-interval"
	Rotate       = "grafanacloud.crossplane.io/rotate"
)

// A Scope is one of the two API families.
type Scope string

// The scopes.
const (
	ClusterScope    Scope = "Cluster"
	NamespacedScope Scope = "Namespaced"
)

// Scopes holds both.
var Scopes = []Scope{ClusterScope, NamespacedScope}

// Group is that of the scope's provider configs.
func (s Scope) Group() string {
	if s == NamespacedScope {
		return "grafana.m.crossplane.io"
	}
	return "grafana.crossplane.io"
}

// APIVersion is that of the scope's managed resources.
func (s Scope) APIVersion() string { return "cloud." + s.Group() + "/v1alpha1" }
