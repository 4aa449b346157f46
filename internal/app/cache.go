package app

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
)

// slim drops what the provider never reads from each cached object. Managed fields
// are never written back: an update without any leaves them as they are, and a managed resource is patched.
func slim(cached any) (any, error) {
	switch object := cached.(type) {
	case resource.Managed:
		object.SetManagedFields(authorship.Condense(object.GetManagedFields()))
	case client.Object:
		object.SetManagedFields(nil)
	}
	// This is a Secret. After "kubectl apply", one of its annotations holds a copy of its data.
	if secret, ok := cached.(*metav1.PartialObjectMetadata); ok {
		secret.Annotations, secret.Labels = nil, nil
	}
	return cached, nil
}
