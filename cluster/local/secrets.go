package local

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// SecretData returns the keys and values of a Secret.
func (cp *ControlPlane) SecretData(ctx context.Context, namespace, name string) (map[string]string, error) {
	var secret corev1.Secret
	if err := cp.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &secret); err != nil {
		return nil, err
	}
	data := make(map[string]string, len(secret.Data))
	for key, value := range secret.Data {
		data[key] = string(value)
	}
	return data, nil
}
