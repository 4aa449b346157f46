package lifecycle

import (
	"context"
	"time"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

// windowPerActivationDelay keeps most of a rotation window for consumers to reload in.
const windowPerActivationDelay = 10

func (x *reconciliation) tokenState(object ujresource.Terraformed, r *reading) *minting.State {
	token, session := x.descriptor.Token, r.current.session
	state := &minting.State{Rotates: token.Rotation != nil}
	if key, wanted := secretKey(object); wanted {
		state.Secret = new(minting.Inspect(key.String(), r.secret.Annotations, r.secret.Data, token.SecretKey))
	}
	if resource := r.facts.Resource; resource != nil {
		state.Lost = state.Secret != nil && !state.Secret.Holds(resource.ExternalName)
		state.DueAt, state.Expiry, state.Dead = session.RotateAt, token.Expiry(r.current.status), session.NotReady != nil
	}
	if !state.Rotates {
		return state
	}
	interval, window := token.Rotation.Timing(session.Spec)
	// A stack can cap lifetimes, and its tokens then fall due sooner than the spec implies.
	// Both clocks must show that, since a skew shortens the interval on one of them.
	if actual := max(state.DueAt.Sub(session.MintedAt), state.DueAt.Sub(x.record.Mints.Last)); !state.DueAt.IsZero() && actual > 0 && (interval == 0 || actual < interval) {
		interval = actual
	}
	state.Demand.Interval, state.Demand.Request = interval, minting.UnansweredRequest(object.GetAnnotations(), x.record)
	if token.SlowToActivate {
		state.ActivationDelay = min(x.options.ActivationDelay, window/windowPerActivationDelay)
	}
	return state
}

// readNewerToken looks at the Secret's token if that is not the object's. If it
// is the Secret that is older, its token may have leaked, and counts for nothing.
func (x *reconciliation) readNewerToken(ctx context.Context, object ujresource.Terraformed, r *reading) error {
	f := &r.facts
	secret := f.Token.Secret
	if !f.Token.Rotates || !f.Object.MayCreate || secret == nil || !secret.Untouched || !metav1.IsControlledBy(r.secret, object) ||
		f.Resource != nil && !f.Token.Lost || f.Resource == nil && secret.Published == x.record.Name() {
		return nil
	}
	published, err := x.plan(ctx, object, target{externalName: secret.Published, stack: x.record.Stack}, 0)
	if err == nil && published.exists() && !published.session.MintedAt.Before(r.current.session.MintedAt) {
		f.Token.Newer = secret.Published
	}
	return err
}

// rotatesWithin judges by the object alone, before any read.
func (r *Reconciler) rotatesWithin(object ujresource.Terraformed, d time.Duration) bool {
	if !r.descriptor.Rotates() || !mayMint(object) {
		return false
	}
	state := minting.State{DueAt: r.dueAt(object)}
	state.Demand.Request = minting.UnansweredRequest(object.GetAnnotations(), storedRecord(object))
	return state.IsDue(r.options.Now().Add(d))
}
