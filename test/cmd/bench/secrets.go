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

	maxSecretsGrowth = 1.2
)

// secretsPhase restarts the provider before and after the cluster gains large Secrets. Half of them are Helm's.
func (f *fleet) secretsPhase(ctx context.Context) ([]row, error) {
	if err := f.growTo(ctx, secretsFleet); err != nil {
		return nil, err
	}
	without, err := f.peakOfRestart(ctx)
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
	with, err := f.peakOfRestart(ctx)
	if err != nil {
		return nil, err
	}
	return []row{{
		measure:  fmt.Sprintf("Peak resident memory with %d unrelated Secrets of %d KiB", unrelatedSecrets, secretBytes>>10),
		provider: fmt.Sprintf("%.0f MiB, against %.0f MiB", with, without),
		target:   fmt.Sprintf("at most %v times that without them", maxSecretsGrowth), met: with <= maxSecretsGrowth*without,
	}}, nil
}

func (f *fleet) peakOfRestart(ctx context.Context) (mebibytes, error) {
	if err := f.restart(ctx, providerBuild, defaultRate, noPoll); err != nil {
		return 0, err
	}
	if err := f.awaitReconciles(ctx, f.size); err != nil {
		return 0, err
	}
	return peakMemory(f.running.PID())
}
