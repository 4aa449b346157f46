// Package providerconfig counts the users of each provider config, and keeps
// one that has users from being deleted.
package providerconfig

import (
	"context"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/providerconfig"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	watch "sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
)

// A Kind is one of the provider config kinds.
type Kind struct {
	resource.ProviderConfigKinds
	config, usage client.Object
}

// Kinds returns the three provider config kinds.
func Kinds() []Kind {
	kind := func(group schema.GroupVersion, name string, config, usage client.Object) Kind {
		return Kind{config: config, usage: usage, ProviderConfigKinds: resource.ProviderConfigKinds{
			Config:    group.WithKind(name),
			Usage:     group.WithKind("ProviderConfigUsage"),
			UsageList: group.WithKind("ProviderConfigUsageList"),
		}}
	}
	return []Kind{
		kind(cluster.CRDGroupVersion, "ProviderConfig", &cluster.ProviderConfig{}, &cluster.ProviderConfigUsage{}),
		kind(namespaced.CRDGroupVersion, "ProviderConfig", &namespaced.ProviderConfig{}, &namespaced.ProviderConfigUsage{}),
		kind(namespaced.CRDGroupVersion, "ClusterProviderConfig", &namespaced.ClusterProviderConfig{}, &namespaced.ProviderConfigUsage{}),
	}
}

// Setup adds the kind's controller. Each count reads all usages, so those that
// come or go within the delay share one.
func (k Kind) Setup(mgr ctrl.Manager, o controller.Options, delay time.Duration) error {
	name := providerconfig.ControllerName(k.Config.GroupKind().String())
	return ctrl.NewControllerManagedBy(mgr).
		Named(name).
		WithOptions(o.ForControllerRuntime()).
		For(k.config).
		Watches(k.usage, k.usageEvents(delay)).
		Complete(providerconfig.NewReconciler(mgr, k.ProviderConfigKinds,
			providerconfig.WithLogger(o.Logger.WithValues("controller", name)),
			providerconfig.WithRecorder(event.NewAPIRecorder(mgr.GetEventRecorderFor(name))),
		))
}

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

type delayedQueue struct {
	queue
	delay time.Duration
}

func (q delayedQueue) Add(request reconcile.Request) { q.AddAfter(request, q.delay) }

func (k Kind) usageEvents(delay time.Duration) handler.EventHandler {
	events := &resource.EnqueueRequestForProviderConfig{Kind: k.Config.Kind}
	return handler.Funcs{
		CreateFunc: func(ctx context.Context, e watch.CreateEvent, q queue) { events.Create(ctx, e, delayedQueue{q, delay}) },
		UpdateFunc: func(ctx context.Context, e watch.UpdateEvent, q queue) { events.Update(ctx, e, delayedQueue{q, delay}) },
		DeleteFunc: func(ctx context.Context, e watch.DeleteEvent, q queue) { events.Delete(ctx, e, delayedQueue{q, delay}) },
	}
}
