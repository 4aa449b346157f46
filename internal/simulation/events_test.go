package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const annotationRotate = "grafanacloud.crossplane.io/rotate"

// An event is something that a person, a stranger or an accident does. It does
// nothing if the world gives it nothing to act on.
type event struct {
	happen func(*world, *rand.Rand)
	weight int
	// suits is nil if the event suits every subject.
	suits func(*kind) bool
}

func hasParent(k *kind) bool { return k.parent != nil }

func hasStack(k *kind) bool { return k != nil && (k == stackKind || hasStack(k.parent)) }

var events = []event{
	{onObject(editSetting), 2, nil},
	{onObject(editName), 2, nil},
	{onObject(replace), 3, nil},
	{onObject(restoreExternalName), 1, nil},
	{onObject(copyObject), 2, nil},
	{onObject(deleteObject), 3, nil},
	{onObject(requestRotation), 2, (*kind).rotates},
	{onObject(wipeSecret), 3, (*kind).isToken},

	{strangerTakesName, 1, isExclusive},
	{onObject(strangerEdits), 1, nil},
	{onObject(strangerDeletes), 1, nil},
	{strangerDeletesParent, 1, hasParent},
	{strangerRenamesStack, 3, hasStack},

	{restart, 1, nil},
	{breakGateway, 2, nil},
	{switchOrg, 2, nil},
}

// traps lie in wait for the provider's next writes.
var traps = []event{
	{strangerWinsRace, 2, isExclusive},
	{loseReplies, 3, nil},
	{loseRequests, 1, nil},
	{scheduleKill, 2, nil},
	{aimKill, 3, nil},
}

// isExclusive is true if a stranger can hold the name that an object wants.
func isExclusive(k *kind) bool { return !k.shared && !k.rotates() }

// suitable lists each event that suits the subject, as many times as its weight.
func suitable(k *kind, lists ...[]event) []event {
	var possible []event
	for _, e := range slices.Concat(lists...) {
		if e.suits == nil || e.suits(k) {
			possible = append(possible, slices.Repeat([]event{e}, e.weight)...)
		}
	}
	return possible
}

// onObject lets an event happen to an object that is not being deleted.
func onObject(happen func(*world, *object, *rand.Rand)) func(*world, *rand.Rand) {
	return func(w *world, random *rand.Rand) {
		if candidates := filter(w.objects, func(o *object) bool { return !o.isDeleted() }); len(candidates) > 0 {
			happen(w, pick(random, candidates...), random)
		}
	}
}

func (w *world) patch(o *object, changes fields) {
	check(w.api.Patch(context.Background(), clone(o.stored), client.RawPatch(types.MergePatchType, must(json.Marshal(changes)))))
}

// rewrite changes a field of the manifest, and returns the change.
func (w *world) rewrite(o *object, name, value string) fields {
	w.log("%s's manifest gets %s: %s", o.name, name, value)
	if o.forProvider[name] != value {
		o.renamed, o.edited = o.renamed || name == o.nameField, o.edited || name == o.settingField
	}
	o.forProvider[name] = value
	return fields{"spec": fields{"forProvider": fields{name: value}}}
}

func editSetting(w *world, o *object, random *rand.Rand) {
	if o.settingField != "" {
		w.patch(o, w.rewrite(o, o.settingField, pick(random, o.settings...)))
	}
}

func editName(w *world, o *object, random *rand.Rand) {
	w.patch(o, w.rewrite(o, o.nameField, pick(random, o.names...)))
}

// replace is kubectl replace. It drops the annotations, finalizers and
// resolved references that the manifest lacks, and keeps the UID and the status.
func replace(w *world, o *object, random *rand.Rand) {
	if pick(random, false, false, true) {
		w.rewrite(o, o.nameField, pick(random, o.names...))
	}
	o.justReplaced = true
	w.log("%s is replaced by its manifest", o.name)
	check(w.api.Update(context.Background(), w.manifest(o)))
}

// restoreExternalName is Git applying an external name that the object once had.
func restoreExternalName(w *world, o *object, random *rand.Rand) {
	if len(o.externalNames) > 0 {
		name := pick(random, o.externalNames...)
		w.log("%s gets back the external name %s", o.name, name)
		w.patch(o, fields{"metadata": fields{"annotations": fields{meta.AnnotationKeyExternalName: name}}})
	}
}

