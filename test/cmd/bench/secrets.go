package main

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	unrelatedSecrets = 400
	secretBytes      = 500 << 10
	// secretsFleet is small, so that the provider's own needs cannot hide much.
	secretsFleet = pluginsPerStack
)

type secretsCost struct{ without, with mebibytes }

// measureSecrets restarts the provider before and after the cluster gains large Secrets. Half of them are Helm's.
func (f *fleet) measureSecrets(ctx context.Context) (*secretsCost, error) {
	if _, err := f.growTo(ctx, secretsFleet); err != nil {
		return nil, err
	}
	without, err := f.measurePass(ctx, f.size, func() error { return f.awaitReconciles(ctx, f.size) })
	if err != nil {
		return nil, err
	}
	f.stop()
	progress("Creating %d unrelated Secrets", unrelatedSecrets)
	for i := range unrelatedSecrets {
		if err := f.cluster.Client.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprint("unrelated-", i)},
			Type:       []corev1.SecretType{corev1.SecretTypeOpaque, "helm.sh/release.v1"}[i%2],
			Data:       map[string][]byte{"data": make([]byte, secretBytes)},
		}); err != nil {
			return nil, err
		}
	}
	with, err := f.measurePass(ctx, f.size, func() error { return f.awaitReconciles(ctx, f.size) })
	return &secretsCost{without: without.peakMemory, with: with.peakMemory}, err
}
