package simulation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const annotationRotate = "grafanacloud.crossplane.io/rotate"

// An event is something that a person, a stranger or an accident does. It does
// nothing if the world gives it nothing to act on.
type event struct {
	happen func(*world, *rand.Rand)
	weight int
	// suits is nil if the event suits every subject.
	suits func(*kind) bool
	// isAccident is true if it changes neither a manifest nor a resource.
	isAccident bool
}

func hasParent(k *kind) bool { return k.parent != nil }

func hasStack(k *kind) bool {
	return k != nil && !k.callsInstance && (k == stackKind || hasStack(k.parent))
}

func hasSettings(k *kind) bool { return len(k.settings) > 0 }

var events = []event{
	{happen: onObject(stateSetting), weight: 4, suits: hasSettings},
	{happen: onObject(dropSetting), weight: 3, suits: hasSettings},
	{happen: onObject(editName), weight: 2},
	{happen: onObject(editBadly), weight: 3, suits: (*kind).rotates},
	{happen: renameObject, weight: 4},
	{happen: onObject(replace), weight: 3},
	{happen: onObject(restoreExternalName), weight: 1},
	{happen: onObject(copyObject), weight: 2},
	{happen: onObject(deleteObject), weight: 3},
	{happen: onObject(requestRotation), weight: 2, suits: (*kind).rotates},
	{happen: onObject(requestRevocation), weight: 3, suits: (*kind).isToken},
	{happen: onObject(wipeSecret), weight: 3, suits: (*kind).isToken},

	{happen: strangerTakesName, weight: 1, suits: isExclusive},
	{happen: onObject(strangerEdits), weight: 2, suits: hasSettings},
	{happen: onObject(strangerDeletes), weight: 1},
	{happen: strangerDeletesParent, weight: 1, suits: hasParent},
	{happen: strangerRenamesStack, weight: 3, suits: hasStack},

	{happen: restart, weight: 2, isAccident: true},
	{happen: breakGateway, weight: 2, isAccident: true},
	{happen: switchOrg, weight: 2, suits: func(k *kind) bool { return !k.callsInstance }},
}

// traps lie in wait for the provider's next writes.
var traps = []event{
	{happen: strangerWinsRace, weight: 2, suits: isExclusive},
	{happen: loseReplies, weight: 3, isAccident: true},
	{happen: loseRequests, weight: 1, isAccident: true},
	{happen: scheduleKill, weight: 3, isAccident: true},
	{happen: aimKill, weight: 3, isAccident: true},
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
			o := pick(random, candidates...)
			w.parentsChanged = w.parentsChanged || o.family != w.subject
			happen(w, o, random)
		}
	}
}

// replace is kubectl replace. It drops the annotations, finalizers, resolved references
// and late-initialized fields that the manifest lacks, and keeps the UID and the status.
func replace(w *world, o *object, random *rand.Rand) {
	if pick(random, false, false, true) {
		w.rewriteName(o, random)
	}
	o.justReplaced = true
	w.log("%s is replaced by its manifest", o.name)
	check(w.api.Update(context.Background(), o.render(o.forProvider())))
}

// restoreExternalName is Git applying an external name that the object once had.
func restoreExternalName(w *world, o *object, random *rand.Rand) {
	if len(o.externalNames) > 0 {
		name := pick(random, o.externalNames...)
		o.givenNames = append(o.givenNames, name)
		// A copy has had its original's name. Pointing it at that resource gives up its own.
		if w.find(func(r *resource) bool {
			return r.class == o.class && r.owner != nil && r.owner != o && r.externalName() == name
		}) != nil {
			for _, r := range w.ownedBy(o) {
				r.mayStay = true
			}
		}
		w.log("%s gets back the external name %s", o.name, name)
		w.patch(o, fields{"metadata": fields{"annotations": fields{meta.AnnotationKeyExternalName: name}}})
	}
}

// copyObject copies the manifest, the resolved references, the annotations and the
// finalizers. A careful person gives the copy a Secret of its own.
func copyObject(w *world, original *object, random *rand.Rand) {
	if w.slugIsReused {
		// A copy has no status, and its external name would now say to import the stranger's resource.
		return
	}
	o := original.duplicate(fmt.Sprint(original.objectName(), "-copy", len(original.members)))
	o.imports = original.imports
	o.secretName = pick(random, original.secretName, o.name)
	w.log("%s is copied to %s, with the Secret %s", original.name, o.name, o.secretName)
	resolved := fields{}
	for name, value := range forProviderFields(original.stored) {
		if name == "stackSlug" || strings.HasSuffix(name, "Id") {
			resolved[name] = value.Interface()
		}
	}
	copied := o.render(union(resolved, o.forProvider()))
	copied.SetAnnotations(original.stored.GetAnnotations())
	copied.SetFinalizers(original.stored.GetFinalizers())
	w.create(o, copied)
}

func deleteObject(w *world, o *object, random *rand.Rand) {
	policy := pick(random, metav1.DeletePropagationBackground, metav1.DeletePropagationForeground)
	w.log("%s is deleted, in the %s", o.name, policy)
	// A replace drops the finalizer, and an import starts without. Until the provider has had the chance to put it on, it has no say.
	o.orphaned = o.orphaned || (o.justReplaced || o.imports && !o.hasLooked && len(w.ownedBy(o)) > 0) && len(o.stored.GetFinalizers()) == 0
	o.orphanedSecret = o.orphanedSecret || o.justKilled && len(o.stored.GetFinalizers()) == 0
	check(w.api.Delete(context.Background(), o.stored, client.PropagationPolicy(policy)))
}

func requestRotation(w *world, o *object, _ *rand.Rand) {
	o.rotationRequests++
	o.annotations[annotationRotate] = strconv.Itoa(o.rotationRequests)
	w.log("%s is asked to rotate", o.name)
	w.patch(o, fields{"metadata": fields{"annotations": fields{annotationRotate: o.annotations[annotationRotate]}}})
}

func requestRevocation(w *world, o *object, _ *rand.Rand) {
	if !o.isToken() {
		return
	}
	if token := w.managedBy(o); token != nil && token.owner == o && o.isUpToDate() && len(o.twins()) == 0 {
		token.leakedFrom = o
	}
	o.rotationRequests++
	o.revocations++
	o.annotations[harness.Revoke] = fmt.Sprint(o.name, o.rotationRequests)
	w.log("%s is asked to revoke", o.name)
	w.patch(o, fields{"metadata": fields{"annotations": fields{harness.Revoke: o.annotations[harness.Revoke]}}})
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
	if !w.trouble.inOtherOrg && w.hasBlindImport() {
		return
	}
	token := cloudsim.Token
	if !w.trouble.inOtherOrg {
		token = otherOrgToken
	}
	w.trouble.inOtherOrg = token == otherOrgToken
	w.log("the credential becomes %s", token)
	check(w.api.Update(context.Background(), credentials(token)))
	for _, o := range w.living() {
		// As if every poll fell due just now.
		w.process.Poll(o.stored)
	}
}
