package simulation

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
)

// These events are what an ordinary pull request does to a manifest.

// stateSetting adds a setting, changes it or empties it.
func stateSetting(w *world, o *object, random *rand.Rand) {
	if len(o.settings) == 0 {
		return
	}
	s := pick(random, o.settings...)
	value := pick(random, s.values...)
	if s.canBeEmpty && random.IntN(4) == 0 {
		value = ""
	}
	w.log("%s's manifest gets %s: %q", o.name, s.name, value)
	o.editedImmutable = o.editedImmutable || s.immutable && o.states[s] != value
	w.apply(o, func() { o.states[s] = value })
}

func dropSetting(w *world, o *object, random *rand.Rand) {
	droppable := filter(o.settings, func(s *setting) bool {
		_, stated := o.states[s]
		return stated && s.optional
	})
	if len(droppable) > 0 {
		s := pick(random, droppable...)
		w.log("%s's manifest drops %s", o.name, s.name)
		w.apply(o, func() { delete(o.states, s) })
	}
}

func editName(w *world, o *object, random *rand.Rand) {
	w.apply(o, func() { w.rewriteName(o, random) })
}

func (w *world) rewriteName(o *object, random *rand.Rand) {
	name := pick(random, o.names...)
	w.log("%s's manifest gets %s: %s", o.name, o.nameField, name)
	o.editedImmutable = o.editedImmutable || name != o.wantedName()
	o.base[o.nameField] = name
}

// editBadly gives a rotating token a spec that it cannot rotate on, or takes such an edit back.
func editBadly(w *world, o *object, random *rand.Rand) {
	if w.hasBlindImport() {
		return
	}
	edit := pick(random, slices.Concat(o.badEdits, []fields{o.rotation(w.plan.lifetime, 2*w.plan.lifetime), o.rotation(time.Second, 0)})...)
	if o.badEdit != nil && pick(random, false, true) {
		edit = nil
	}
	w.log("%s's manifest gets the bad edit %v", o.name, edit)
	w.apply(o, func() { o.badEdit = edit })
}

// renameObject gives the subject's manifest another metadata.name, so that one object is pruned and another applied.
func renameObject(w *world, random *rand.Rand) {
	candidates := filter(w.subject.members, func(o *object) bool { return !o.isDeleted() })
	if len(candidates) == 0 {
		return
	}
	old := pick(random, candidates...)
	heir := old.duplicate(fmt.Sprint(old.objectName(), "-renamed", len(old.members)))
	// A reference does not reach into the other scope.
	heir.namespaced = old.namespaced != (pick(random, false, false, true) && !w.plan.managedParents)
	if name := meta.GetExternalName(old.stored); pick(random, false, true) && name != "" {
		heir.annotations[meta.AnnotationKeyExternalName] = name
	}
	if w.slugIsReused {
		// An external name with the slug in it would now say to import the stranger's resource.
		delete(heir.annotations, meta.AnnotationKeyExternalName)
	}
	heir.imports = heir.annotations[meta.AnnotationKeyExternalName] != ""
	apply := func() {
		w.log("%s is applied in the place of %s, namespaced: %t, annotations: %v", heir.name, old.name, heir.namespaced, maps.Clone(heir.annotations))
		w.create(heir, heir.render(heir.forProvider()))
	}

	prunesFirst := pick(random, false, true)
	// A plugin does not wait for an heir, so it is installed again.
	w.quiet = w.isAtRest(old) && (!prunesFirst || old.class != plugins)
	w.quietToken = w.publishedToken(old)
	if prunesFirst {
		deleteObject(w, old, random)
		w.run(pick(random, 0, 2*time.Second, heirGrace-2*time.Second))
		apply()
	} else {
		apply()
		w.run(pick(random, 0, 200*time.Millisecond, 30*time.Second, 11*time.Minute))
		deleteObject(w, old, random)
	}
}

// duplicate returns an object with the same manifest under another name, which is yet to be created.
func (o *object) duplicate(name string) *object {
	return &object{family: o.family, name: name, manifest: o.clone(), editedImmutable: o.editedImmutable, rotationRequests: o.rotationRequests}
}
