package act

import (
	"context"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// condemn lists every token whose value may have been in the Secret. Each claim stores the record, so the list is durable before the next mint.
func (x *step) condemn() {
	f, tokens := x.reading.Facts, x.Record.Predecessors(x.Now())
	if f.Resource != nil {
		tokens = append(tokens, x.presentToken())
	} else if x.Record.Exists() {
		tokens = append(tokens, ownership.Former{Name: x.Record.Name(), Parent: x.Descriptor.Token.Parent(x.reading.Current.Session.Stored)})
	}
	if secret := f.Token.Secret; f.Claimed != nil && secret != nil {
		if secret.Published != "" && !x.Record.Outranks(secret.Published) {
			// A kill has kept the object from learning of this one.
			tokens = append(tokens, ownership.Former{Name: secret.Published, Parent: f.Claimed.Name})
		}
		if secret.Staged != "" {
			tokens, x.Record.Claim = append(tokens, ownership.Former{Name: secret.Staged, Parent: f.Claimed.Name}), nil
			x.dropClaim()
		}
	}
	x.Record.Revocation = x.Record.Revocation.With(f.Token.RevokeRequest, tokens)
}

func (x *step) presentToken() ownership.Former {
	current := x.reading.Current
	return ownership.Former{Name: current.Identity.Name(), Parent: x.Descriptor.Token.Parent(current.Status)}
}

// end revokes a token. The object's present one stays condemned until a read shows that it is gone.
func (x *step) end(ctx context.Context, token ownership.Former) error {
	x.ending = token.Name
	if err := x.Descriptor.Token.Revoke(ctx, x.reading.Current.Session, token.Parent, token.Name); err != nil {
		return err
	}
	if token.Name == x.reading.Current.Identity.Name() {
		x.History.Removed, x.Ready = decide.Written{Subject: token.Name, At: x.Now()}, NotReady("Revoked", "The token has been revoked.")
	} else {
		x.Record = x.Record.Ended(token.Name)
	}
	return nil
}

// deleteTokens revokes a deleted object's tokens.
func (x *step) deleteTokens(ctx context.Context) error {
	tokens := slices.Clone(x.decision.Predecessors)
	if x.reading.Current.Exists() {
		tokens = append(tokens, x.presentToken())
	}
	return x.endAll(ctx, tokens)
}

// endAll is given the provider's own credential only for a deleted object. That token goes last, and no read can follow it.
func (x *step) endAll(ctx context.Context, tokens []ownership.Former) error {
	inUse := slices.IndexFunc(tokens, func(token ownership.Former) bool { return token.Name == x.reading.Facts.Token.InUse.Name })
	if inUse >= 0 {
		tokens = slices.Concat(tokens[:inUse], tokens[inUse+1:], tokens[inUse:inUse+1])
	}
	for _, token := range tokens {
		if err := x.end(ctx, token); err != nil {
			return err
		}
	}
	if inUse >= 0 {
		return x.Release(ctx, x.Record, "")
	}
	return nil
}
