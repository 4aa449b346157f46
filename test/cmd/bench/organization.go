package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrlclient "sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

var (
	secretResource = corev1.SchemeGroupVersion.WithResource("secrets")
	usageResource  = schema.GroupVersionResource{Group: "grafana.m.crossplane.io", Version: "v1beta1", Resource: "providerconfigusages"}
)

// An organization is a fleet whose stacks each have the objects of local.AddMix.
type organization struct {
	*fleet
	stacks int
	// slugs counts those that were ever used, since a deleted stack's stays reserved for a while.
	slugs   int
	objects []*unstructured.Unstructured
}

// growTo adds stacks, and leaves the provider that has converged them running.
func (o *organization) growTo(ctx context.Context, stacks int, poll time.Duration) error {
	if o.stacks >= stacks {
		return nil
	}
	o.stop()
	progress("Growing the organization to %d stacks", stacks)
	first := len(o.objects)
	for ; o.stacks < stacks; o.stacks, o.slugs = o.stacks+1, o.slugs+1 {
		o.objects = append(o.objects, local.AddMix(o.cloud, namespace, fmt.Sprintf("stack%04d", o.slugs))...)
	}
	return o.converge(ctx, o.objects[first:], poll)
}

// dissolve deletes every object, and waits until the running provider has deleted their resources.
func (o *organization) dissolve(ctx context.Context) error {
	progress("Deleting %d objects", len(o.objects))
	// Children then go before their parents.
	slices.Reverse(o.objects)
	if err := o.delete(ctx, o.objects); err != nil {
		return err
	}
	o.stacks, o.objects = 0, nil
	for _, kind := range local.MixKinds {
		err := local.Poll(ctx, func() error {
			left, err := o.resource(kind).List(ctx, metav1.ListOptions{Limit: 1})
			if err != nil || len(left.Items) == 0 {
				return err
			}
			return fmt.Errorf("%s %s still exists: Synced is %+v", kind, left.Items[0].GetName(), local.ConditionOf(&left.Items[0], "Synced"))
		})
		if err != nil {
			return err
		}
	}
	return o.collectGarbage(ctx)
}

// collectGarbage deletes what the objects owned, since this control plane has no garbage collector.
func (o *organization) collectGarbage(ctx context.Context) error {
	for _, resource := range []schema.GroupVersionResource{secretResource, usageResource} {
		client := o.kube.Resource(resource).Namespace(namespace)
		list, err := client.List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		var owned []*unstructured.Unstructured
		for i := range list.Items {
			if len(list.Items[i].GetOwnerReferences()) > 0 {
				owned = append(owned, &list.Items[i])
			}
		}
		if err := forEach(owned, func(item *unstructured.Unstructured) error {
			return ctrlclient.IgnoreNotFound(client.Delete(ctx, item.GetName(), metav1.DeleteOptions{}))
		}); err != nil {
			return err
		}
	}
	return nil
}
