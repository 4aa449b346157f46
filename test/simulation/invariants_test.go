package simulation

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
)

// An invariant is a promise that holds in every history.
type invariant string

const (
	// Nothing of a stranger's is changed or deleted.
	strangersUntouched invariant = "strangers-untouched"
	// An object leaves alone what an older one manages.
	oneWriter invariant = "one-writer"
	// A resource lives as long as its object, and no longer.
	nothingLost invariant = "nothing-lost"
	// An object makes no resource while it has one.
	nothingTwice invariant = "nothing-twice"
	// An object that could have seen that its token is dead is not Ready.
	noDeadToken invariant = "no-dead-token"
	// An object mints no more than extraMints an hour for reasons of its own.
	mintsCapped invariant = "mints-capped"
	// A resource and its Secret's value outlive a renamed object, with no write.
	outlivesRename invariant = "outlives-rename"
	// A plugin or member that was there before its object is there after it.
	foundLeft invariant = "found-left"
	// A setting that no manifest stated is never changed, and a dropped one ends cleared.
	onlyStated invariant = "only-stated"
	// A bad edit does not let a rotating token expire in its Secret.
	keepsRotating invariant = "keeps-rotating"
	// A token has ended by the time that the object which was asked to revoke it has converged.
	leaksEnd invariant = "leaks-end"
	// Each publisher key is registered promptly and once, and only a mishap leaves an access token behind.
	keysRegistered invariant = "keys-registered"
	// Every object ends converged, gone, or blocked for a reason that is true.
	endsSettled invariant = "ends-settled"
)

const extraMints = 3

type violation struct {
	invariant invariant
	message   string
}

func newViolation(broken invariant, format string, values ...any) violation {
	return violation{broken, fmt.Sprintf(format, values...)}
}

func (w *world) violate(broken invariant, format string, values ...any) {
	v := newViolation(broken, format, values...)
	w.log("VIOLATION of %s: %s", v.invariant, v.message)
	w.violations = append(w.violations, v)
}

// checkCreate judges a resource that the actor has just made.
func (w *world) checkCreate(actor *object, made *resource) {
	w.log("    this makes %s", made)
	for _, had := range w.ownedBy(actor) {
		if actor.annotations[meta.AnnotationKeyExternalName] == made.externalName() && had.externalName() != made.externalName() {
			// Its manifest points it at another resource, by external name and by spec alike.
			had.mayStay = true
			continue
		}
		isSuccessor := actor.rotates() && w.published[had.secret] && had.parent == made.parent
		if !isSuccessor && !w.isDisputed(had) {
			w.violate(nothingTwice, "%s made %s while it had %s", actor.name, made, had)
		}
	}
	if actor.isToken() {
		w.checkMint(actor)
	}
}

// isDisputed is true for a token that nobody has, if two objects sent the very
// same mint and neither got an answer. Whose it is cannot be decided, so either
// may revoke it, and may mint meanwhile. It must still be gone at the end.
func (w *world) isDisputed(r *resource) bool {
	return r.secret != "" && !w.published[r.secret] && len(filter(r.owner.members, func(o *object) bool { return o.missedAnswer })) > 1
}

func (w *world) checkMint(o *object) {
	o.mints = append(o.mints, time.Now())
	// The provider times a mint from the start of its reconcile, a few calls before the cloud sees it.
	recent := filter(o.mints, func(at time.Time) bool { return time.Since(at) < time.Hour-20*latency })
	allowed := extraMints + o.rotationRequests
	if len(recent) == len(o.mints) {
		allowed++
	}
	if period := w.plan.lifetime - w.plan.window(); o.rotates() && period < time.Hour {
		allowed += int(time.Since(recent[0])/period) + 1
	}
	if len(recent) > allowed {
		w.violate(mintsCapped, "%s minted %d tokens within an hour, and had cause for %d", o.name, len(recent), allowed)
	}
}

