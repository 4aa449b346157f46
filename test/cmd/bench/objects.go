package main

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// writers is how many requests to Kubernetes are in flight at once.
const writers = 16

type fields = map[string]any

func newObject(kind, name string, forProvider fields) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: fields{
		"apiVersion": installationResource.GroupVersion().String(), "kind": kind,
		"metadata": fields{"name": name, "namespace": namespace}, "spec": fields{"forProvider": forProvider},
	}}
}

func withSpec(o *unstructured.Unstructured, field string, value any) *unstructured.Unstructured {
	o.Object["spec"].(fields)[field] = value
	return o
}

func forEach(objects []*unstructured.Unstructured, do func(*unstructured.Unstructured) error) error {
	var group errgroup.Group
	group.SetLimit(writers)
	for _, o := range objects {
		group.Go(func() error { return do(o) })
	}
	return group.Wait()
}

func (f *fleet) create(ctx context.Context, objects []*unstructured.Unstructured) error {
	return forEach(objects, func(o *unstructured.Unstructured) error {
		_, err := f.resource(o.GetKind()).Create(ctx, o, metav1.CreateOptions{})
		return err
	})
}

// converge creates objects while nothing runs, and then has the provider converge them with no limit on its calls.
func (f *fleet) converge(ctx context.Context, objects []*unstructured.Unstructured, poll time.Duration) error {
	f.limit(0)
	if err := f.create(ctx, objects); err != nil {
		return err
	}
	return f.awaitAfter(ctx, objects, local.Converged, func() error { return f.restart(ctx, providerBuild, fastRate, poll) })
}

// awaitAfter takes a step, and waits until each object has passed the check since that began.
func (f *fleet) awaitAfter(ctx context.Context, objects []*unstructured.Unstructured, check local.Check, step func() error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	for kind, names := range namesByKind(objects) {
		revision, err := f.revision(ctx, kind)
		if err != nil {
			return err
		}
		group.Go(func() error { return f.awaitAll(ctx, kind, revision, names, check) })
	}
	if err := step(); err != nil {
		return err
	}
	return group.Wait()
}

func namesByKind(objects []*unstructured.Unstructured) map[string][]string {
	names := map[string][]string{}
	for _, o := range objects {
		names[o.GetKind()] = append(names[o.GetKind()], o.GetName())
	}
	return names
}

func (f *fleet) delete(ctx context.Context, objects []*unstructured.Unstructured) error {
	return forEach(objects, func(o *unstructured.Unstructured) error {
		return f.resource(o.GetKind()).Delete(ctx, o.GetName(), metav1.DeleteOptions{})
	})
}
