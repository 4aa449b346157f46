package simulation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// unfinished returns what would be wrong if the history ended now.
func (w *world) unfinished() []violation {
	w.takeStock(nil)
	found := w.unfinishedConsumer()
	for _, o := range w.living() {
		switch reason := blocked.Reason(o.stored.GetCondition(blocked.ConditionType).Reason); {
		case o.isDeleted() && !w.justifiesStay(o, reason):
			found = append(found, newViolation(endsSettled, "%s is never released: %s", o.name, describe(o)))
		case w.isReadyWithDeadToken(o):
			found = append(found, newViolation(noDeadToken, "%s stays Ready with a dead token in its Secret", o.name))
		case o.isConverged() && w.managedBy(o) == nil:
			found = append(found, newViolation(endsSettled, "%s says that it has converged, but nothing in the cloud matches it", o.name))
		case o.isConverged() && o.uncleared(w.managedBy(o)) != nil:
			found = append(found, newViolation(onlyStated, "%s has dropped %s, which is not cleared", o.name, o.uncleared(w.managedBy(o)).name))
		case o.isDeleted(), o.isConverged():
		case w.hasLostParentObject(o) && strings.HasPrefix(o.stored.GetCondition(xpv2.TypeSynced).Message, "cannot resolve references"):
			// Crossplane itself gives this reason, in Synced.
		case !o.is(blocked.ConditionType):
			found = append(found, newViolation(endsSettled, "%s neither converges nor says why: %s", o.name, describe(o)))
		case !w.justifies(o, reason):
			found = append(found, newViolation(endsSettled, "%s is blocked without cause: %s", o.name, describe(o)))
		}
	}
	for _, r := range w.resources {
		if o := r.leakedFrom; o != nil && !r.isDead() && !o.isDeleted() && o.isConverged() {
			found = append(found, newViolation(leaksEnd, "%s has not revoked %s", o.name, r))
		}
		if w.isLeftBehind(r) {
			found = append(found, newViolation(nothingLost, "no object manages %s, which %s made", r, r.owner.name))
		}
	}
	for _, o := range w.objects {
		if o.gone && len(o.twins()) == 0 && !o.orphaned && !o.orphanedSecret && w.secret(o) != nil {
			found = append(found, newViolation(nothingLost, "%s is gone, and has left its Secret behind", o.name))
		}
	}
	return found
}

// managedBy returns the resource that is as the object's manifest says, or nil.
func (w *world) managedBy(o *object) *resource {
	return w.find(func(r *resource) bool {
		isOurs := o.shared || r.owner != nil && r.owner.family == o.family
		return isOurs && r.class == o.class && (o.rotates() || r.name == o.wantedName()) &&
			o.agreesWith(r) && r.secret == w.publishedToken(o)
	})
}

func (w *world) isLeftBehind(r *resource) bool {
	switch {
	case r.owner == nil || r.isDead() || r.owner.orphaned || r.mayStay:
		return false
	case r.secret != "" && !w.published[r.secret]:
		// An invalid spec stops the reads that would find the token. It is revoked once the object is corrected or deleted.
		return r.owner.gone || r.owner.badEdit == nil
	default:
		return r.owner.gone && len(r.owner.twins()) == 0 && !w.mayOutlive(r)
	}
}

// justifiesStay says whether a deleted object has cause to stay for good.
func (w *world) justifiesStay(o *object, reason blocked.Reason) bool {
	switch reason {
	case blocked.Credentials:
		return w.justifies(o, reason)
	case blocked.DeletionHeld:
		// The deletion waits for a twin that cannot be judged.
		return slices.ContainsFunc(o.twins(), func(twin *object) bool {
			return !twin.isDeleted() && (twin.badEdit != nil || w.hasLostParentObject(twin))
		})
	default:
		isProtected := func(r *resource) bool {
			return r.owner != nil && r.owner.family == o.family && r.settings[protection] == "true"
		}
		return o.is(blocked.ConditionType) && w.find(isProtected) != nil
	}
}

// justifies says whether the world gives an object cause to stay blocked for a
// reason, now that all trouble has ended.
func (w *world) justifies(o *object, reason blocked.Reason) bool {
	switch reason {
	case blocked.ImmutableField:
		return o.editedImmutable || o.badEdit != nil
	case blocked.InvalidSpec:
		return o.badEdit != nil
	case blocked.NameTaken, blocked.Rejected:
		return w.find(func(r *resource) bool { return r.class == o.class && r.name == o.wantedName() && r.owner != o }) != nil
	case blocked.SecretLost:
		return !o.rotates() && (o.wiped || o.imports || len(o.members) > 1)
	case blocked.SecretUnusable:
		return slices.ContainsFunc(o.twins(), func(twin *object) bool { return twin.secretName == o.secretName })
	case blocked.Credentials:
		// An object that has no resource belongs to whichever org it next writes to.
		return o.wroteElsewhere
	case blocked.Contested:
		return len(o.twins()) > 0
	case blocked.ParentMissing:
		return o.parent != nil && (len(w.ownedBy(o)) == 0 || w.hasLostParentObject(o))
	default:
		return false
	}
}

func (w *world) hasLostParentObject(o *object) bool {
	return slices.ContainsFunc(w.objects, func(other *object) bool { return other.family != o.family && (!other.isConverged() || other.gone) })
}

// describe says in one line what a person would see of the object.
func describe(o *object) string {
	if o.gone {
		return "gone"
	}
	ready, synced, stuck := o.stored.GetCondition(xpv2.TypeReady), o.stored.GetCondition(xpv2.TypeSynced), o.stored.GetCondition(blocked.ConditionType)
	line := fmt.Sprintf("external name %q, Ready=%s, Synced=%s", meta.GetExternalName(o.stored), ready.Status, synced.Status)
	if o.is(blocked.ConditionType) {
		return fmt.Sprintf("%s, Blocked=%s: %s", line, stuck.Reason, stuck.Message)
	}
	return line + " " + synced.Message
}
