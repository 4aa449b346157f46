package lifecycle

// Under foreground deletion, the garbage collector deletes an object's Secret at
// once, before any controller can act. A token's value would then be lost to its
// heir. The collector spares a Secret that has another owner, though. So each
// connection Secret gets its object's CRD as a second owner, the keeper, until
// the object is released. A finalizer would do as well, but Grafana's provider
// would never remove it after a rollback.

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

// annotationForeground holds the UID of an object that was deleted in the foreground, so that a copy does not take the mark along.
const annotationForeground = "grafanacloud.crossplane.io/deleted-in-foreground"

var keeperType = metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}

func isKeeper(owner metav1.OwnerReference) bool { return owner.Kind == keeperType.Kind }

// keeper returns the owner reference of a kind's CRD. There is none for a provider that may not read CRDs.
func (r *Reconciler) keeper(ctx context.Context, kind Kind) ([]metav1.OwnerReference, error) {
	if known, ok := r.keepers.Load(kind.GVK); ok {
		return known.([]metav1.OwnerReference), nil
	}
	plural, _ := apimeta.UnsafeGuessKindToResource(kind.GVK)
	crd, keeper := &metav1.PartialObjectMetadata{TypeMeta: keeperType}, []metav1.OwnerReference(nil)
	switch err := r.manager.GetAPIReader().Get(ctx, client.ObjectKey{Name: plural.GroupResource().String()}, crd); {
	case err == nil:
		keeper = []metav1.OwnerReference{{APIVersion: keeperType.APIVersion, Kind: keeperType.Kind, Name: crd.Name, UID: crd.UID}}
	case !kerrors.IsForbidden(err) && !kerrors.IsNotFound(err):
		return nil, fmt.Errorf("cannot get the CRD of %s: %w", kind.GVK.GroupKind(), err)
	}
	r.keepers.Store(kind.GVK, keeper)
	return keeper, nil
}

// withKeeper adds the keeper to a Secret that Crossplane is about to write whole.
func (x *reconciliation) withKeeper(ctx context.Context, secret *corev1.Secret) error {
	keeper, err := x.keeper(ctx, x.kind)
	secret.OwnerReferences = slices.Concat(secret.OwnerReferences, keeper)
	return err
}

// patchWithKeeper does the same for Crossplane's patch, whose list of owners replaces the stored one.
func (x *reconciliation) patchWithKeeper(ctx context.Context, object client.Object, patch client.Patch) (client.Patch, error) {
	wanted := &corev1.Secret{}
	encoded, err := patch.Data(object)
	if err == nil {
		err = json.Unmarshal(encoded, wanted)
	}
	if err == nil {
		err = x.withKeeper(ctx, wanted)
	}
	if err == nil {
		encoded, err = json.Marshal(wanted)
	}
	return client.RawPatch(types.MergePatchType, encoded), err
}

// keepSecret adds the keeper to a Secret that another provider made, and takes it off one that the spec no longer names.
func (x *reconciliation) keepSecret(ctx context.Context, object ujresource.Terraformed) error {
	if err := x.releaseFormerSecret(ctx, object); err != nil {
		return err
	}
	key, wanted := secretKey(object)
	if !wanted {
		return nil
	}
	x.record.Secret = key.String()
	secret := x.reading.secret
	if !metav1.IsControlledBy(secret, object) || slices.ContainsFunc(secret.OwnerReferences, isKeeper) {
		return nil
	}
	keeper, err := x.keeper(ctx, x.kind)
	if err != nil {
		return err
	}
	return x.setOwners(ctx, secret, slices.Concat(secret.OwnerReferences, keeper))
}

func (x *reconciliation) releaseFormerSecret(ctx context.Context, object ujresource.Terraformed) error {
	if key, _ := secretKey(object); x.record.Secret == "" || x.record.Secret == key.String() {
		return nil
	}
	namespace, name, _ := strings.Cut(x.record.Secret, "/")
	err := x.passSecret(ctx, object, client.ObjectKey{Namespace: namespace, Name: name}, nil)
	if err == nil {
		x.record.Secret = ""
	}
	return err
}

