package lifecycle

import (
	"context"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

// mint takes steps 2 to 4 of the protocol in package minting.
func (x *reconciliation) mint(ctx context.Context, object ujresource.Terraformed) (managed.ConnectionDetails, error) {
	key, plan, sentAt := x.descriptor.Token.SecretKey, x.reading.creation, x.record.Claim.SentAt
	// A Secret that cannot be written would otherwise cost a token on every try.
	if err := x.patchSecret(ctx, object, minting.Publish("", "", key, managed.ConnectionDetails{key: []byte("dry run")}), client.DryRunAll); err != nil {
		return nil, err
	}
	// Until the token is published, the object goes on describing its predecessor.
	successor := object.DeepCopyObject().(ujresource.Terraformed)
	creation, err := plan.upjet.Create(ctx, successor)
	if err != nil {
		return nil, plan.typed(err)
	}
	x.record.Mints, x.record.Settings.Proven = x.record.Mints.Note(sentAt, x.reading.facts.Token.Demand), nil

	name, request := meta.GetExternalName(successor), object.GetAnnotations()[minting.AnnotationRotate]
	if !x.decision.PublishAt.IsZero() {
		return nil, x.patchSecret(ctx, object, minting.Stage(name, key, creation.ConnectionDetails[key]))
	}
	if err := x.patchSecret(ctx, object, minting.Publish(name, request, key, creation.ConnectionDetails)); err != nil {
		return nil, err
	}
	x.closeMint(object, sentAt, request)
	return creation.ConnectionDetails, x.made(object, successor)
}

// closeMint notes that the claimed token has reached those who use it.
func (x *reconciliation) closeMint(object ujresource.Terraformed, sentAt time.Time, answeredRequest string) {
	x.record.Mints = x.record.Mints.Note(sentAt, x.reading.facts.Token.Demand)
	x.answerRequest(object, answeredRequest)
	if claim := object.GetAnnotations()[annotationClaim]; claim != "" {
		meta.AddAnnotations(object, map[string]string{annotationMinted: claim})
	}
}

// requestAnsweredBy returns the request for a rotation that a recovered token was minted for.
func (x *reconciliation) requestAnsweredBy(object ujresource.Terraformed, token string) string {
	switch secret := x.reading.facts.Token.Secret; {
	case secret == nil:
		return object.GetAnnotations()[minting.AnnotationRotate]
	case secret.Published == token:
		return secret.RotatedFor
	default:
		// A staged token was scheduled. A request that came since needs a token of its own.
		return ""
	}
}

func (x *reconciliation) publishStaged(ctx context.Context, object ujresource.Terraformed) error {
	key := x.descriptor.Token.SecretKey
	details := managed.ConnectionDetails{key: x.reading.secret.Data[minting.StagedKey(key)]}
	if err := x.patchSecret(ctx, object, minting.Publish(x.decision.Target, x.reading.facts.Token.Secret.RotatedFor, key, details)); err != nil {
		return err
	}
	x.adopt(object)
	return nil
}

// revoke deletes a token that was minted and never published.
func (x *reconciliation) revoke(ctx context.Context, object ujresource.Terraformed) error {
	f := x.reading.facts
	// The token counts towards the cap, even if the provider dies right after revoking it.
	counted := x.record
	counted.Mints = counted.Mints.Note(f.Claimed.SentAt, f.Token.Demand)
	if err := x.storeRecord(ctx, object, counted); err != nil {
		return fmt.Errorf("cannot count the token: %w", err)
	}
	if f.Token.Secret.Staged != "" {
		if err := x.patchSecret(ctx, object, minting.Unstage(x.descriptor.Token.SecretKey)); err != nil {
			return err
		}
	}
	session := *x.reading.current.session
	session.Stack = f.Claimed.Stack
	if err := x.descriptor.Token.Revoke(ctx, &session, f.Claimed.Name, x.decision.Target); err != nil {
		return err
	}
	x.memory.history.Removed = decide.Written{Subject: x.decision.Target, At: x.options.Now()}
	x.record.Claim = nil
	dropClaimAnnotation(object)
	return nil
}

// discard deletes a token that has died with its parent.
func (x *reconciliation) discard(ctx context.Context) error {
	current, token := x.reading.current, x.descriptor.Token
	if err := token.Revoke(ctx, current.session, token.Parent(current.status), x.decision.Target); err != nil {
		return err
	}
	x.memory.history.Removed = decide.Written{Subject: x.decision.Target, At: x.options.Now()}
	return nil
}
