package decide

import "github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"

// finishCreate deals with what an unanswered create has made. It returns false
// if there is no such thing, or if that can stay as it is for now.
func (f Facts) finishCreate() (Decision, bool) {
	if !f.claimMadeHolder() {
		return Decision{}, false
	}
	made := f.Claimed.Holder
	adopt := Decision{Action: Adopt, Target: made, Origin: ownership.Own}
	switch {
	case f.Token == nil:
		return adopt, f.Resource == nil || f.Kind.Shared && f.Resource.Sighting == BySpec
	case f.Token.Secret == nil, f.Token.Secret.Published == made:
		return adopt, true
	case f.Resource != nil && f.Resource.ExternalName == made, !f.Object.MayCreate:
		// A person has imported the token, or has since forbidden us to deal with it.
		return Decision{}, false
	case f.IsStaged() && !f.Object.Deleting:
		return Decision{Action: Publish, Target: made}, f.Resource == nil || !f.Now.Before(f.Token.PublishAt(f.Claimed.SentAt))
	default:
		return Decision{Action: Revoke, Target: made}, true
	}
}

func (f Facts) claimMadeHolder() bool {
	c := f.Claimed
	if c == nil || c.Holder == "" || !f.Kind.Shared && !c.Made(c.HolderSettings) || f.Record.IsAnotherOrg(f.Evidence.Place) {
		return false
	}
	if f.Token == nil {
		// Nobody holds the new resource by virtue of having had an earlier one.
		self := f.Object.Contender
		self.Holds = false
		return c.Rivals.First(self) == nil
	}
	// A rival may be about to publish the token, so age gives no right to revoke it.
	inOurSecret := f.Token.Secret != nil && (f.Token.Secret.Published == c.Holder || f.Token.Secret.Staged == c.Holder)
	return inOurSecret || len(c.Rivals) == 0
}

// IsStaged reports whether the token that the claim has made is waiting in the Secret.
func (f Facts) IsStaged() bool {
	return f.claimMadeHolder() && f.Token.Secret != nil && f.Token.Secret.Staged == f.Claimed.Holder
}

// createMayYetShow reports whether a lagging read could be hiding what an unanswered create made.
func (f Facts) createMayYetShow() bool {
	return f.Claimed != nil && f.Claimed.Holder == "" && f.Now.Before(f.Claimed.ShownBy())
}

// withClaim adds to a decision what becomes of the claim.
func (f Facts) withClaim(d Decision) Decision {
	switch c := f.Claimed; {
	case c == nil, f.Record.IsAnotherOrg(f.Evidence.Place):
	case f.Token == nil && f.Resource != nil:
		d.DropClaim = true
	case f.createMayYetShow():
		if d.Action == Blocked || d.Action == Nothing {
			return d.until(c.ShownBy())
		}
	case f.claimMadeHolder():
		d.DropClaim = f.Resource != nil && f.Resource.ExternalName == c.Holder
	default:
		// A failed lookup of the name is an error, so this rests on an answer.
		d.DropClaim = f.Resource != nil || f.absenceIsProven()
	}
	return d
}
