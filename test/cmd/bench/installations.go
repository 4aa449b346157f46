package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	namespace        = "default"
	installationKind = "PluginInstallation"
	creators         = 16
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
				_, failures[creator] = f.resource(installationKind).Create(ctx, floatingInstallation(i), metav1.CreateOptions{})
			}
		})
	}
	group.Wait()
	return names, errors.Join(failures...)
}
