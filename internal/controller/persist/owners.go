package persist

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

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

// annotationForeground holds the UID of an object that was deleted in the foreground, so that a copy does not take the mark along.
const annotationForeground = "grafanacloud.crossplane.io/deleted-in-foreground"

var keeperType = metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: mr.KeeperKind}

// keeper returns the owner reference of a kind's CRD. There is none for a provider that may not read CRDs.
func (c *Client) keeper(ctx context.Context, kind mr.Kind) ([]metav1.OwnerReference, error) {
	if known, ok := c.Keepers.Load(kind.GVK); ok {
		return known.([]metav1.OwnerReference), nil
	}
	plural, _ := apimeta.UnsafeGuessKindToResource(kind.GVK)
	crd, keeper := &metav1.PartialObjectMetadata{TypeMeta: keeperType}, []metav1.OwnerReference(nil)
	switch err := c.Live.Get(ctx, client.ObjectKey{Name: plural.GroupResource().String()}, crd); {
	case err == nil:
		keeper = []metav1.OwnerReference{{APIVersion: keeperType.APIVersion, Kind: keeperType.Kind, Name: crd.Name, UID: crd.UID}}
	case !kerrors.IsForbidden(err) && !kerrors.IsNotFound(err):
		return nil, fmt.Errorf("cannot get the CRD of %s: %w", kind.GVK.GroupKind(), err)
	}
	c.Keepers.Store(kind.GVK, keeper)
	return keeper, nil
}

// Create gives a new connection Secret its keeper.
func (c *Client) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	if secret, ok := object.(*corev1.Secret); ok {
		if err := c.withKeeper(ctx, secret); err != nil {
			return err
		}
	}
	return c.Client.Create(ctx, object, options...)
}

func (c *Client) withKeeper(ctx context.Context, secret *corev1.Secret) error {
	keeper, err := c.keeper(ctx, c.Kind)
	secret.OwnerReferences = slices.Concat(secret.OwnerReferences, keeper)
	return err
}

// Patch leaves a connection Secret its keeper, since the list of owners in Crossplane's patch replaces the stored one.
func (c *Client) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) error {
	if _, isSecret := object.(*corev1.Secret); !isSecret {
		return c.Client.Patch(ctx, object, patch, options...)
	}
	wanted := &corev1.Secret{}
	encoded, err := patch.Data(object)
	if err == nil {
		err = json.Unmarshal(encoded, wanted)
	}
	if err == nil {
		err = c.withKeeper(ctx, wanted)
	}
	if err == nil {
		encoded, err = json.Marshal(wanted)
	}
	if err != nil {
		return err
	}
	return c.Client.Patch(ctx, object, client.RawPatch(types.MergePatchType, encoded), options...)
}

// KeepSecret adds the keeper to a Secret that another provider made, and takes it off one that the spec no longer names.
// The secret is the one that was read. It updates the record.
func (c *Client) KeepSecret(ctx context.Context, object ujresource.Terraformed, record *ownership.Record, secret *corev1.Secret) error {
	key, wanted := mr.SecretKey(object)
	if err := c.releaseFormerSecret(ctx, object, record); err != nil || !wanted {
		return err
	}
	record.Secret = key.String()
	if !metav1.IsControlledBy(secret, object) || slices.ContainsFunc(secret.OwnerReferences, mr.IsKeeper) {
		return nil
	}
	keeper, err := c.keeper(ctx, c.Kind)
	if err != nil {
		return err
	}
	return c.setOwners(ctx, secret, slices.Concat(secret.OwnerReferences, keeper))
}

func (c *Client) releaseFormerSecret(ctx context.Context, object ujresource.Terraformed, record *ownership.Record) error {
	former, exists := mr.FormerSecretKey(object, *record)
	if !exists {
		return nil
	}
	err := c.passSecret(ctx, object, *record, former, nil)
	if err == nil {
		record.Secret = ""
	}
	return err
}

