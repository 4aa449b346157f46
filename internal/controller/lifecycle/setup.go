package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujmetrics "github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

type plainQueue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Setup adds a kind's controller to the manager.
func Setup(mgr ctrl.Manager, o Options, kind mr.Kind) error {
	if err := mgr.GetFieldIndexer().IndexField(context.Background(), kind.Object, mr.Index, mr.IndexEntries); err != nil {
		return fmt.Errorf("cannot index %s: %w", kind.GVK.GroupKind(), err)
	}
	name, options := managed.ControllerName(kind.GVK.String()), o.ForControllerRuntime()
	r := NewReconciler(o, kind, event.NewAPIRecorder(mgr.GetEventRecorderFor(name)))
	q := r.NewQueue(name, options.RateLimiter)
	options.MaxConcurrentReconciles = queue.Workers
	options.NewQueue = func(string, workqueue.TypedRateLimiter[reconcile.Request]) plainQueue { return q }

	// Upjet's recorder forgets a deleted object only while it runs.
	r.reader.Metrics = ujmetrics.NewMetricRecorder(kind.GVK, mgr, o.PollInterval)
	exporter := metrics.Exporter{Kind: kind, Cache: mgr.GetCache(), Options: o.Options, Progress: q.Progress}
	if err := errors.Join(mgr.Add(r.reader.Metrics), mgr.Add(exporter)); err != nil {
		return err
	}
	controller := ctrl.NewControllerManagedBy(mgr).
		Named(name).
		WithOptions(options).
		Watches(kind.Object, r.objectEvents()).
		WatchesMetadata(&corev1.Secret{}, r.sourceEvents())
	for _, source := range clients.ConfigKinds(kind.Object) {
		controller.Watches(source, r.sourceEvents())
	}
	return controller.Complete(r)
}

func (r *Reconciler) objectEvents() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, _ plainQueue) {
			r.Added(e.Object.(resource.Managed), e.IsInInitialList)
		},
		UpdateFunc: func(_ context.Context, e watch.UpdateEvent, _ plainQueue) {
			r.Updated(e.ObjectOld.(resource.Managed), e.ObjectNew.(resource.Managed))
		},
		DeleteFunc: func(ctx context.Context, e watch.DeleteEvent, _ plainQueue) {
			r.Removed(ctx, e.Object.(ujresource.Terraformed))
		},
	}
}

func (r *Reconciler) sourceEvents() handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e watch.CreateEvent, _ plainQueue) {
			if !e.IsInInitialList {
				r.SourceChanged(nil, e.Object)
			}
		},
		UpdateFunc: func(ctx context.Context, e watch.UpdateEvent, _ plainQueue) {
			r.BlocksChanged(ctx, e.ObjectOld, e.ObjectNew)
			// A Secret has no generation. A provider config's status changes with each user.
			_, isSecret := e.ObjectNew.(*metav1.PartialObjectMetadata)
			if e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || isSecret && e.ObjectOld.GetResourceVersion() != e.ObjectNew.GetResourceVersion() {
				r.SourceChanged(e.ObjectOld, e.ObjectNew)
			}
		},
		DeleteFunc: func(_ context.Context, e watch.DeleteEvent, _ plainQueue) { r.SourceChanged(e.Object, nil) },
	}
}
