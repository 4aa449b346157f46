package app

import (
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// slim drops what the provider never reads from each cached object. An update
// without managed fields leaves them as they are.
func slim(cached any) (any, error) {
	if object, ok := cached.(client.Object); ok {
		object.SetManagedFields(nil)
	}
	// Every Secret of the cluster is cached, and Helm's are by far the largest.
	if secret, ok := cached.(*corev1.Secret); ok && secret.Type == "helm.sh/release.v1" {
		secret.Data = nil
	}
	return cached, nil
}
