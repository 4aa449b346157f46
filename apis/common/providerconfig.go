// Package common holds the API types that both scopes share.
// +kubebuilder:object:generate=true
package common

import xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

// ProviderConfigSpec says how to reach and authenticate to Grafana Cloud, or to a Grafana instance.
type ProviderConfigSpec struct {
	// Credentials is a JSON object of strings. It needs the key
	// cloud_access_policy_token, and may have cloud_api_url. The kinds of the
	// oss group need url and auth instead.
	Credentials ProviderCredentials `json:"credentials"`

	// CloudAPIURL overrides cloud_api_url, which defaults to
	// https://grafana.com. Only its scheme and host are used.
	// +optional
	CloudAPIURL string `json:"cloudApiUrl,omitempty"`

	// StackSecretRef names a Secret whose keys override those of the credentials.
	// +optional
	StackSecretRef *xpv2.SecretReference `json:"stackSecretRef,omitempty"`

	// URL overrides url, the address of a Grafana instance. It may have a path.
	// +optional
	URL string `json:"url,omitempty"`

	// CloudProviderURL is accepted for compatibility. No kind of this provider uses it.
	// +optional
	CloudProviderURL string `json:"cloudProviderUrl,omitempty"`

	// ConnectionsAPIURL is accepted for compatibility. No kind of this provider uses it.
	// +optional
	ConnectionsAPIURL string `json:"connectionsApiUrl,omitempty"`

	// FleetManagementURL is accepted for compatibility. No kind of this provider uses it.
	// +optional
	FleetManagementURL string `json:"fleetManagementUrl,omitempty"`

	// OnCallURL is accepted for compatibility. No kind of this provider uses it.
	// +optional
	OnCallURL string `json:"oncallUrl,omitempty"`

	// SMURL is accepted for compatibility. No kind of this provider uses it.
	// +optional
	SMURL string `json:"smUrl,omitempty"`

	// OrgID is accepted for compatibility. No kind of this provider uses it.
	// +optional
	OrgID *int `json:"orgId,omitempty"`

	// StackID is accepted for compatibility. No kind of this provider uses it.
	// +optional
	StackID *int `json:"stackId,omitempty"`
}

// ProviderCredentials says where the credentials are.
type ProviderCredentials struct {
	// Source of the credentials. None and InjectedIdentity are not supported.
	// +kubebuilder:validation:Enum=None;Secret;InjectedIdentity;Environment;Filesystem
	Source xpv2.CredentialsSource `json:"source"`

	xpv2.CommonCredentialSelectors `json:",inline"`
}
