package common

import (
	"fmt"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
)

// ConfinedTo returns an error if the config reads anything but Secrets of
// that namespace. A tenant who could would be able to send another's token to
// an address of their choice.
func (s *ProviderConfigSpec) ConfinedTo(namespace string) error {
	const elsewhere = "%s is %q, but a namespaced ProviderConfig may use only Secrets of its own namespace %q"
	source, secret := s.Credentials.Source, s.Credentials.SecretRef
	switch {
	case source == xpv2.CredentialsSourceEnvironment, source == xpv2.CredentialsSourceFilesystem:
		return fmt.Errorf(elsewhere, "spec.credentials.source", source, namespace)
	case source == xpv2.CredentialsSourceSecret && secret != nil && secret.Namespace != namespace:
		return fmt.Errorf(elsewhere, "spec.credentials.secretRef.namespace", secret.Namespace, namespace)
	case s.StackSecretRef != nil && s.StackSecretRef.Namespace != namespace:
		return fmt.Errorf(elsewhere, "spec.stackSecretRef.namespace", s.StackSecretRef.Namespace, namespace)
	default:
		return nil
	}
}
