// Package decide chooses what to do for one object. It is the only place that
// chooses a write to Grafana Cloud, and it is pure: it has no client and no
// clock. So the doctor can ask it what the provider would do.
//
// It applies the five rules of package ownership, which hold against outages,
// and three that hold against an ordinary change of the manifests:
//
//  6. A resource outlives a renamed object (heir.go).
//  7. What was found is left (found.go).
//  8. The manifest changes only what it states (manifest.go).
package decide

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// deletionDelay is how long an accepted deletion gets to take effect before it is sent again.
const deletionDelay = 5 * time.Minute

// Decide returns the one thing to do next.
func Decide(f Facts) Decision {
	if f.takesUpRevocation() {
		return Decision{Action: Condemn}
	}
	if d, unfinished := f.finishCreate(); unfinished {
		return d
	}
	f, upgrade := f.withUpgrade()
	var d Decision
	switch {
	case f.Object.Deleting:
		d = f.forDeletion()
	case f.Resource == nil:
		d = f.forMissing()
	default:
		d = f.forExisting()
	}
	if first := f.first(); first != nil {
		d.First = first.Name
	} else if f.Token != nil && f.Resource != nil {
		d = f.withRevocation(d)
	}
	if f.Resource != nil {
		d.Origin, d.Changes, d.Upgrade = f.Origin(), f.Resource.Changes, upgrade
	}
	d.Gone = f.Resource == nil && f.Record.ID != "" && !f.Object.OnlyObserves() && !f.awaitsRead() && f.absenceIsProven()
	return f.withClaim(d).until(upgrade.ChangesAt)
}

func (f Facts) forMissing() Decision {
	switch c := f.Creation; {
	case f.awaitsRead():
		return Decision{Action: Wait}
	case f.Object.OnlyObserves():
		return block(f.doesNotExist())
	case !f.absenceIsProven():
		return block(f.looksElsewhere())
	case f.first() != nil:
		return block(f.hasAnotherWriter())
	case f.Token != nil && f.Token.Newer != "":
		return Decision{Action: Adopt, Target: f.Token.Newer}
	case c.Holder != "" && c.HolderIsOurs:
		return Decision{Action: Adopt, Target: c.Holder}
	case c.Holder != "" && f.Kind.Shared:
		return f.adoptNamesake()
	case !f.Object.MayCreate:
		return block(f.doesNotExist())
	default:
		return f.create(Create)
	}
}

func (f Facts) forExisting() Decision {
	r := f.Resource
	wantsUpdate := len(r.Changes) > 0 && f.Object.MayUpdate
	switch {
	case r.Upgrade != nil && r.Upgrade.Situation.Lags:
		return Decision{Action: Wait}
	case f.first() != nil && (wantsUpdate || !f.Kind.Shared):
		return block(f.hasAnotherWriter())
	case f.wouldChangeStrangersAccess():
		return block(f.foundOtherwise())
	case r.Fallback && len(r.Changes) > 0:
		// The spec has changed as well, and may describe the other resource.
		return block(f.leadsNowhere())
	case r.Orphaned != nil:
		return f.forOrphan()
	case f.UnusableSecret != nil:
		return block(f.UnusableSecret)
	case r.Invalid != nil && len(r.Changes) == 0:
		return block(r.Invalid)
	case f.Token != nil:
		return f.forToken(wantsUpdate)
	case wantsUpdate:
		return f.update()
	case f.Registration != nil:
		return f.forRegistration()
	default:
		return Decision{Action: Nothing}
	}
}

// forDeletion follows Depart, so the object has no heir.
func (f Facts) forDeletion() Decision {
	d := Decision{Action: Delete, Write: f.write(Delete), Predecessors: f.Record.Predecessors(f.Now)}
	switch {
	case f.createMayYetShow():
		return Decision{Action: Wait}
	case !f.Object.MayDelete, f.Rivals.First(f.Object.Contender) != nil:
		return Decision{Action: Release}
	case f.Registration != nil:
		return f.forLastCredentials()
	case f.leavesFound():
		return Decision{Action: Release, Notice: f.leftAsFound()}
	case f.Resource == nil && f.awaitsRead():
		return Decision{Action: Wait}
	case f.Resource == nil && !f.absenceIsProven():
		return block(f.looksElsewhere())
	case f.Resource == nil && (len(d.Predecessors) == 0 || f.Evidence.Parent == ownership.ParentGone):
		return Decision{Action: Release}
	case f.Resource != nil && f.History.Removed.within(f.Resource.ExternalName, f.Now, deletionDelay):
		return Decision{Action: Wait}
	case f.Resource != nil && f.Resource.Protected != nil:
		return block(f.Resource.Protected)
	default:
		return f.unlessRefused(d)
	}
}

