package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

// secretKey returns false if the object asks for no connection Secret.
func secretKey(mg resource.Managed) (client.ObjectKey, bool) {
	switch mg := mg.(type) {
	case resource.ConnectionSecretWriterTo:
		if ref := mg.GetWriteConnectionSecretToReference(); ref != nil {
			return client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, true
		}
	case resource.LocalConnectionSecretOwner:
		if ref := mg.GetWriteConnectionSecretToReference(); ref != nil {
			return client.ObjectKey{Namespace: mg.GetNamespace(), Name: ref.Name}, true
		}
	}
	return client.ObjectKey{}, false
}

func sameSecret(a, b resource.Managed) bool {
	first, _ := secretKey(a)
	second, _ := secretKey(b)
	return first == second
}

// readSecret reads the connection Secret, and for a token all that its protocol needs.
func (x *reconciliation) readSecret(ctx context.Context, object ujresource.Terraformed, r *reading, _ time.Duration) error {
	if err := x.readSecretFrom(ctx, x.manager.GetClient(), object, r); err != nil || r.facts.Token == nil {
		return err
	}
	// The cache may lag, and nothing is minted or revoked on its word. A loss
	// that leads to no write is confirmed only until it has been reported.
	token := r.facts.Token
	reported := !token.Rotates && object.GetCondition(blocked.ConditionType).Reason == xpv2.ConditionReason(blocked.SecretLost)
	if r.facts.Claimed != nil || token.Lost && !reported {
		if err := x.readSecretFrom(ctx, x.manager.GetAPIReader(), object, r); err != nil {
			return err
		}
	}
	return x.readNewerToken(ctx, object, r)
}

func (x *reconciliation) readSecretFrom(ctx context.Context, reader client.Reader, object ujresource.Terraformed, r *reading) error {
	key, wanted := secretKey(object)
	r.secret, r.facts.UnusableSecret = nil, nil
	if wanted {
		r.secret = &corev1.Secret{}
		if err := reader.Get(ctx, key, r.secret); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("cannot get the connection Secret: %w", err)
		} else if err == nil {
			r.facts.UnusableSecret = checkUsable(r.secret, object)
		}
		awaited, err := x.awaitsHandover(ctx, object, r.secret)
		if err != nil {
			return err
		}
		if awaited {
			r.facts.UnusableSecret = blocked.Errorf(blocked.Busy, "Secret %q holds the token of an object that is being deleted, and may be handed over. The provider tries again.", key)
		}
		if owner := metav1.GetControllerOf(r.secret); awaited || owner != nil && owner.UID != object.GetUID() {
			r.secret = &corev1.Secret{}
		}
	}
	if x.descriptor.Token != nil {
		r.facts.Token = x.tokenState(object, r)
	}
	return nil
}

// awaitsHandover keeps a new object from minting into a Secret that the garbage collector has taken from its predecessor.
func (x *reconciliation) awaitsHandover(ctx context.Context, object ujresource.Terraformed, secret *corev1.Secret) (bool, error) {
	if !isOnlyKept(secret) || x.record.Exists() && x.record.First == "" {
		return false, nil
	}
	others, err := x.indexed(ctx, object, secretEntries(object)...)
	return slices.ContainsFunc(others, func(other indexedObject) bool {
		record := storedRecord(other.object)
		return (record.Exists() || record.Claim != nil) && record.Holds() && !isReleased(other.object)
	}), err
}

// checkUsable gives the true cause where Crossplane would refuse to write a Secret.
func checkUsable(secret *corev1.Secret, object resource.Managed) *blocked.Error {
	key := client.ObjectKeyFromObject(secret)
	switch owner := metav1.GetControllerOf(secret); {
	case owner != nil && owner.UID != object.GetUID():
		return blocked.Errorf(blocked.SecretUnusable,
			"Secret %q belongs to %s %q with UID %s. If this object replaces that one, delete that one, which deletes its resource unless this object names the same. Otherwise name another Secret in spec.writeConnectionSecretToRef. "+
				"Or, if that owner is gone, hand the Secret over: "+
				`kubectl patch secret -n %s %s --type merge -p '{"metadata":{"ownerReferences":null}}'`,
			key, owner.Kind, owner.Name, owner.UID, key.Namespace, key.Name)
	case owner == nil && secret.Type != resource.SecretTypeConnection:
		return blocked.Errorf(blocked.SecretUnusable,
			"Secret %q has the type %s, and Crossplane writes only to Secrets of its own type. Name another Secret in spec.writeConnectionSecretToRef. Or keep its data and change its type: "+
				`kubectl patch secret -n %s %s --type merge -p '{"type":"%s"}' --dry-run=client -o yaml | kubectl replace --force -f -`,
			key, secret.Type, key.Namespace, key.Name, resource.SecretTypeConnection)
	default:
		return nil
	}
}

// patchSecret writes to the Secret, which Crossplane has made earlier. It does
// nothing for an object that asks for none.
func (x *reconciliation) patchSecret(ctx context.Context, object resource.Managed, patch minting.Patch, options ...client.PatchOption) error {
	key, wanted := secretKey(object)
	if !wanted {
		return nil
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	err := retry.OnError(retry.DefaultBackoff, func(error) bool { return ctx.Err() == nil }, func() error {
		return x.manager.GetClient().Patch(ctx, secret, client.RawPatch(types.MergePatchType, patch.Encode()), options...)
	})
	if err != nil {
		// Only the reason: a webhook's message could quote the token.
		return blocked.Errorf(blocked.Unavailable, "cannot write the token to Secret %q (%s). Check that it is not immutable, and that no quota or policy refuses it.",
			key, cmp.Or(string(kerrors.ReasonForError(err)), "no answer"))
	}
	return nil
}
