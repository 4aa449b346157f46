package app

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// slim drops what the provider never reads from each cached object. An update
// without managed fields leaves them as they are.
func slim(cached any) (any, error) {
	if object, ok := cached.(client.Object); ok {
		object.SetManagedFields(nil)
	}
	// This is a Secret. After "kubectl apply", one of its annotations holds a copy of its data.
	if secret, ok := cached.(*metav1.PartialObjectMetadata); ok {
		secret.Annotations, secret.Labels = nil, nil
	}
	return cached, nil
}
