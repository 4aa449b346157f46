package simulation

import (
	"slices"
	"strings"
	"time"
)

// takeStock compares the cloud with what it held before, and judges each
// difference as the work of the actor. A nil actor is a stranger, or time.
// The invariants rest on this, and on nothing that the provider has recorded.
func (w *world) takeStock(actor *object) {
	before, after := w.resources, slices.Concat(inventory(w.cloud), inventory(w.otherCloud))
	for _, r := range after {
		old := byID(before, r.resourceID)
		if old != nil {
			r.provenance = old.provenance
		}
		if old != nil && !old.differsFrom(r) {
			continue
		}
		r.changedAt = time.Now()
		switch {
		case actor == nil:
			r.found = r.found || old == nil && (r.class == plugins || r.class == members)
		case old != nil:
			w.checkWrite(actor, old, false)
			w.checkSettings(actor, old, r)
			r.owner = actor
			actor.noteEffect(r, func(s *setting) bool { return old.settings[s] != r.settings[s] })
		default:
			w.checkCreate(actor, r)
			r.owner, r.unanswered, actor.home = actor, true, r.parent
			// To a twin that found an earlier one of this name, nothing shows that this is another.
			r.mayStay = slices.ContainsFunc(actor.twins(), func(twin *object) bool { return twin.hasFound })
			actor.noteEffect(r, func(*setting) bool { return true })
		}
	}
	for _, old := range before {
		wentWithParent := old.parent != resourceID{} && byID(after, old.parent) == nil
		if actor != nil && byID(after, old.resourceID) == nil && !wentWithParent {
			w.checkWrite(actor, old, true)
		}
	}
	w.resources = after
}

// noteAnswers follows a reconcile that ran to its end. The object knows its
// resources if the cloud has just answered a create, or if it has converged.
func (w *world) noteAnswers(o *object, created bool) {
	if r := w.managedBy(o); r != nil && o.isConverged() {
		if r.unanswered || r.owner == nil && !w.stackWasRenamed || r.owner != nil && r.owner.gone && !o.isDeleted() {
			// A copy's external name can lead it to the resource before its maker finds it.
			// A resource that was found, or left by a twin, is the object's from now on.
			r.owner, o.home = o, r.parent
		}
		o.noteEffect(r, func(*setting) bool { return o.isUpToDate() && !w.disturbed })
	}
	for _, r := range w.ownedBy(o) {
		r.unanswered = r.unanswered && !o.isConverged() && (!created || w.disturbed)
	}
}

// noteSighting precedes a reconcile, and notes what the object is about to see under its name.
func (w *world) noteSighting(o *object) {
	for _, r := range filter(w.resources, func(r *resource) bool { return o.shared && r.class == o.class && r.name == o.wantedName() }) {
		o.hasAgreed = o.hasAgreed || o.agreesWith(r)
		if r.owner == nil && slices.ContainsFunc(o.members, func(m *object) bool { return (m.missedAnswer || m.justKilled) && m.agreesWith(r) }) {
			// It cannot be told from what the unanswered create would have made.
			r.found, r.mayStay = false, true
		}
		if o.imports && r.found && (r.owner == nil || r.owner.gone) {
			// The external name imports it, unless a twin has found it first.
			r.found, r.mayStay = false, true
		}
		o.hasFound = o.hasFound || r.found || r.leaving || r.mayStay
	}
}

// noteUninstall follows a deletion that the cloud has accepted, and may carry out later.
func (w *world) noteUninstall(path string) {
	if r := w.find(func(r *resource) bool {
		return r.class == plugins && (r.cloud == w.otherCloud) == w.trouble.inOtherOrg &&
			(strings.Contains(path, "/"+r.handle+"/plugins/") || strings.Contains(path, "/"+r.id+"/plugins/"))
	}); r != nil {
		w.checkWrite(w.actor, r, true)
		r.leaving = true
	}
}

func byID(all []*resource, id resourceID) *resource {
	return first(all, func(r *resource) bool { return r.resourceID == id })
}

func (w *world) find(matches func(*resource) bool) *resource { return first(w.resources, matches) }

// named looks in the first org, and under any parent if parent is nil.
func (w *world) named(c class, name string, parent *resource) *resource {
	return w.find(func(r *resource) bool {
		return r.cloud == w.cloud && r.class == c && r.name == name && (parent == nil || r.parent == parent.resourceID)
	})
}

// ownedBy leaves out dead tokens.
func (w *world) ownedBy(o *object) []*resource {
	return filter(w.resources, func(r *resource) bool { return r.owner == o && !r.isDead() })
}
