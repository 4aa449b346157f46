package simulation

import (
	"math/rand/v2"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// After an unanswered create, a resource is known only by its name and its
// settings. So some things that a stranger could do then are undecidable, and
// are left out: to make the very same thing, to rename or edit ours, and to
// delete a token before its mint could be counted.

func strangerTakesName(w *world, random *rand.Rand) {
	w.takeName(pick(random, w.subject.names...))
}

// strangerWinsRace takes the name after the provider has found it free. The
// create is then refused, or lost on its way.
func strangerWinsRace(w *world, random *rand.Rand) {
	lost := pick(random, 0, 1, 1)
	w.log("a stranger waits for the next create")
	w.trouble.beforeCreate = func() {
		if w.takeName(w.actor.wantedName()) {
			w.trouble.lostRequests += lost
		}
	}
}

func (w *world) takeName(name string) bool {
	k, parent := w.subject.kind, w.subjectsParent()
	if k.parent != nil && parent == nil || w.named(k.class, name, parent) != nil {
		return false
	}
	w.log("a stranger makes %s", w.addStrangers(k, name, parent))
	return true
}

func (w *world) subjectsParent() *resource {
	if w.subject.parent == nil {
		return nil
	}
	return w.find(func(r *resource) bool { return r.cloud == w.cloud && r.class == w.subject.parent.class })
}

func strangerEdits(w *world, o *object, random *rand.Rand) {
	if owned := w.ownedBy(o); len(owned) > 0 && len(o.settings) > 0 && !owned[0].unanswered {
		s := pick(random, o.settings...)
		if value := pick(random, s.values...); owned[0].change(s, value) {
			w.log("a stranger sets %s of %s to %s", s.name, owned[0], value)
		}
	}
}

func strangerDeletes(w *world, o *object, random *rand.Rand) {
	if owned := w.ownedBy(o); len(owned) > 0 {
		if r := pick(random, owned...); !r.unanswered || !o.isToken() {
			r.remove()
			w.log("a stranger deletes %s", r)
		}
	}
}

func strangerDeletesParent(w *world, _ *rand.Rand) {
	if parent := w.subjectsParent(); parent != nil {
		parent.remove()
		w.parentsChanged = true
		w.log("a stranger deletes %s", parent)
	}
}

// strangerRenamesStack may also give the freed slug to a new stack, and fill
// that with resources that have the same names and IDs as the subject's.
func strangerRenamesStack(w *world, random *rand.Rand) {
	const newSlug = "moved"
	stack := w.find(func(r *resource) bool { return r.cloud == w.cloud && r.class == stacks })
	// A plugin's name includes the slug. Calls for accounts and their tokens use the stack's ID.
	unanswered := w.find(func(r *resource) bool { return r.unanswered && (r.class == stacks || r.class == plugins) })
	if stack == nil || unanswered != nil || w.hasBlindImport() || w.named(stacks, newSlug, nil) != nil {
		return
	}
	w.log("a stranger renames %s to %s", stack, newSlug)
	w.stackWasRenamed = true
	w.cloud.EditStack(stack.name, func(s *cloudsim.Stack) { s.Slug = newSlug })
	// To a copy that has yet to look, its external name would say to import the stranger's resource.
	hasBlindCopy := slices.ContainsFunc(w.living(), func(o *object) bool { return o != o.members[0] && !o.hasLooked })
	if pick(random, false, true) && !hasBlindCopy {
		w.slugIsReused = true
		w.log("a stranger makes a new stack with the old slug, and in it %s", w.addLookalike(w.subject.kind, stack.name))
	}
}

// hasBlindImport is true while the first object has only its manifest to say which resource is meant.
// Under another org's credential, after a stack's rename or with another parent, that manifest is about another resource.
func (w *world) hasBlindImport() bool {
	return w.plan.opening == imported && !slices.ContainsFunc(w.subject.members, func(o *object) bool { return o.hasLooked && !o.gone })
}

func (w *world) addLookalike(k *kind, slug string) *resource {
	if k == stackKind {
		return w.addStrangers(k, slug, nil)
	}
	return w.addStrangers(k, k.names[0], w.addLookalike(k.parent, slug))
}
