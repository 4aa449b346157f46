package decide

import (
	"cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// forToken decides for a token that exists.
func (f Facts) forToken(wantsUpdate bool) Decision {
	t := f.Token
	if !t.Rotates || !f.Object.MayCreate {
		return f.forUnrenewableToken(wantsUpdate)
	}
	recheck := t.DueAt
	switch {
	case t.Newer != "":
		return Decision{Action: Adopt, Target: t.Newer}
	case f.IsStaged():
		recheck = t.PublishAt(f.Claimed.SentAt)
	case f.createMayYetShow() && t.Secret != nil && t.Secret.Staged != "":
		// The Secret shows that the mint was answered.
		return Decision{Action: Wait}
	case t.NeedsSuccessor(f.Now) && f.immutable() != nil:
		// There are no good settings to go back to, and a successor under another parent would apply the edit by stealth.
		return block(f.immutable())
	case t.NeedsSuccessor(f.Now):
		d := f.create(Rotate)
		if d.Action == Rotate {
			d.PublishAt = t.PublishAt(f.Now)
		}
		return d
	case f.Creation.Obstacle != nil:
		// A rotation needs no edit to fall due, so what would stop it is reported now.
		return block(f.Creation.Obstacle)
	}

	switch {
	case f.SetAside != nil:
		return block(f.SetAside).until(recheck)
	case wantsUpdate:
		return f.update().until(recheck)
	default:
		return Decision{Action: Nothing}.until(recheck)
	}
}

func (f Facts) forUnrenewableToken(wantsUpdate bool) Decision {
	t, d := f.Token, Decision{Action: Nothing}
	if wantsUpdate {
		d = f.update()
	}
	switch {
	case d.Action == Update, d.Action == Wait:
		return d
	case t.Lost && !wantsUpdate:
		return block(f.valueLost())
	case !t.Rotates, f.Object.OnlyObserves():
		return d
	case t.IsDue(f.Now):
		return block(f.rotationNeedsCreate())
	default:
		return d.until(t.DueAt)
	}
}

// forOrphan decides for a token that is still listed, although its parent is gone.
func (f Facts) forOrphan() Decision {
	switch r := f.Resource; {
	case f.immutable() == nil, !f.Object.MayCreate:
		return block(r.Orphaned)
	case f.History.Removed.within(r.ExternalName, f.Now, ownership.ReadLag):
		return Decision{Action: Wait}
	default:
		// The spec has moved on to another parent, and the dead token holds the name that the new one needs.
		return f.unlessRefused(Decision{Action: Discard, Target: r.ExternalName, Write: f.write(Discard)})
	}
}

// BadEdit says what is wrong with the spec of a rotating token, if the token
// could not rotate on it. Such a spec is set aside for the last good one.
func (f Facts) BadEdit() *blocked.Error {
	r, obstacle := f.Resource, f.Creation.Obstacle
	switch {
	case r == nil && obstacle != nil && (obstacle.Reason.Stalled() || obstacle.Reason == blocked.ParentMissing):
		return obstacle
	case r == nil, r.Orphaned != nil:
		return nil
	case r.Fallback && len(r.Changes) > 0:
		return f.leadsNowhere()
	case obstacle != nil && obstacle.Reason == blocked.InvalidSpec:
		return cmp.Or(f.immutable(), obstacle)
	default:
		return cmp.Or(f.immutable(), r.Invalid)
	}
}

// Unread decides for a token while Grafana Cloud cannot be read. A staged
// successor is in the Secret already, so publishing it needs no call.
func Unread(f Facts) Decision {
	secret := f.Token.Secret
	if f.Record.Claim == nil || secret == nil || secret.Staged == "" || f.UnusableSecret != nil {
		return Decision{Action: Nothing}
	}
	if at := f.Token.PublishAt(f.Record.Claim.SentAt); f.Now.Before(at) {
		return Decision{Action: Nothing}.until(at)
	}
	return Decision{Action: Publish, Target: secret.Staged}
}
