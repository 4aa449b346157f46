package read

import (
	"context"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// readSecret reads the connection Secret, and for a token all that its protocol needs.
func (x *inquiry) readSecret(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	if err := x.readSecretFrom(ctx, x.Kube, object, r); err != nil || r.Facts.Token == nil {
		return err
	}
	// The cache may lag, and nothing is minted or revoked on its word. A loss
	// that leads to no write is confirmed only until it has been reported.
	token := r.Facts.Token
	reported := !token.Rotates && object.GetCondition(blocked.ConditionType).Reason == xpv2.ConditionReason(blocked.SecretLost)
	if x.Record.Claim != nil || mr.HasClaim(object) || token.Lost && !reported {
		if err := x.readSecretFrom(ctx, x.Live, object, r); err != nil {
			return err
		}
	}
	return x.readNewerToken(ctx, object, r)
}

func (x *inquiry) readSecretFrom(ctx context.Context, reader client.Reader, object ujresource.Terraformed, r *Reading) error {
	key, wanted := mr.SecretKey(object)
	r.Secret, r.Facts.UnusableSecret = nil, nil
	if wanted {
		r.Secret = &corev1.Secret{}
		if err := reader.Get(ctx, key, r.Secret); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("cannot get the connection Secret: %w", err)
		} else if err == nil {
			r.Facts.UnusableSecret = checkUsable(r.Secret, object)
		}
		awaited, err := x.Peers.AwaitsHandover(ctx, object, x.Record, r.Secret)
		if err != nil {
			return err
		}
		if awaited {
			r.Facts.UnusableSecret = blocked.Errorf(blocked.Busy, "Secret %q holds the token of an object that is being deleted, and may be handed over. The provider tries again.", key)
		}
		if owner := metav1.GetControllerOf(r.Secret); awaited || owner != nil && owner.UID != object.GetUID() {
			r.Secret = &corev1.Secret{}
		}
	}
	if x.Descriptor.Token != nil {
		r.Facts.Token = x.tokenState(object, r)
	}
	return nil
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
