package act

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

// mint takes steps 2 to 4 of the protocol in package minting.
func (x *step) mint(ctx context.Context) (managed.ConnectionDetails, error) {
	key, plan, sentAt := x.Descriptor.Token.SecretKey, x.reading.Creation, x.Record.Claim.SentAt
	// A Secret that cannot be written would otherwise cost a token on every try.
	if err := x.Kube.PatchSecret(ctx, x.Object, minting.Publish("", "", key, managed.ConnectionDetails{key: []byte("dry run")}), client.DryRunAll); err != nil {
		return nil, err
	}
	// Until the token is published, the object goes on describing its predecessor.
	successor := mr.Clone(x.Object)
	creation, err := plan.Upjet.Create(ctx, successor)
	if err != nil {
		return nil, plan.Typed(err)
	}
	x.Record.Mints, x.Record.Settings.Proven = x.Record.Mints.Note(sentAt, x.reading.Facts.Token.Demand), nil

	if x.reading.Facts.SetAside == nil {
		x.History.RefusedEdit = decide.RefusedEdit{}
	}
	name, request := meta.GetExternalName(successor), x.Object.GetAnnotations()[minting.AnnotationRotate]
	if !x.decision.PublishAt.IsZero() {
		return nil, x.Kube.PatchSecret(ctx, x.Object, minting.Stage(name, key, creation.ConnectionDetails[key]))
	}
	if err := x.Kube.PatchSecret(ctx, x.Object, minting.Publish(name, request, key, creation.ConnectionDetails)); err != nil {
		return nil, err
	}
	x.closeMint(sentAt, request)
	x.made(successor)
	return creation.ConnectionDetails, nil
}

// closeMint notes that the claimed token has reached those who use it.
func (x *step) closeMint(sentAt time.Time, answeredRequest string) {
	x.Record.Mints = x.Record.Mints.Note(sentAt, x.reading.Facts.Token.Demand)
	x.answerRequest(answeredRequest)
	if claim := x.Object.GetAnnotations()[mr.AnnotationClaim]; claim != "" {
		meta.AddAnnotations(x.Object, map[string]string{mr.AnnotationMinted: claim})
	}
}

// requestAnsweredBy returns the request for a rotation that a recovered token was minted for.
func (x *step) requestAnsweredBy(token string) string {
	switch secret := x.reading.Facts.Token.Secret; {
	case secret == nil:
		return x.Object.GetAnnotations()[minting.AnnotationRotate]
	case secret.Published == token:
		return secret.RotatedFor
	default:
		// A staged token was scheduled. A request that came since needs a token of its own.
		return ""
	}
}

func (x *step) publishStaged(ctx context.Context) error {
	key := x.Descriptor.Token.SecretKey
	f := x.reading.Facts
	// A publication that was cut short has written the Secret already.
	if staged := x.reading.Secret.Data[minting.StagedKey(key)]; len(staged) > 0 {
		if err := x.Kube.PatchSecret(ctx, x.Object, minting.Publish(x.decision.Target, f.Token.Secret.RotatedFor, key, managed.ConnectionDetails{key: staged})); err != nil {
			return err
		}
	}
	if f.Claimed != nil {
		x.adopt()
		if !f.Now.Before(f.Claimed.ShownBy()) {
			// The lookup of the claim has shown the token, and reads have had time to catch up.
			x.Record.MadeAt = time.Time{}
		}
		return nil
	}
	// Grafana Cloud could not be read, so the record's claim and the spec must describe the token.
	x.reading.Facts.Claimed = &decide.Claimed{Claim: *x.Record.Claim, Holder: x.decision.Target}
	expected := x.Descriptor.Token.Rotation.ExpectedStatus(x.reading.Current.Session.Spec, x.decision.Target, x.Record.Claim.SentAt)
	x.adopt()
	return errors.Join(x.Observed.SetObservation(expected), x.Kube.Store(ctx, x.Object))
}

// revoke deletes a token that was minted and never published.
func (x *step) revoke(ctx context.Context) error {
	f := x.reading.Facts
	// The token counts towards the cap, even if the provider dies right after revoking it.
	counted := x.Record
	counted.Mints = counted.Mints.Note(f.Claimed.SentAt, f.Token.Demand)
	if err := x.storeRecord(ctx, counted); err != nil {
		return fmt.Errorf("cannot count the token: %w", err)
	}
	if f.Token.Secret.Staged != "" {
		if err := x.Kube.PatchSecret(ctx, x.Object, minting.Unstage(x.Descriptor.Token.SecretKey)); err != nil {
			return err
		}
	}
	session := *x.reading.Current.Session
	session.Stack = f.Claimed.Stack
	if err := x.Descriptor.Token.Revoke(ctx, &session, f.Claimed.Name, x.decision.Target); err != nil {
		return err
	}
	x.History.Removed = decide.Written{Subject: x.decision.Target, At: x.Now()}
	x.Record.Claim = nil
	if x.dropClaim(); meta.WasDeleted(x.Object) {
		// Crossplane stores annotations only after a create.
		return x.Kube.Store(ctx, x.Object)
	}
	return nil
}

// discard deletes a token that has died with its parent.
func (x *step) discard(ctx context.Context) error {
	current, token := x.reading.Current, x.Descriptor.Token
	if err := token.Revoke(ctx, current.Session, token.Parent(current.Status), x.decision.Target); err != nil {
		return err
	}
	x.History.Removed = decide.Written{Subject: x.decision.Target, At: x.Now()}
	return nil
}
