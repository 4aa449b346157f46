package decide

import (
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// takesUpRevocation waits for the adoption of a newer token, which is then the one that was meant.
func (f Facts) takesUpRevocation() bool {
	t := f.Token
	return t != nil && t.RevokeRequest != "" && t.Newer == "" && f.Object.MayCreate && f.Record.ID != "" && f.first() == nil
}

// withRevocation is given the decision for a token that exists. That it could be read shows that the credential
// looks in the right place, so a 404 for a condemned token means that it has ended.
func (f Facts) withRevocation(d Decision) Decision {
	condemned, present := f.Record.Revocation.Tokens, f.Resource.ExternalName
	switch deleting := f.Object.Deleting; {
	case !deleting && !slices.Contains([]Action{Nothing, Blocked, Update}, d.Action):
		// A revocation that keeps failing must not hold a rotation up.
		return d
	case f.Object.MayCreate && len(condemned) > 0 && (deleting || !f.Token.Rotates || !f.Record.Revocation.Condemns(present)):
		return f.retire(d)
	case d.Action != Nothing:
		return d
	case f.Token.RevokeRequest != "" || len(condemned) > 0:
		return block(f.revocationNeedsCreate())
	case f.Token.CannotRotate:
		return block(blocked.Errorf(blocked.InvalidSpec, "%s does not rotate, so remove the annotation %s. To replace its token, give the annotation %s a new value, which ends the present one first.",
			f.Kind.Name, minting.AnnotationRotate, minting.AnnotationRevoke))
	default:
		return d
	}
}

// retire spares the token with which the provider itself calls, or it could mint no other. An object that is about to go needs no other.
func (f Facts) retire(otherwise Decision) Decision {
	wasJustRevoked := func(name string) bool { return f.History.Removed.within(name, f.Now, ownership.ReadLag) }
	due := slices.DeleteFunc(slices.Clone(f.Record.Revocation.Tokens), func(token ownership.Former) bool {
		return token.Name == f.Token.InUse.Name && otherwise.Action != Release || wasJustRevoked(token.Name)
	})
	switch {
	case len(due) > 0:
		return f.unlessRefused(Decision{Action: Retire, Predecessors: due, Write: f.write(Retire) + f.Record.Revocation.Request}).until(otherwise.RecheckAt)
	case f.Object.Deleting:
		return otherwise
	case f.Record.Revocation.Condemns(f.Token.InUse.Name):
		return block(f.revocationHeld()).until(otherwise.RecheckAt)
	default:
		return Decision{Action: Wait}
	}
}

func (Facts) revocationNeedsCreate() *blocked.Error {
	return blocked.Errorf(blocked.InvalidSpec, "the token has not been revoked, since a new one would have to be minted. Add Create to spec.managementPolicies, or remove the annotation %s.", minting.AnnotationRevoke)
}

func (f Facts) revocationHeld() *blocked.Error {
	if f.Token.Rotates {
		return blocked.Errorf(blocked.RevocationHeld, "token %s still works, because this object's own provider config holds it. It is revoked once the config holds the successor, which is in the connection Secret.", f.Token.InUse.Name)
	}
	held := blocked.Errorf(blocked.RevocationHeld, "token %s still works, because this object's own provider config holds it, and could then mint no other. It is revoked once the config holds another credential.", f.Token.InUse.Name)
	held.Manual = true
	return held
}
