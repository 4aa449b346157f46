package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
)

// exportMetrics exports Crossplane's state metrics and ours until the context
// ends. Only the leader runs it, so that sums over pods are right.
func (r *Reconciler) exportMetrics(ctx context.Context) error {
	o, gvk := r.options, r.kind.GVK
	informer, err := r.manager.GetCache().GetInformer(ctx, r.kind.Object, cache.BlockUntilSynced(false))
	if err != nil {
		return fmt.Errorf("cannot watch %s for its metrics: %w", gvk.GroupKind(), err)
	}
	// A count of half the objects would pass for the truth.
	if !toolscache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return nil
	}
	objects := cachedObjects(informer.(toolscache.SharedInformer).GetStore())
	if err := errors.Join(
		ctrlmetrics.Registry.Register(metrics.NewObjects(gvk.GroupKind(), r.descriptor.Token, objects, o.Now)),
		ctrlmetrics.Registry.Register(metrics.NewPolls(gvk.GroupKind(), r.progress)),
	); err != nil {
		return err
	}
	wait.Until(func() { metrics.RecordStates(o.MetricOptions.MRStateMetrics, gvk, objects()) }, o.MetricOptions.PollStateMetricInterval, ctx.Done())
	return nil
}

// cachedObjects lists the cache's own objects, which must not be changed. A client's list
// copies them, and doing that every few seconds would cost more than all their polls.
func cachedObjects(store toolscache.Store) func() []resource.Managed {
	return func() []resource.Managed {
		cached := store.List()
		objects := make([]resource.Managed, len(cached))
		for i, object := range cached {
			objects[i] = object.(resource.Managed)
		}
		return objects
	}
}

func (r *Reconciler) progress() metrics.Progress {
	p, now := metrics.Progress{Visits: r.visits.Load(), PollInterval: r.options.PollInterval}, r.options.Now()
	r.memories.Range(func(_, remembered any) bool {
		m := remembered.(*memory)
		if p.Objects, p.TotalWait = p.Objects+1, p.TotalWait+m.wait.Latest(now); m.wait.HasBegun() {
			p.Waiting++
		}
		return true
	})
	return p
}
