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
	pods, done := map[string]func(){}, make(chan struct{})
	go func() {
		defer close(done)
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			if err := c.syncPods(ctx, pods); err != nil && ctx.Err() == nil {
				c.t.Log("kubelet:", err)
			}
		}, 300*time.Millisecond)
	}()
	c.t.Cleanup(func() {
		cancel()
		<-done
		for _, stop := range pods {
			stop()
		}
	})
}

func podKey(d appsv1.Deployment) string {
	container := d.Spec.Template.Spec.Containers[0]
	return fmt.Sprint(d.UID, container.Image, container.Args)
}

// syncPods keeps what stops each running pod, by its podKey.
func (c *cluster) syncPods(ctx context.Context, pods map[string]func()) error {
	deployments := &appsv1.DeploymentList{}
	if err := c.Client.List(ctx, deployments, client.InNamespace(systemNamespace)); err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, d := range deployments.Items {
		wanted[podKey(d)] = *d.Spec.Replicas > 0
	}
	for key, stop := range pods {
		if !wanted[key] {
			stop()
			delete(pods, key)
		}
	}
	for _, d := range deployments.Items {
		if key := podKey(d); wanted[key] && pods[key] == nil {
			stop, err := c.startPod(ctx, d.Name, d.Spec.Template.Spec)
			if err != nil {
				return fmt.Errorf("cannot start %s: %w", d.Name, err)
			}
			pods[key] = stop
		}
		if len(d.Status.Conditions) == 0 {
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue}}
			if err := c.Client.Status().Update(ctx, &d); err != nil {
				return err
			}
		}
	}
	return nil
}
