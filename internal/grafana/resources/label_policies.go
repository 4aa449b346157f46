package resources

import (
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// A policy's realms are written as one list. So a label policy that the manifest
// never set would be erased with any update, which would widen access.

const labelPolicy = "label_policy"

// labelPolicyOf names a realm's label policy as a field of the manifest.
func labelPolicyOf(realm Arguments) string {
	return labelPolicy + "." + ownership.Digest(loosely(realm.text("type")+":"+realm.text("identifier")))
}

func statedLabelPolicies(spec Arguments) (fields []string) {
	for _, realm := range spec.blocks("realm") {
		if _, stated := realm[labelPolicy]; stated {
			fields = append(fields, labelPolicyOf(realm))
		}
	}
	return fields
}

// keepLabelPolicies gives the wanted realms the label policies that were read,
// where the manifest does not govern them. Upjet computes its diff afterwards.
func keepLabelPolicies(s *Session, read []Arguments) {
	if s.Manifest == nil {
		return
	}
	// What was once stated for a realm that is gone says nothing about one of that name which is added later.
	s.Manifest.Stated = slices.DeleteFunc(slices.Clone(s.Manifest.Stated), func(field string) bool {
		return strings.HasPrefix(field, labelPolicy) && !slices.ContainsFunc(read, func(realm Arguments) bool { return labelPolicyOf(realm) == field })
	})
	wanted := s.Spec.blocks("realm")
	without := func(some, others []Arguments) []Arguments {
		return slices.DeleteFunc(slices.Clone(some), func(realm Arguments) bool {
			return slices.ContainsFunc(others, func(other Arguments) bool { return labelPolicyOf(other) == labelPolicyOf(realm) })
		})
	}
	isUngoverned := func(realm Arguments) bool { return !s.Manifest.Governs(labelPolicyOf(realm)) }
	keep := func(realm, from Arguments) {
		if labels := from.list(labelPolicy); len(labels) > 0 && len(realm.list(labelPolicy)) == 0 {
			realm[labelPolicy] = labels
		}
	}
	for _, realm := range wanted {
		if i := slices.IndexFunc(read, func(other Arguments) bool { return labelPolicyOf(other) == labelPolicyOf(realm) }); i >= 0 && isUngoverned(realm) {
			keep(realm, read[i])
		}
	}

	// A realm that takes the place of another, as when a stack is made again, takes over its restriction.
	added, removed := without(wanted, read), without(read, wanted)
	losesRestriction := slices.ContainsFunc(removed, func(realm Arguments) bool { return isUngoverned(realm) && len(realm.list(labelPolicy)) > 0 })
	switch {
	case !losesRestriction || !slices.ContainsFunc(added, isUngoverned):
	case len(added) == 1 && len(removed) == 1:
		keep(added[0], removed[0])
	default:
		s.Invalid = blocked.Errorf(blocked.InvalidSpec,
			"a realm that is being replaced has a label policy in Grafana Cloud, and nothing shows which new realm is to have it. Set labelPolicy in each new realm, to [] for none.")
	}
}
