package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const (
	namespace        = "default"
	installationKind = "PluginInstallation"
	creators         = 16
	progressStep     = 1000
)

var installationResource = schema.GroupVersionResource{Group: "cloud.grafana.m.crossplane.io", Version: "v1alpha1", Resource: "plugininstallations"}

func stackOf(i int) string  { return fmt.Sprintf("stack%04d", i/pluginsPerStack) }
func pluginOf(i int) string { return fmt.Sprintf("acme-%02d-panel", i%pluginsPerStack) }
func nameOf(i int) string   { return stackOf(i) + "-" + pluginOf(i) }

func floatingInstallation(i int) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": installationResource.GroupVersion().String(),
		"kind":       installationKind,
		"metadata":   map[string]any{"name": nameOf(i), "namespace": namespace},
		"spec":       map[string]any{"forProvider": map[string]any{"stackSlug": stackOf(i), "slug": pluginOf(i), "version": "latest"}},
	}}
}

// add creates more installations and their stacks, and returns the installations' names.
func (f *fleet) add(ctx context.Context, count int) ([]string, error) {
	first, end := f.size, f.size+count
	f.size = end
	names := make([]string, 0, count)
	for i := first; i < end; i++ {
		if i%pluginsPerStack == 0 {
			f.cloud.AddStack(cloudsim.Stack{Slug: stackOf(i)})
		}
		names = append(names, nameOf(i))
	}
	var group sync.WaitGroup
	failures := make([]error, creators)
	for creator := range creators {
		group.Go(func() {
			for i := first + creator; i < end && failures[creator] == nil; i += creators {
				_, failures[creator] = f.installations.Create(ctx, floatingInstallation(i), metav1.CreateOptions{})
			}
		})
	}
	group.Wait()
	return names, errors.Join(failures...)
}

// revision is a resource version from which a watch sees only what happens next.
func (f *fleet) revision(ctx context.Context) (string, error) {
	list, err := f.installations.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return "", err
	}
	return list.GetResourceVersion(), nil
}

// awaitAll waits until each named installation has passed the check after a
// revision. One watch costs the same per object at any size, unlike a repeated list.
func (f *fleet) awaitAll(ctx context.Context, revision string, names []string, check local.Check) error {
	pending := make(map[string]bool, len(names))
	for _, name := range names {
		pending[name] = true
	}
	source := &cache.ListWatch{WatchFuncWithContext: f.installations.Watch}
	_, err := watchtools.Until(ctx, revision, source, func(e watch.Event) (bool, error) {
		o, ok := e.Object.(*unstructured.Unstructured)
		if !ok || !pending[o.GetName()] || check(o) != nil {
			return false, nil
		}
		delete(pending, o.GetName())
		if len(pending) > 0 && len(pending)%progressStep == 0 {
			progress("  %d to go", len(pending))
			// A growing log would take CPU from what is measured.
			f.cloud.ResetLog()
		}
		return len(pending) == 0, nil
	})
	if err != nil {
		return fmt.Errorf("still waiting for %d of %d installations: %w", len(pending), len(names), err)
	}
	return nil
}