// ReleaseSecret gives a deleted object's Secret to the heir, if there is one that
// names it. Otherwise it leaves the Secret to the garbage collector.
func (c *Client) ReleaseSecret(ctx context.Context, object ujresource.Terraformed, record ownership.Record, heir *mr.Peer) error {
	key, wanted := mr.SecretKey(object)
	if err := c.releaseFormerSecret(ctx, object, &record); err != nil || !wanted {
		return err
	}
	if heir == nil || !mr.SameSecret(object, heir.Object) {
		return c.passSecret(ctx, object, record, key, nil)
	}
	keeper, err := c.keeper(ctx, heir.Kind)
	if err != nil {
		return err
	}
	return c.passSecret(ctx, object, record, key, append([]metav1.OwnerReference{controllerReference(heir.Kind, heir.Object)}, keeper...))
}

// passSecret takes the keeper off a Secret, unless that is another object's. With new owners, it takes the object off as well.
func (c *Client) passSecret(ctx context.Context, object ujresource.Terraformed, record ownership.Record, key client.ObjectKey, newOwners []metav1.OwnerReference) error {
	secret := &corev1.Secret{}
	if err := c.Live.Get(ctx, key, secret); err != nil {
		return client.IgnoreNotFound(err)
	}
	if owner := metav1.GetControllerOf(secret); owner != nil && owner.UID != object.GetUID() || owner == nil && !mr.IsOnlyKept(secret) {
		return nil
	}
	// Under foreground deletion a Secret no longer names its object, so a second object must not take it for its own.
	if isAnothers, err := c.Peers.AwaitsHandover(ctx, object, record, secret); isAnothers || err != nil {
		return err
	}
	if newOwners == nil && mr.IsOnlyKept(secret) && object.GetAnnotations()[annotationForeground] == string(object.GetUID()) {
		// The collector has taken the object off the Secret, and would have deleted it but for the keeper.
		newOwners = []metav1.OwnerReference{controllerReference(c.Kind, object)}
	}
	others := slices.DeleteFunc(slices.Clone(secret.OwnerReferences), func(owner metav1.OwnerReference) bool {
		return mr.IsKeeper(owner) || newOwners != nil && owner.UID == object.GetUID()
	})
	return c.setOwners(ctx, secret, slices.Concat(newOwners, others))
}

func controllerReference(kind mr.Kind, object resource.Managed) metav1.OwnerReference {
	return meta.AsController(meta.TypedReferenceTo(object, kind.GVK))
}

func (c *Client) setOwners(ctx context.Context, secret *corev1.Secret, owners []metav1.OwnerReference) error {
	if slices.EqualFunc(owners, secret.OwnerReferences, func(a, b metav1.OwnerReference) bool { return a.UID == b.UID }) {
		return nil
	}
	changed := secret.DeepCopy()
	changed.OwnerReferences = owners
	err := c.Client.Patch(ctx, changed, client.MergeFromWithOptions(secret, client.MergeFromWithOptimisticLock{}))
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("cannot change the owners of Secret %q: %w", client.ObjectKeyFromObject(secret), err)
	}
	return nil
}

// NoteForegroundDeletion must outlast a restart, since the next connection makes the ProviderConfigUsage again.
func (c *Client) NoteForegroundDeletion(ctx context.Context, object ujresource.Terraformed) error {
	if object.GetAnnotations()[annotationForeground] == string(object.GetUID()) || !c.isForegroundDeletion(ctx, object) {
		return nil
	}
	meta.AddAnnotations(object, map[string]string{annotationForeground: string(object.GetUID())})
	return c.Store(ctx, object)
}

// isForegroundDeletion tells it from a deletion that orphans the Secret. Both
// look the same once the collector has removed its finalizer, except that it has
// deleted the object's ProviderConfigUsage. In doubt the Secret is left.
func (c *Client) isForegroundDeletion(ctx context.Context, object ujresource.Terraformed) bool {
	if _, wanted := mr.SecretKey(object); !wanted || meta.FinalizerExists(object, metav1.FinalizerOrphanDependents) {
		return false
	}
	usage := clients.UsageOf(object)
	return meta.FinalizerExists(object, metav1.FinalizerDeleteDependents) || kerrors.IsNotFound(c.Live.Get(ctx, client.ObjectKeyFromObject(usage), usage))
}
