package main

import (
	"context"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const progressStep = 1000

func (f *fleet) resource(kind string) dynamic.ResourceInterface {
	plural, _ := meta.UnsafeGuessKindToResource(installationResource.GroupVersion().WithKind(kind))
	return f.kube.Resource(plural).Namespace(namespace)
}

// revision is a resource version from which a watch sees only what happens next.
func (f *fleet) revision(ctx context.Context, kind string) (string, error) {
	list, err := f.resource(kind).List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return "", err
	}
	return list.GetResourceVersion(), nil
}

func (f *fleet) watch(ctx context.Context, kind, revision string, done func(watch.Event) bool) error {
	_, err := watchtools.Until(ctx, revision, &cache.ListWatch{WatchFuncWithContext: f.resource(kind).Watch}, func(e watch.Event) (bool, error) { return done(e), nil })
	return err
}

// awaitAll waits until each named object has passed the check after a revision.
// One watch costs the same per object at any size, unlike a repeated list.
func (f *fleet) awaitAll(ctx context.Context, kind, revision string, names []string, check local.Check) error {
	pending := make(map[string]bool, len(names))
	for _, name := range names {
		pending[name] = true
	}
	err := f.watch(ctx, kind, revision, func(e watch.Event) bool {
		o, ok := e.Object.(*unstructured.Unstructured)
		if !ok || !pending[o.GetName()] || check(o) != nil {
			return false
		}
		delete(pending, o.GetName())
		if len(pending) > 0 && len(pending)%progressStep == 0 {
			progress("  %d of kind %s to go", len(pending), kind)
			// A growing log would take CPU from what is measured.
			f.cloud.ResetLog()
		}
		return len(pending) == 0
	})
	if err != nil {
		return fmt.Errorf("still waiting for %d of %d objects of kind %s: %w", len(pending), len(names), kind, err)
	}
	return nil
}

// watchUnsynced returns a function that stops watching, and counts the objects that were seen
// with Synced=False. That fails if a watch has ended early, and so may have missed some.
func (f *fleet) watchUnsynced(ctx context.Context) (count func() (int, error), _ error) {
	ctx, stop := context.WithCancel(ctx)
	var seen sync.Map
	var watches errgroup.Group
	count = func() (n int, err error) {
		stop()
		err = watches.Wait()
		for range seen.Range {
			n++
		}
		return n, err
	}
	for _, kind := range local.MixKinds {
		revision, err := f.revision(ctx, kind)
		if err != nil {
			stop()
			return nil, err
		}
		watches.Go(func() error {
			err := f.watch(ctx, kind, revision, func(e watch.Event) bool {
				if object, ok := e.Object.(*unstructured.Unstructured); ok && local.ConditionOf(object, "Synced").Status == "False" {
					seen.Store(object.GetUID(), nil)
				}
				return false
			})
			if ctx.Err() != nil {
				return nil
			}
			return err
		})
	}
	return count, nil
}