// releaseSecret gives a deleted object's Secret to the heir, if there is one that
// names it. Otherwise it leaves the Secret to the garbage collector.
func (x *reconciliation) releaseSecret(ctx context.Context, object ujresource.Terraformed, heir *candidate) error {
	key, wanted := secretKey(object)
	if err := x.releaseFormerSecret(ctx, object); err != nil || !wanted {
		return err
	}
	if heir == nil || !sameSecret(object, heir.object) {
		return x.passSecret(ctx, object, key, nil)
	}
	keeper, err := x.keeper(ctx, heir.kind)
	if err != nil {
		return err
	}
	return x.passSecret(ctx, object, key, append([]metav1.OwnerReference{controllerReference(heir.kind, heir.object)}, keeper...))
}

// passSecret takes the keeper off a Secret, unless that is another object's. With new owners, it takes the object off as well.
func (x *reconciliation) passSecret(ctx context.Context, object ujresource.Terraformed, key client.ObjectKey, newOwners []metav1.OwnerReference) error {
	secret := &corev1.Secret{}
	if err := x.manager.GetAPIReader().Get(ctx, key, secret); err != nil {
		return client.IgnoreNotFound(err)
	}
	if owner := metav1.GetControllerOf(secret); owner != nil && owner.UID != object.GetUID() || owner == nil && !isOnlyKept(secret) {
		return nil
	}
	// Under foreground deletion a Secret no longer names its object, so a second object must not take it for its own.
	if isAnothers, err := x.awaitsHandover(ctx, object, secret); isAnothers || err != nil {
		return err
	}
	if newOwners == nil && isOnlyKept(secret) && object.GetAnnotations()[annotationForeground] == string(object.GetUID()) {
		// The collector has taken the object off the Secret, and would have deleted it but for the keeper.
		newOwners = []metav1.OwnerReference{controllerReference(x.kind, object)}
	}
	others := slices.DeleteFunc(slices.Clone(secret.OwnerReferences), func(owner metav1.OwnerReference) bool {
		return isKeeper(owner) || newOwners != nil && owner.UID == object.GetUID()
	})
	return x.setOwners(ctx, secret, slices.Concat(newOwners, others))
}

// isOnlyKept is true for a Secret whose object is being deleted in the foreground, or has orphaned it.
func isOnlyKept(secret *corev1.Secret) bool {
	return metav1.GetControllerOf(secret) == nil && slices.ContainsFunc(secret.OwnerReferences, isKeeper)
}

func controllerReference(kind Kind, object resource.Managed) metav1.OwnerReference {
	return meta.AsController(meta.TypedReferenceTo(object, kind.GVK))
}

func (x *reconciliation) setOwners(ctx context.Context, secret *corev1.Secret, owners []metav1.OwnerReference) error {
	if slices.EqualFunc(owners, secret.OwnerReferences, func(a, b metav1.OwnerReference) bool { return a.UID == b.UID }) {
		return nil
	}
	changed := secret.DeepCopy()
	changed.OwnerReferences = owners
	err := x.manager.GetClient().Patch(ctx, changed, client.MergeFromWithOptions(secret, client.MergeFromWithOptimisticLock{}))
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("cannot change the owners of Secret %q: %w", client.ObjectKeyFromObject(secret), err)
	}
	return nil
}

// noteForegroundDeletion must outlast a restart, since the next connection makes the ProviderConfigUsage again.
func (x *reconciliation) noteForegroundDeletion(ctx context.Context, object ujresource.Terraformed) error {
	if object.GetAnnotations()[annotationForeground] == string(object.GetUID()) || !x.isForegroundDeletion(ctx, object) {
		return nil
	}
	meta.AddAnnotations(object, map[string]string{annotationForeground: string(object.GetUID())})
	return x.kube().Update(ctx, object)
}

// isForegroundDeletion tells it from a deletion that orphans the Secret. Both
// look the same once the collector has removed its finalizer, except that it has
// deleted the object's ProviderConfigUsage. In doubt the Secret is left.
func (x *reconciliation) isForegroundDeletion(ctx context.Context, object ujresource.Terraformed) bool {
	if _, wanted := secretKey(object); !wanted || meta.FinalizerExists(object, metav1.FinalizerOrphanDependents) {
		return false
	}
	usage := clients.UsageOf(object)
	return meta.FinalizerExists(object, metav1.FinalizerDeleteDependents) || kerrors.IsNotFound(x.manager.GetAPIReader().Get(ctx, client.ObjectKeyFromObject(usage), usage))
}
