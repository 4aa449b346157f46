package lifecycle

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// annotationPublished, on a connection Secret, holds the external name of the
// token in it. The two are written together, so they cannot disagree.
const annotationPublished = "grafanacloud.crossplane.io/published-id"

// annotationPublishedDigest shows whether the token has been replaced since.
const annotationPublishedDigest = "grafanacloud.crossplane.io/published-digest"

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

// readSecret returns an empty Secret if there is none, or it is another object's.
func readSecret(ctx context.Context, reader client.Reader, mg resource.Managed) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	key, wanted := secretKey(mg)
	if !wanted {
		return secret, nil
	}
	if err := reader.Get(ctx, key, secret); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("cannot get the connection Secret: %w", err)
	}
	if owner := metav1.GetControllerOf(secret); owner != nil && owner.UID != mg.GetUID() {
		return &corev1.Secret{}, nil
	}
	return secret, nil
}

// isAsPublished is false if somebody else wrote the token, such as the released provider.
func (e *external) isAsPublished(secret *corev1.Secret) bool {
	return secret.Annotations[annotationPublishedDigest] == digestOf(secret.Data[e.behaviour.Token.SecretKey])
}

// holdsToken takes a value that somebody else published on trust, unless it
// has overwritten the object's own token.
func (e *external) holdsToken(secret *corev1.Secret, externalName string) bool {
	return len(secret.Data[e.behaviour.Token.SecretKey]) > 0 && e.isAsPublished(secret) == (secret.Annotations[annotationPublished] == externalName)
}

// keepPublished adds what the Secret already holds to the connection details.
// Crossplane patches a Secret on every poll unless the two are equal, and a
// token is never among the details of a read.
func (e *external) keepPublished(ctx context.Context, mg resource.Managed) error {
	secret, err := readSecret(ctx, e.kube, mg)
	if err != nil || !metav1.IsControlledBy(secret, mg) {
		return err
	}
	details := managed.ConnectionDetails{}
	maps.Copy(details, secret.Data)
	maps.Copy(details, e.current.ConnectionDetails)
	e.current.ConnectionDetails = details
	return nil
}

// publish writes into the Secret, which Crossplane has made and found to be
// the object's earlier in the reconcile.
func (e *external) publish(ctx context.Context, mg resource.Managed, details managed.ConnectionDetails, options ...client.PatchOption) error {
	key, wanted := secretKey(mg)
	if !wanted {
		return nil
	}
	patch, err := json.Marshal(corev1.Secret{Data: details, ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{
		annotationPublished:       meta.GetExternalName(mg),
		annotationPublishedDigest: digestOf(details[e.behaviour.Token.SecretKey]),
		annotationRotatedFor:      mg.GetAnnotations()[annotationRotate],
	}}})
	if err != nil {
		return err
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	err = retry.OnError(retry.DefaultBackoff, func(error) bool { return ctx.Err() == nil }, func() error {
		return e.kube.Patch(ctx, secret, client.RawPatch(types.MergePatchType, patch), options...)
	})
	if err != nil {
		// Only the reason: a webhook's message could quote the token.
		return blocked.Errorf(blocked.Unavailable, "cannot write the token to Secret %q (%s). Check that it is not immutable, and that no quota or policy refuses it.",
			key, cmp.Or(string(kerrors.ReasonForError(err)), "no answer"))
	}
	return nil
}
