package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/metrics"
)

// AddStateMetrics exports how many objects of a kind exist, are ready and are synced.
func AddStateMetrics(mgr ctrl.Manager, o Options, kind Kind) error {
	// The recorder fills the list that it is given, and others copy kind.List for an empty one.
	list := kind.List.DeepCopyObject().(resource.ManagedList)
	recorder := statemetrics.NewMRStateRecorder(mgr.GetClient(), o.Logger, o.MetricOptions.MRStateMetrics, list, o.MetricOptions.PollStateMetricInterval)
	if err := mgr.Add(recorder); err != nil {
		return fmt.Errorf("cannot add the state metrics of %s: %w", kind.GVK.GroupKind(), err)
	}
	return nil
}

// addMetrics exports Crossplane's state metrics and ours. Only the leader does,
// so that sums over pods are right.
func (r *Reconciler) addMetrics() error {
	mgr, o, kind := r.manager, r.options, r.kind
	cache := uncopiedLists{mgr.GetClient()}
	if err := AddStateMetrics(managerWithClient{mgr, cache}, o, kind); err != nil {
		return err
	}
	list := func(ctx context.Context) ([]resource.Managed, error) {
		objects := kind.List.DeepCopyObject().(resource.ManagedList)
		err := cache.List(ctx, objects)
		return objects.GetItems(), err
	}
	return mgr.Add(manager.RunnableFunc(func(context.Context) error {
		return errors.Join(
			ctrlmetrics.Registry.Register(metrics.NewObjects(kind.GVK.GroupKind(), r.descriptor.Token, list, o.Now)),
			ctrlmetrics.Registry.Register(metrics.NewPolls(kind.GVK.GroupKind(), r.progress)),
		)
	}))
}

func (r *Reconciler) progress() metrics.Progress {
	p, now := metrics.Progress{Visits: r.visits.Load(), PollInterval: r.options.PollInterval}, r.options.Now()
	r.memories.Range(func(_, remembered any) bool {
		wait := &remembered.(*memory).wait
		if p.Objects, p.TotalWait = p.Objects+1, p.TotalWait+wait.Latest(now); wait.HasBegun() {
			p.Waiting++
		}
		return true
	})
	return p
}

// uncopiedLists is for callers that only count, every few seconds.
type uncopiedLists struct{ client.Client }

func (c uncopiedLists) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	return c.Client.List(ctx, list, append(options, client.UnsafeDisableDeepCopy)...)
}
