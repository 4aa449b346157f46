//go:build crossplane

package crossplane

import (
	"context"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// startKubelet runs one pod for each Deployment that Crossplane makes, and
// replaces it when its template changes.
func (c *cluster) startKubelet() {
	ctx, cancel := context.WithCancel(context.Background())
	pods, done := map[string]*runningPod{}, make(chan struct{})
	go func() {
		defer close(done)
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			if err := c.syncPods(ctx, pods); err != nil && ctx.Err() == nil {
				c.T.Log("kubelet:", err)
			}
		}, 300*time.Millisecond)
	}()
	c.T.Cleanup(func() {
		cancel()
		<-done
		for _, pod := range pods {
			pod.remove()
		}
	})
}

func podKey(d appsv1.Deployment) string {
	container := d.Spec.Template.Spec.Containers[0]
	return fmt.Sprint(d.UID, container.Image, container.Args)
}

// syncPods keeps the running pods by their podKey.
func (c *cluster) syncPods(ctx context.Context, pods map[string]*runningPod) error {
	deployments := &appsv1.DeploymentList{}
	if err := c.Cluster.Client.List(ctx, deployments, client.InNamespace(systemNamespace)); err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, d := range deployments.Items {
		wanted[podKey(d)] = *d.Spec.Replicas > 0
	}
	for key, pod := range pods {
		// The stand-in does not wait for its CRDs, and so needs restarts. A crash of ours must fail the test.
		if !wanted[key] || pod.isStandIn && pod.hasEnded() {
			pod.remove()
			delete(pods, key)
		}
	}
	for _, d := range deployments.Items {
		if key := podKey(d); wanted[key] && pods[key] == nil {
			pod, err := c.startPod(ctx, d.Name, d.Spec.Template.Spec)
			if err != nil {
				return fmt.Errorf("cannot start %s: %w", d.Name, err)
			}
			pods[key] = pod
		}
		if len(d.Status.Conditions) == 0 {
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue}}
			if err := c.Cluster.Client.Status().Update(ctx, &d); err != nil {
				return err
			}
		}
	}
	return nil
}