// checkWrite judges the actor's change to a resource, or its deletion.
func (w *world) checkWrite(actor *object, r *resource, deleted bool) {
	verb := "changed"
	if deleted {
		verb = "deleted"
	}
	w.log("    this %s %s", verb, r)
	switch owner := r.owner; {
	case owner == nil && !w.mayAdopt(actor, r), owner != nil && owner.family != actor.family:
		w.violate(strangersUntouched, "%s %s %s, which is not its own", actor.name, verb, r)
	case actor.shared:
		w.checkSharedWrite(actor, r, deleted)
	case owner != actor && !owner.gone && owner.isOlderThan(actor) && (owner.hasLooked || !owner.imports) && !r.isDead() && !w.isDisputed(r):
		w.violate(oneWriter, "%s %s %s, which belongs to %s", actor.name, verb, r, owner.name)
	}
	if deleted && actor.isDeleted() {
		w.checkDeletion(actor, r)
	}
	// Only a token can be of no more use while its object lives: one that no Secret holds.
	if deleted && !actor.isDeleted() && (!actor.isToken() || w.publishedToken(actor) == r.secret && !r.isDead()) {
		// A kind that does not rotate can give its token's name to no successor before that.
		if actor.revocations--; actor.revocations < 0 || actor.rotates() {
			w.violate(nothingLost, "%s deleted %s, which it still needs", actor.name, r)
		}
	}
}

// mayAdopt is true if a manifest tells the object to manage a stranger's
// resource. A slug no longer does, once the object knows a stack that lives on
// under another.
func (w *world) mayAdopt(o *object, r *resource) bool {
	return o.shared && (r.parent == o.home || byID(w.resources, o.home) == nil)
}

// checkSharedWrite lets objects that agree share a plugin or a member.
func (w *world) checkSharedWrite(actor *object, r *resource, deleted bool) {
	for _, twin := range actor.twins() {
		wantsIt := !twin.isDeleted() && twin.isConverged() && twin.wantedName() == r.name && twin.agreesWith(r)
		if wantsIt && (twin == r.owner && twin.isOlderThan(actor) || deleted && maps.Equal(twin.states, actor.states) && w.isWhereManifestsSay(r)) {
			w.violate(oneWriter, "%s wrote to %s, which %s wants as it was", actor.name, r, twin.name)
		}
	}
}

// checkReleased judges an object that has just gone. What it leaves to a twin
// is judged at the end.
func (w *world) checkReleased(o *object) {
	w.takeStock(nil)
	w.passOn(o)
	for _, r := range w.ownedBy(o) {
		// A token that was to be left to expire does not hold its object back until the credential can reach it.
		r.mayStay = r.mayStay || o.rotates() && !w.plan.deleteOnDestroy && w.trouble.inOtherOrg
		if len(o.twins()) == 0 && !w.mayOutlive(r) {
			w.violate(nothingLost, "%s is gone, and has left %s behind", o.name, r)
		}
	}
}

// mayOutlive is true for a resource that may stay when its object has gone.
func (w *world) mayOutlive(r *resource) bool {
	return r.found || r.mayStay || r.owner.orphaned || r.owner.rotates() && !w.plan.deleteOnDestroy && w.published[r.secret]
}

// checkSecret judges an object that has just been reconciled.
func (w *world) checkSecret(o *object) {
	if !w.isReadyWithDeadToken(o) {
		o.deadSince = time.Time{}
		return
	}
	if o.deadSince.IsZero() {
		o.deadSince = time.Now()
	}
	// A poll may be answered from a list that is up to one poll old.
	if !w.disturbed && time.Since(o.deadSince) > pollInterval+maxReadLag {
		w.violate(noDeadToken, "%s is Ready, and the token in its Secret has been dead for %s", o.name, time.Since(o.deadSince))
	}
}

func (w *world) isReadyWithDeadToken(o *object) bool {
	token := w.publishedToken(o)
	works := func(r *resource) bool { return r.secret == token && r.cloud.Works(token) }
	return token != "" && !o.isDeleted() && o.is(xpv2.TypeReady) && !slices.ContainsFunc(w.resources, works)
}
