package harness

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

type (
	// An Object is any Kubernetes object, as last read.
	Object = unstructured.Unstructured
	// Fields is a manifest, or a part of one.
	Fields = map[string]any
)

// Each tenant keeps its credential under this key of this Secret.
const (
	CredentialsSecret = "credentials"
	CredentialsKey    = "json"
)

// Credentials returns what that key holds.
func Credentials(token, endpoint string) string {
	return JSON(Fields{"cloud_access_policy_token": token, "cloud_api_url": endpoint})
}

// WithInstance adds a Grafana instance to such credentials.
func WithInstance(credentials, url, auth string) string {
	return strings.TrimSuffix(credentials, "}") + "," + strings.TrimPrefix(JSON(Fields{"url": url, "auth": auth}), "{")
}

// A Tenant writes the manifests of one provider config and of the objects that use it.
type Tenant struct {
	Scope Scope
	// Name is that of the provider config.
	Name string
	// Namespace holds the tenant's Secrets and, in the namespaced scope, all else.
	Namespace string
}

// Metadata names an object of the tenant's scope.
func (t Tenant) Metadata(name string) Fields {
	if t.Scope == NamespacedScope {
		return Fields{"name": name, "namespace": t.Namespace}
	}
	return Fields{"name": name}
}

// SecretCredentials is a provider config's spec.credentials.
func (t Tenant) SecretCredentials() Fields {
	return Fields{"source": "Secret", "secretRef": Fields{"name": CredentialsSecret, "namespace": t.Namespace, "key": CredentialsKey}}
}

// An Option adjusts the manifest of a managed resource.
type Option func(metadata, spec Fields)

// Manifest returns a managed resource.
func (t Tenant) Manifest(kind, name string, forProvider Fields, options ...Option) Fields {
	configRef := Fields{"name": t.Name}
	if t.Scope == NamespacedScope {
		configRef["kind"] = "ProviderConfig"
	}
	metadata, spec := t.Metadata(name), Fields{"forProvider": forProvider, "providerConfigRef": configRef}
	for _, adjust := range options {
		adjust(metadata, spec)
	}
	return Fields{"apiVersion": t.Scope.APIVersionOf(kind), "kind": kind, "metadata": metadata, "spec": spec}
}

// WithSecretNamed has the object publish to a Secret in the tenant's namespace.
func (t Tenant) WithSecretNamed(name string) Option {
	ref := Fields{"name": name}
	if t.Scope == ClusterScope {
		ref["namespace"] = t.Namespace
	}
	return WithSpec("writeConnectionSecretToRef", ref)
}

// WithOwnSecret names that Secret after the object.
func (t Tenant) WithOwnSecret() Option {
	return func(metadata, spec Fields) { t.WithSecretNamed(metadata["name"].(string))(metadata, spec) }
}

// WithAnnotation adds an annotation.
func WithAnnotation(key, value string) Option {
	return func(metadata, _ Fields) {
		if metadata["annotations"] == nil {
			metadata["annotations"] = Fields{}
		}
		metadata["annotations"].(Fields)[key] = value
	}
}

// WithExternalName imports a resource.
func WithExternalName(name string) Option { return WithAnnotation(ExternalName, name) }

// WithSpec sets a field beside forProvider.
func WithSpec(key string, value any) Option {
	return func(_, spec Fields) { spec[key] = value }
}

// WithPolicies sets the management policies.
func WithPolicies(policies ...string) Option { return WithSpec("managementPolicies", policies) }
