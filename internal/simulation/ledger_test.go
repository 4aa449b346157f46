package simulation

import "slices"

// takeStock compares the cloud with what it held before, and judges each
// difference as the work of the actor. A nil actor is a stranger, or time.
// The invariants rest on this, and on nothing that the provider has recorded.
func (w *world) takeStock(actor *object) {
	before, after := w.resources, slices.Concat(inventory(w.cloud), inventory(w.otherCloud))
	for _, r := range after {
		switch old := byID(before, r.resourceID); {
		case old != nil && actor != nil && old.differsFrom(r):
			w.checkWrite(actor, old, false)
			r.owner, r.unanswered = actor, old.unanswered
		case old != nil:
			r.owner, r.unanswered = old.owner, old.unanswered
		case actor != nil:
			w.checkCreate(actor, r)
			r.owner, r.unanswered, actor.home = actor, true, r.parent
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
	if r := w.managedBy(o); r != nil && r.unanswered && o.isConverged() {
		// A copy's external name can lead it to the resource before its maker finds it.
		r.owner = o
	}
	for _, r := range w.ownedBy(o) {
		r.unanswered = r.unanswered && !o.isConverged() && (!created || w.disturbed)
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
