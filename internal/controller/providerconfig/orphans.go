package providerconfig

import (
	"context"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
)

// A UsageKind is one of the two ProviderConfigUsage kinds.
type UsageKind struct {
	GVK   schema.GroupVersionKind
	empty resource.ProviderConfigUsage
}

// UsageKinds returns the usage kinds of both scopes.
func UsageKinds() []UsageKind {
	return []UsageKind{
		{cluster.CRDGroupVersion.WithKind("ProviderConfigUsage"), &cluster.ProviderConfigUsage{}},
		{namespaced.CRDGroupVersion.WithKind("ProviderConfigUsage"), &namespaced.ProviderConfigUsage{}},
	}
}

// Setup adds a controller that gives an ownerless usage its owner back.
//
// Deleting a managed resource with --cascade=orphan leaves its usage behind.
// Crossplane's provider config controller would delete that usage, but
// Crossplane grants providers no such verb, so the config could never be
// deleted. With the reference restored, the garbage collector removes the usage
// as soon as its owner is gone.
func (k UsageKind) Setup(mgr ctrl.Manager) error {
	return ctrl.NewControllerManagedBy(mgr).
		Named("orphans/"+strings.ToLower(k.GVK.GroupKind().String())).
		For(k.empty, builder.WithPredicates(predicate.NewPredicateFuncs(isOwnerless))).
		Complete(reconcile.Func(func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
			return reconcile.Result{}, client.IgnoreNotFound(k.restoreOwner(ctx, mgr.GetClient(), request.NamespacedName))
		}))
}

func isOwnerless(usage client.Object) bool { return metav1.GetControllerOf(usage) == nil }

func (k UsageKind) restoreOwner(ctx context.Context, kube client.Client, key client.ObjectKey) error {
	usage := k.empty.DeepCopyObject().(resource.ProviderConfigUsage)
	if err := kube.Get(ctx, key, usage); err != nil || !isOwnerless(usage) {
		return err
	}
	patch := client.MergeFromWithOptions(usage.DeepCopyObject().(client.Object), client.MergeFromWithOptimisticLock{})
	owner := usage.GetResourceReference()
	// A usage is named after the UID of its owner.
	owner.UID = types.UID(usage.GetName())
	meta.AddOwnerReference(usage, meta.AsController(&owner))
	return kube.Patch(ctx, usage, patch)
}
