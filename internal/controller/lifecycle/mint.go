package lifecycle

import (
	"context"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// A token's secret is in one reply only, so it is minted in four steps:
//
//  1. the object claims a free name;
//  2. the API mints the token;
//  3. the Secret gets the token and its external name;
//  4. the object gets that external name.
//
// If they are cut short, settleMint finishes after step 3 and undoes step 2.

// annotationMinted keeps the claim of the token that the object published last.
const annotationMinted = "grafanacloud.crossplane.io/minted-name"

// mint takes steps 2 and 3. The managed reconciler takes the others around it.
func (e *external) mint(ctx context.Context, tr ujresource.Terraformed) (managed.ExternalCreation, error) {
	// A Secret that cannot be written would otherwise cost a token on every try.
	probe := managed.ConnectionDetails{e.behaviour.Token.SecretKey: []byte("dry run")}
	if err := e.publish(ctx, tr, probe, client.DryRunAll); err != nil {
		return managed.ExternalCreation{}, err
	}
	// Until the token is published, the object goes on describing its predecessor.
	successor := tr.DeepCopyObject().(ujresource.Terraformed)
	creation, err := e.current.upjet.Create(ctx, successor)
	if err != nil {
		return creation, err
	}
	if err := e.publish(ctx, successor, creation.ConnectionDetails); err != nil {
		return managed.ExternalCreation{}, err
	}
	status, err := successor.GetObservation()
	if err != nil {
		return creation, fmt.Errorf("cannot read the status: %w", err)
	}
	meta.SetExternalName(tr, meta.GetExternalName(successor))
	closeMint(tr, tr.GetAnnotations()[annotationRotate])
	return creation, tr.SetObservation(status)
}

func closeMint(tr ujresource.Terraformed, answeredRequest string) {
	if claim := claimOf(tr); claim != "" {
		meta.AddAnnotations(tr, map[string]string{annotationMinted: claim, annotationClaim: ""})
	}
	if answeredRequest != "" {
		meta.AddAnnotations(tr, map[string]string{annotationRotatedFor: answeredRequest})
	}
}

// settleMint makes the object describe the token in its Secret, and revokes
// one that it minted and never published.
func (e *external) settleMint(ctx context.Context, tr ujresource.Terraformed) error {
	secret, err := readSecret(ctx, e.kube, tr)
	if err != nil {
		return err
	}
	if claimOf(tr) == "" && !e.secretDisagrees(tr, secret) {
		return nil
	}
	if err := e.confirmed(); err != nil {
		return err
	}
	// Nothing is revoked on the word of a cache.
	if secret, err = readSecret(ctx, e.live, tr); err != nil {
		return err
	}
	minted, err := e.recoverClaim(ctx, tr)
	if err != nil {
		return err
	}
	_, hasSecret := secretKey(tr)
	switch {
	case minted == nil:
		e.session.UnansweredName = claimedName(tr)
	case minted.ExternalName == secret.Annotations[annotationPublished]:
		closeMint(tr, secret.Annotations[annotationRotatedFor])
		return e.adopt(ctx, tr, minted.ExternalName)
	default:
		if err := e.settleUnpublished(ctx, tr, *minted, hasSecret); err != nil {
			return err
		}
	}
	if e.secretDisagrees(tr, secret) {
		return e.followSecret(ctx, tr, secret.Annotations[annotationPublished])
	}
	return nil
}

// followSecret takes the Secret's token if a restore or a re-applied manifest
// has put an older external name back. If it is the Secret that is older, its
// token may have leaked: the object stays, and the value counts as lost.
func (e *external) followSecret(ctx context.Context, tr ujresource.Terraformed, published string) error {
	own, existed, minted := meta.GetExternalName(tr), e.current.ResourceExists, e.session.MintedAt
	if err := e.adopt(ctx, tr, published); err != nil || !existed || e.current.ResourceExists && !e.session.MintedAt.Before(minted) {
		return err
	}
	return e.adopt(ctx, tr, own)
}

func (e *external) secretDisagrees(tr ujresource.Terraformed, secret *corev1.Secret) bool {
	return e.behaviour.Token.Rotation != nil && e.session.MayCreate && metav1.IsControlledBy(secret, tr) &&
		e.isAsPublished(secret) && secret.Annotations[annotationPublished] != meta.GetExternalName(tr)
}

func (e *external) settleUnpublished(ctx context.Context, tr ujresource.Terraformed, minted resources.Holder, hasSecret bool) error {
	// Two objects can claim one name in the same second. Then the token may be the other's.
	rivals, err := e.othersWith(ctx, tr, claimOf(tr), annotationClaim, annotationMinted)
	switch {
	case err != nil:
		return err
	case len(rivals) > 0, e.current.ResourceExists && minted.ExternalName == meta.GetExternalName(tr):
	case !hasSecret:
		// There is nothing to publish, so the token is as good as any.
		closeMint(tr, tr.GetAnnotations()[annotationRotate])
		return e.adopt(ctx, tr, minted.ExternalName)
	case !e.session.MayCreate:
		// The policies have changed since, and now forbid it. The claim stays.
		return nil
	default:
		if err := e.behaviour.Token.Revoke(ctx, e.session, claimedName(tr), minted); err != nil {
			return err
		}
	}
	meta.RemoveAnnotations(tr, annotationClaim)
	return nil
}

// tidyFinalizer settles a cut-short mint of an object without the Delete
// policy, which Crossplane releases without observing it.
type tidyFinalizer struct {
	resource.Finalizer
	reconciler *Reconciler
}

func (f tidyFinalizer) RemoveFinalizer(ctx context.Context, object resource.Object) error {
	if tr := object.(ujresource.Terraformed); f.reconciler.behaviour.Token != nil && claimOf(tr) != "" {
		e, err := f.reconciler.newExternal(ctx, tr)
		if err == nil {
			_, err = e.Observe(ctx, tr)
		}
		// Only an outage is waited out: a lost credential must not hold the object for ever.
		if blocked.Is(err, blocked.Unavailable, blocked.Throttled) {
			return err
		}
	}
	return f.Finalizer.RemoveFinalizer(ctx, object)
}
