package read

import (
	"cmp"
	"context"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// windowPerActivationDelay keeps most of a rotation window for consumers to reload in.
const windowPerActivationDelay = 10

func (x *inquiry) tokenState(object ujresource.Terraformed, r *Reading) *minting.State {
	token, session := x.Descriptor.Token, r.Current.Session
	state := &minting.State{Rotates: token.Rotation != nil, RevokeRequest: minting.RevokeRequest(object.GetAnnotations(), x.Record)}
	revocation := x.Record.Revocation
	if key, wanted := mr.SecretKey(object); wanted {
		state.Secret = new(minting.Inspect(key.String(), r.Secret.Annotations, r.Secret.Data, token.SecretKey))
		if revocation.Condemns(state.Secret.Staged) {
			state.Secret.Staged = ""
		}
	}
	if resource := r.Facts.Resource; resource != nil {
		state.Lost = state.Secret != nil && !state.Secret.Holds(resource.ExternalName)
		state.DueAt, state.Expiry, state.Dead = session.RotateAt, token.Expiry(r.Current.Status), session.NotReady != nil
	}
	if state.InUse = x.inUse(state, r); !state.Rotates {
		// The first mint after a revocation is an expected one.
		state.Demand.Request, state.CannotRotate = revocation.Request, object.GetAnnotations()[minting.AnnotationRotate] != ""
		return state
	}
	interval, window := token.Rotation.Timing(session.Spec)
	// A stack can cap lifetimes, and its tokens then fall due sooner than the spec implies.
	// Both clocks must show that, since a skew shortens the interval on one of them.
	if actual := max(state.DueAt.Sub(session.MintedAt), state.DueAt.Sub(x.Record.Mints.Last)); !state.DueAt.IsZero() && actual > 0 && (interval == 0 || actual < interval) {
		interval = actual
	}
	state.Demand.Interval, state.Demand.Request = interval, minting.UnansweredRequest(object.GetAnnotations(), x.Record)
	if resource := r.Facts.Resource; resource != nil && revocation.Condemns(resource.ExternalName) {
		state.Demand.Request = cmp.Or(state.Demand.Request, revocation.Request)
	}
	if token.SlowToActivate {
		state.ActivationDelay = min(x.ActivationDelay, window/windowPerActivationDelay)
	}
	return state
}

// inUse says which of the object's tokens its own provider config holds, if any.
// The Secret shows that only until the next rotation, and the record does from then on.
func (x *inquiry) inUse(state *minting.State, r *Reading) ownership.InUse {
	switch credential := r.Facts.Evidence.Credential; {
	case state.Secret != nil && state.Secret.Digest == credential && r.Facts.Resource != nil && !state.Lost:
		return ownership.InUse{Name: r.Facts.Resource.ExternalName, Credential: credential}
	case x.Record.InUse.Credential == credential:
		return x.Record.InUse
	default:
		return ownership.InUse{}
	}
}

// readNewerToken looks at the Secret's token if that is not the object's. If it
// is the Secret that is older, its token may have leaked, and counts for nothing.
func (x *inquiry) readNewerToken(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	f := &r.Facts
	secret := f.Token.Secret
	if !f.Token.Rotates || !f.Object.MayCreate || secret == nil || !secret.Untouched || !metav1.IsControlledBy(r.Secret, object) ||
		f.Resource != nil && !f.Token.Lost || f.Resource == nil && secret.Published == x.Record.Name() {
		return nil
	}
	published, err := x.plan(ctx, object, target{externalName: secret.Published, stack: x.Record.Stack}, 0)
	if err == nil && published.Exists() && !published.Session.MintedAt.Before(r.Current.Session.MintedAt) {
		f.Token.Newer = secret.Published
	}
	return err
}

// WithoutCalls reads a rotating token while Grafana Cloud cannot be read. The status stands in for the resource.
func (r *Reader) WithoutCalls(ctx context.Context, s Subject) (*Reading, error) {
	reading := &Reading{
		Facts:   decide.Facts{Now: r.Now(), Record: s.Record, Resource: &decide.Resource{ExternalName: s.Record.Name()}},
		Current: &Plan{Status: mr.Observation(s.Object), Identity: s.Record.Identity, Session: &resources.Session{Spec: r.SettingsInForce(s.Object)}},
	}
	return reading, r.inquire(s).readSecretFrom(ctx, r.Live, s.Object, reading)
}
