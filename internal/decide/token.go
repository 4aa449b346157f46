package decide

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
	case f.isStaged():
		recheck = t.PublishAt(f.Claimed.SentAt)
	case f.createMayYetShow() && t.Secret != nil && t.Secret.Staged != "":
		// The Secret shows that the mint was answered.
		return Decision{Action: Wait}
	case t.NeedsSuccessor(f.Now) && f.immutable() != nil:
		// A successor under another parent would apply the edit by stealth.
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

	d := Decision{Action: Nothing}
	if wantsUpdate {
		d = f.update()
	}
	if recheck.IsZero() {
		return d
	}
	return d.until(recheck)
}

func (f Facts) forUnrenewableToken(wantsUpdate bool) Decision {
	switch t := f.Token; {
	case wantsUpdate:
		return f.update()
	case t.Lost:
		return block(f.valueLost())
	case t.Rotates && f.Object.MayUpdate && t.IsDue(f.Now):
		return block(rotationNeedsCreate)
	default:
		return Decision{Action: Nothing}
	}
}