// create serves for a rotation too.
func (f Facts) create(action Action) Decision {
	c, d := f.Creation, Decision{Action: action, Write: f.write(action)}
	switch {
	case c.Obstacle != nil:
		return block(c.Obstacle)
	case f.UnusableSecret != nil:
		return block(f.UnusableSecret)
	case c.Holder != "" && f.History.Removed.within(c.Holder, f.Now, ownership.ReadLag),
		f.createMayYetShow() && !f.Claimed.Repeats(c.Claim):
		// A new claim would replace the only trace of the earlier create.
		return block(f.awaitsEarlierCreate())
	case c.Holder != "":
		return block(f.nameTaken())
	case f.Token != nil:
		if next := f.Record.Mints.NextMint(f.Token.Demand); f.Now.Before(next) {
			return block(f.tooManyMints()).until(next)
		}
	case f.History.Contest.Undoes(d.Write, f.Now) && f.Now.Sub(f.History.Contest.Last) < ownership.ContestPause:
		return block(f.contested("the resource keeps being deleted", ownership.ContestPause))
	}
	return f.unlessRefused(d)
}

func (f Facts) update() Decision {
	r, d := f.Resource, Decision{Action: Update, Write: f.write(Update)}
	switch {
	case f.immutable() != nil:
		return block(f.immutable())
	case r.Invalid != nil:
		return block(r.Invalid)
	case f.History.Updated.within(Diff(r.Changes), f.Now, ownership.ReadLag):
		return Decision{Action: Wait}
	case !f.History.Contest.Undoes(d.Write, f.Now):
		return f.unlessRefused(d)
	}

	// Access that somebody has raised must not stay so for hours.
	pause := ownership.ContestPause
	if slices.ContainsFunc(r.Changes, func(c Change) bool { return c.GrantsAccess }) {
		pause = f.PollInterval
	}
	d.Why = f.contested(r.describeUndone(), pause)
	if next := f.History.Contest.Last.Add(pause); f.Now.Before(next) {
		return block(d.Why).until(next)
	}
	return f.unlessRefused(d)
}

func (f Facts) unlessRefused(d Decision) Decision {
	if refusal := f.History.Refusal; refusal.Withholds(d.Write, f.Now) {
		return block(refusal.Answer).until(refusal.Until)
	}
	return d
}

// first returns the rival that writes the resource, or nil if this object may.
func (f Facts) first() *ownership.Contender {
	switch {
	case f.Object.OnlyObserves():
		return nil
	case f.Kind.Shared:
		// A paused object has no say in the settings of a shared resource.
		return f.Rivals.Unpaused().First(f.Object.Contender)
	default:
		return f.Rivals.First(f.Object.Contender)
	}
}

func (f Facts) awaitsRead() bool { return f.Record.AwaitsRead(f.Now) }

// absenceIsProven is true as well for a resource that never existed.
func (f Facts) absenceIsProven() bool {
	if f.Record.NeedsEvidence(f.Evidence.Place) {
		return f.Record.ProvesAbsence(f.Evidence)
	}
	return f.Claimed == nil || !f.Record.IsAnotherOrg(f.Evidence.Place)
}

// write is equal for two writes that must get the same answer.
func (f Facts) write(action Action) string {
	var write strings.Builder
	fmt.Fprint(&write, action, " ", f.Object.Intent)
	if action == Update {
		for _, change := range f.Resource.Changes {
			fmt.Fprintf(&write, " %s=%q", change.Path, change.New)
		}
	}
	return write.String()
}

// withUpgrade chooses a floating plugin's next version. One that is due is a change like any other.
func (f Facts) withUpgrade() (Facts, releases.Choice) {
	if f.Resource == nil || f.Resource.Upgrade == nil {
		return f, releases.Choice{}
	}
	question := f.Resource.Upgrade
	choice := releases.Choose(question.Rules, question.Situation)
	if choice.IsDue() {
		f.Resource = new(*f.Resource)
		f.Resource.Changes = append(slices.Clip(f.Resource.Changes), Change{Path: "version", Field: "spec.forProvider.version", Old: question.Situation.Installed, New: choice.Next})
	}
	return f, choice
}
