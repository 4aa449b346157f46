//go:build crossplane

package crossplane

import (
	"cmp"
	"context"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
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

// A pod goes on working for a while after it has been told to go. Crossplane takes some seconds
// to start the next one, so only after the longer time would a missing wait show as an overlap.
const quickShutdown, slowShutdown = 2 * time.Second, 25 * time.Second

const providerLabel = "pkg.crossplane.io/provider"

func podKey(d appsv1.Deployment) string {
	container := d.Spec.Template.Spec.Containers[0]
	return fmt.Sprint(d.UID, container.Image, container.Args, harness.JSON(container.Env))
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
		if !wanted[key] {
			pod.stopAt = cmp.Or(pod.stopAt, time.Now().Add(c.shutdownTime))
		}
		// The stand-in does not wait for its CRDs, and so needs restarts. A crash of ours must fail the test.
		if !pod.stopAt.IsZero() && time.Now().After(pod.stopAt) || pod.isStandIn && pod.hasEnded() {
			c.removePod(ctx, pods, key)
		} else if pod.hasEnded() && len(pod.object.Status.Conditions) > 0 {
			pod.object.Status.Conditions = nil
			if err := c.Cluster.Client.Status().Update(ctx, pod.object); err != nil {
				return err
			}
		}
	}
	for _, d := range deployments.Items {
		if key := podKey(d); wanted[key] && pods[key] == nil {
			if err := c.addPod(ctx, pods, d); err != nil {
				return fmt.Errorf("cannot start %s: %w", d.Name, err)
			}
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

func (c *cluster) addPod(ctx context.Context, pods map[string]*runningPod, d appsv1.Deployment) error {
	template := d.Spec.Template
	for key, other := range pods {
		if provider := template.Labels[providerLabel]; provider != "" && other.object.Labels[providerLabel] == provider {
			// On a real node both would now be running. Here they would want the same ports.
			c.overlaps.Add(1)
			c.removePod(ctx, pods, key)
		}
	}
	pod, err := c.startPod(ctx, d.Name, template.Spec)
	if err != nil {
		return err
	}
	pods[podKey(d)], pod.object = pod, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: systemNamespace, GenerateName: d.Name + "-", Labels: template.Labels},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "package-runtime", Image: template.Spec.Containers[0].Image}}},
	}
	if err := c.Cluster.Client.Create(ctx, pod.object); err != nil {
		return err
	}
	pod.object.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	return c.Cluster.Client.Status().Update(ctx, pod.object)
}

func (c *cluster) removePod(ctx context.Context, pods map[string]*runningPod, key string) {
	pods[key].remove()
	if err := c.Cluster.Client.Delete(ctx, pods[key].object); err != nil && ctx.Err() == nil {
		c.T.Log("kubelet:", err)
	}
	delete(pods, key)
}

// expectNoOverlap fails if a Provider's pod has ever started while another of its pods was running.
func (c *cluster) expectNoOverlap() {
	c.T.Helper()
	if count := c.overlaps.Load(); count > 0 {
		c.T.Errorf("%d times, a pod started before the old one had stopped", count)
	}
}
