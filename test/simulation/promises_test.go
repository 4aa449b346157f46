package simulation

import (
	"slices"
	"strings"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
)

// These checks hold the provider to what it promises about ordinary changes.
// They restate the rules from the manual, and share no code with package decide.

// heirGrace is how long a deleted object keeps its resource for an heir that is yet to be applied.
const heirGrace = 10 * time.Second

// heirOf returns the oldest object that is beyond doubt the heir to a resource, or nil.
// What is left to any other twin is judged at the end.
func (w *world) heirOf(o *object, r *resource) *object {
	return first(o.twins(), func(twin *object) bool {
		hasName := twin.wantedName() == r.name || twin.rotates() && strings.HasPrefix(r.name, twin.wantedName()+"-")
		namesAnother := slices.ContainsFunc(twin.givenNames, func(name string) bool { return name != r.externalName() })
		differsForGood := twin.badEdit != nil || slices.ContainsFunc(twin.settings, func(s *setting) bool {
			value, stated := twin.states[s]
			return stated && s.immutable && !s.shows(r, value)
		})
		switch {
		case twin.isDeleted(), twin.hasSentCreate, twin.shared && twin.editedImmutable, !hasName, namesAnother, differsForGood, !w.isWhereManifestsSay(r):
			return false
		case twin.isToken() && (twin.secretName != o.secretName || w.publishedToken(o) != r.secret || r.isDead()):
			return false
		default:
			// Until reads show the last change, the resource may not seem to match.
			return twin.namespaced == o.namespaced || len(twin.givenNames) > 0 || twin.agreesWith(r) && !w.mayReadStale(r)
		}
	})
}

// isWhereManifestsSay is false once a manifest alone may no longer lead to the resource.
func (w *world) isWhereManifestsSay(r *resource) bool {
	return r.cloud == w.cloud && !w.stackWasRenamed && (!w.plan.managedParents || !w.hasLostParentObject(w.subject.members[0]) && !w.parentsChanged)
}

func (w *world) mayReadStale(r *resource) bool {
	return time.Since(r.changedAt) < w.plan.readLag+20*latency
}

// checkDeletion judges a deleted object that has deleted a resource.
func (w *world) checkDeletion(actor *object, r *resource) {
	isInUse := !actor.isToken() || w.publishedToken(actor) == r.secret
	switch heir := w.heirOf(actor, r); {
	case r.found && (!actor.imports || actor.inherited):
		w.violate(foundLeft, "%s deleted %s, which was there before it", actor.name, r)
	case heir != nil:
		w.violate(outlivesRename, "%s deleted %s, although %s is its heir", actor.name, r, heir.name)
	case isInUse && r.class != plugins && time.Since(actor.stored.GetDeletionTimestamp().Time) < heirGrace:
		w.violate(outlivesRename, "%s deleted %s without waiting for an heir", actor.name, r)
	}
}

// passOn gives what a released object has left to its heir.
func (w *world) passOn(o *object) {
	for _, r := range w.ownedBy(o) {
		// Of two twins the provider may rightly have chosen the other, whose claim is in doubt here.
		if heir := w.heirOf(o, r); heir != nil && len(o.twins()) == 1 && !o.orphaned && !r.unanswered && !w.trouble.inOtherOrg {
			w.log("    %s inherits %s", heir.name, r)
			r.owner, heir.home, heir.inherited = heir, r.parent, true
		}
	}
}

// isAtRest is true if nothing is left to do for an object, so that renaming it calls for no write.
func (w *world) isAtRest(o *object) bool {
	r := w.managedBy(o)
	return r != nil && o.isUpToDate() && o.uncleared(r) == nil && r.owner == o && !r.isDead() && len(o.twins()) == 0 &&
		w.isWhereManifestsSay(r) && !w.mayReadStale(r) && !w.trouble.inOtherOrg && !o.wiped && !o.editedImmutable && o.badEdit == nil && o.rotationRequests == 0 &&
		!slices.ContainsFunc(w.resources, func(other *resource) bool { return other.owner != nil && other.unanswered })
}

// isUpToDate is true if the object has converged on its present spec.
func (o *object) isUpToDate() bool {
	return o.isConverged() && !o.justReplaced && o.stored.GetCondition(xpv2.TypeSynced).ObservedGeneration == o.stored.GetGeneration()
}

// checkQuiet judges a write to the cloud, or the end of a reconcile, while a rename is all that has happened.
func (w *world) checkQuiet(o *object, wrote bool) {
	if !w.quiet || o.family != w.subject {
		return
	}
	token := w.find(func(r *resource) bool { return o.isToken() && r.secret == w.publishedToken(o) })
	switch {
	case o.isToken() && (token == nil || token.secret != w.quietToken):
		w.violate(outlivesRename, "the rename has cost the Secret %s its token", o.secretName)
	case wrote && o.rotates() && time.Until(token.expires) < w.plan.window()+w.plan.skew.Abs()+time.Minute:
		// The rotation is due, with or without a rename.
		w.quiet = false
	case wrote:
		w.violate(outlivesRename, "%s wrote to the cloud, and only its object was renamed", o.name)
	}
}

// checkSettings judges what a write has done to a resource's settings.
func (w *world) checkSettings(actor *object, before, after *resource) {
	if before.found && before.class == members && !actor.hasAgreed && !actor.imports {
		w.violate(strangersUntouched, "%s changed %s, who was a member on other terms", actor.name, before)
	}
	for _, s := range actor.settings {
		// The API has no conditional write, so an update may send back what a lagging read has shown.
		if old := before.settings[s]; old != after.settings[s] && !actor.everStated[s] && !w.mayReadStale(before) {
			w.violate(onlyStated, "%s changed %s of %s from %q to %q, and its manifest never stated it", actor.name, s.name, before, old, after.settings[s])
		}
	}
}

// noteEffect remembers the settings that a resource has from its object's manifest. Dropping one must clear it.
func (o *object) noteEffect(r *resource, isAccountable func(*setting) bool) {
	for s, value := range o.states {
		o.tookEffect[s] = o.tookEffect[s] || s.shows(r, value) && isAccountable(s)
	}
}

// checkRotation judges a rotating token that has had a bad edit. Only other trouble may let it expire in its Secret.
func (w *world) checkRotation(o *object) {
	if !o.rotates() || o.badEdit == nil && !o.editedImmutable || o.isDeleted() || o.wiped || w.plan.skew >= w.plan.window() {
		return
	}
	r := w.find(func(r *resource) bool { return r.owner == o && r.secret == w.publishedToken(o) })
	if r == nil || !r.isDead() || r.outlivesPolicy {
		return
	}
	if due := r.expires.Add(-w.plan.skew.Abs() - w.plan.window()); w.troubledAt.Before(due.Add(-pollInterval)) {
		w.violate(keepsRotating, "%s has let %s expire in its Secret", o.name, r)
	}
}
