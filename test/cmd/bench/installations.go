package main

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	namespace        = "default"
	installationKind = "PluginInstallation"
)

var installationResource = schema.GroupVersionResource{Group: "cloud.grafana.m.crossplane.io", Version: "v1alpha1", Resource: "plugininstallations"}

func stackOf(i int) string  { return fmt.Sprintf("stack%04d", i/pluginsPerStack) }
func pluginOf(i int) string { return fmt.Sprintf("acme-%02d-panel", i%pluginsPerStack) }
func nameOf(i int) string   { return stackOf(i) + "-" + pluginOf(i) }

func floatingInstallation(i int) *unstructured.Unstructured {
	return newObject(installationKind, nameOf(i), fields{"stackSlug": stackOf(i), "slug": pluginOf(i), "version": "latest"})
}

// growTo adds installations and their stacks, and has the provider converge them.
func (f *fleet) growTo(ctx context.Context, size int) error {
	progress("Converging %d installations", size-f.size)
	var objects []*unstructured.Unstructured
	for ; f.size < size; f.size++ {
		if f.size%pluginsPerStack == 0 {
			f.cloud.AddStack(cloudsim.Stack{Slug: stackOf(f.size)})
		}
		objects = append(objects, floatingInstallation(f.size))
	}
	return f.converge(ctx, objects, noPoll)
}
