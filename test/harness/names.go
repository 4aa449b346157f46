package harness

import "cmp"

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
	InstanceTokenKind        = "ServiceAccountRotatingToken"
	MonitoringKind           = "Installation"
)

// The annotations with which users steer an object.
const (
	ExternalName = "crossplane.io/external-name"
	Paused       = "crossplane.io/paused"
	PollInterval = "crossplane.io/poll-interval"
	Rotate       = "grafanacloud.crossplane.io/rotate"
	Revoke       = "grafanacloud.crossplane.io/revoke"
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

// APIVersionOf returns that of a managed kind.
func (s Scope) APIVersionOf(kind string) string {
	return cmp.Or(map[string]string{InstanceTokenKind: "oss", MonitoringKind: "sm"}[kind], "cloud") + "." + s.Group() + "/v1alpha1"
}