// copyObject copies the spec, the annotations and the finalizers. A careful
// person gives the copy a Secret of its own.
func copyObject(w *world, original *object, random *rand.Rand) {
	if w.slugIsReused {
		// A copy has no status, and its external name would now say to import the stranger's resource.
		return
	}
	o := &object{
		family: original.family, name: fmt.Sprint(original.objectName(), "-copy", len(original.members)),
		forProvider: maps.Clone(original.forProvider), annotations: maps.Clone(original.annotations),
		renamed: original.renamed, edited: original.edited, rotationRequests: original.rotationRequests,
	}
	o.secretName = pick(random, original.secretName, o.name)
	w.log("%s is copied to %s, with the Secret %s", original.name, o.name, o.secretName)
	copied := w.manifest(o)
	field(copied, "Spec").FieldByName("ForProvider").Set(field(original.stored, "Spec").FieldByName("ForProvider"))
	copied.SetAnnotations(original.stored.GetAnnotations())
	copied.SetFinalizers(original.stored.GetFinalizers())
	w.create(o, copied)
}

func deleteObject(w *world, o *object, _ *rand.Rand) {
	w.log("%s is deleted", o.name)
	// A replace drops the finalizer. Until the provider has had the chance to put it back, it has no say.
	o.orphaned = o.orphaned || o.justReplaced && len(o.stored.GetFinalizers()) == 0
	check(w.api.Delete(context.Background(), o.stored))
}

func requestRotation(w *world, o *object, _ *rand.Rand) {
	o.rotationRequests++
	o.annotations[annotationRotate] = strconv.Itoa(o.rotationRequests)
	w.log("%s is asked to rotate", o.name)
	w.patch(o, fields{"metadata": fields{"annotations": o.annotations}})
}

func wipeSecret(w *world, o *object, random *rand.Rand) {
	if pick(random, false, true) {
		w.log("something starts to wipe every token that is published")
		w.trouble.wipesUntil = time.Now().Add(15 * time.Minute)
	}
	w.wipe(o)
}

func (w *world) wipe(o *object) {
	if w.publishedToken(o) == "" {
		return
	}
	w.log("the Secret %s is deleted", o.secretName)
	check(w.api.Delete(context.Background(), w.secret(o)))
	for _, member := range o.members {
		member.wiped = member.wiped || member.secretName == o.secretName
	}
}

func loseReplies(w *world, random *rand.Rand) {
	w.trouble.lostReplies = pick(random, 1, 1, 2, 6)
	w.log("the replies to the next %d writes will be lost", w.trouble.lostReplies)
}

func loseRequests(w *world, random *rand.Rand) {
	w.trouble.lostRequests = pick(random, 1, 3)
	w.log("the next %d writes will be lost", w.trouble.lostRequests)
}

func scheduleKill(w *world, random *rand.Rand) {
	// A create, with its usage, Secret and status, takes about ten writes.
	w.trouble.stepsToKill = 1 + random.IntN(20)
	w.log("a kill is %d half writes away", w.trouble.stepsToKill)
}

// aimKill strikes where it hurts most: between a write to the cloud and the record of it.
func aimKill(w *world, random *rand.Rand) {
	w.trouble.aimedKill = 2 + random.IntN(7)
	w.log("a kill will come %d half writes from the start of the next write to the cloud", w.trouble.aimedKill)
}

func restart(w *world, _ *rand.Rand) {
	w.log("the provider restarts")
	w.restart()
}

func breakGateway(w *world, random *rand.Rand) {
	d := pick(random, 10*time.Second, 3*time.Minute, 15*time.Minute)
	w.log("a gateway answers 404 for %s", d)
	w.trouble.gatewayUntil = time.Now().Add(d)
}

// switchOrg points the credential at the other org, or back.
func switchOrg(w *world, _ *rand.Rand) {
	token := cloudsim.Token
	if !w.trouble.inOtherOrg {
		token = otherOrgToken
	}
	w.trouble.inOtherOrg = token == otherOrgToken
	w.log("the credential becomes %s", token)
	check(w.api.Update(context.Background(), credentials(token)))
	for _, o := range w.living() {
		o.wakeIn(time.Millisecond)
	}
}
