package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// pendingID stands for the ID of a resource that is yet to be created. It
// passes for an ID wherever one is checked, and no resource has it. Grafana might refuse 0 as malformed.
const pendingID = "2147483647"

// upcoming holds the writes that have been planned so far, which no read can show.
type upcoming struct {
	stackSlugs []string
	// bySubject has the first step that creates each resource.
	bySubject map[string]Step
}

// addParent lets references resolve to an object whose resource is to be created.
func (u *upcoming) addParent(o *object, s *store) {
	if resources.For(o.kind.Resource).Family == resources.StackFamily {
		u.stackSlugs = append(u.stackSlugs, valuesOf(o.stored, "slug")...)
	}
	created := o.stored.DeepCopyObject().(ujresource.Terraformed)
	meta.SetExternalName(created, pendingID)
	// A text fits each of these fields, where the kind has it.
	_ = created.SetObservation(map[string]any{"id": pendingID, "policy_id": pendingID, "pdc_network_id": pendingID})
	s.Put(created, true)
}

// complete decides again where the API does not show what the plan itself is to revoke or to create.
func (u *upcoming) complete(o *object, f lifecycle.Forecast) lifecycle.Forecast {
	if f.Reading == nil {
		return f
	}
	facts := f.Reading.Facts
	if f.Decision.Action == decide.Revoke {
		if f.Mends, facts.Claimed = append(f.Mends, f.Decision), nil; facts.Creation.Holder == f.Decision.Target {
			facts.Creation.Holder = ""
		}
	}
	if why := facts.Creation.Obstacle; why != nil && why.Reason == blocked.ParentMissing && u.hasParentOf(o.stored, f.Object) {
		facts.Creation.Obstacle = nil
	}
	f.Decision = decide.Decide(facts)
	return f
}

// hasParentOf reports whether the plan creates the parent that an object names, given it before and after its references were resolved.
func (u *upcoming) hasParentOf(typed, resolved ujresource.Terraformed) bool {
	// A token's parent is its policy or account, even where it names a stack too.
	tokenParents := []string{"access_policy_id", "pdc_network_id", "service_account_id"}
	if parents := valuesOf(resolved, tokenParents...); len(parents) > 0 {
		return parents[0] == pendingID && !slices.Contains(valuesOf(typed, tokenParents...), pendingID)
	}
	return slices.ContainsFunc(valuesOf(resolved, "stack_slug", "stack_identifier", "stack_id", "realm"), func(stack string) bool {
		return slices.Contains(u.stackSlugs, stack) || stack == pendingID && !slices.Contains(valuesOf(typed, "stack_id"), pendingID)
	})
}

// valuesOf returns those of the spec's arguments that are set. Realms give their identifiers.
func valuesOf(object ujresource.Terraformed, arguments ...string) (values []string) {
	spec := mr.Parameters(object)
	for _, argument := range arguments {
		if value, ok := spec[argument].(string); ok {
			values = append(values, value)
		}
		realms, _ := spec[argument].([]any)
		for _, realm := range realms {
			if fields, ok := realm.(map[string]any); ok {
				values = append(values, fmt.Sprint(fields["identifier"]))
			}
		}
	}
	return values
}

// withoutRepeats corrects an object's last step if an earlier object is to create the same resource.
func (u *upcoming) withoutRepeats(o *object, forecast lifecycle.Forecast, steps []Step) []Step {
	kind := resources.For(o.kind.Resource)
	if kind.Rotates() {
		// The name of a rotating token depends on the second in which it is minted.
		return steps
	}
	subject := fmt.Sprint(forecast.Reading.Facts.Evidence.Endpoint, forecast.Reading.Facts.Evidence.Credential, kind.Family, " ", kind.UniqueName(forecast.Reading.Creation.Session))
	last := &steps[len(steps)-1]
	first, repeated := u.bySubject[subject]
	switch shared := kind.Shared; {
	case !repeated:
		u.bySubject[subject] = *last
	case shared && slices.Equal(first.Changes, last.Changes):
		*last = Step{Action: Adopt, Object: o.ref, Message: fmt.Sprintf("%s creates the resource.", first.Object)}
	case shared:
		*last = Step{Action: Blocked, Object: o.ref, Reason: blocked.Contested, Message: fmt.Sprintf("%s creates the same resource, with other settings. Make them agree, or remove one.", first.Object)}
	default:
		*last = Step{Action: Blocked, Object: o.ref, Reason: blocked.NameTaken, Message: fmt.Sprintf("%s creates a resource of the same name. Choose another name.", first.Object)}
	}
	return steps
}

// parentsFirst is the order of planning. Among equals the older object goes first, as it does among rivals.
func parentsFirst(a, b *object) int {
	return cmp.Or(
		cmp.Compare(depth(a), depth(b)),
		cmp.Compare(stays(a), stays(b)),
		a.stored.GetCreationTimestamp().Compare(b.stored.GetCreationTimestamp().Time),
		cmp.Compare(a.stored.GetUID(), b.stored.GetUID()),
	)
}

// stays puts a deleted object ahead of its heir.
func stays(o *object) int {
	if meta.WasDeleted(o.stored) {
		return 0
	}
	return 1
}

// depth is how many generations of parents an object can have. Canaries count as one.
func depth(o *object) int {
	switch descriptor := resources.For(o.kind.Resource); {
	case descriptor.Family == resources.StackFamily:
		return 0
	case descriptor.Token == nil && len(mr.AsMember(o.stored).Follows) == 0:
		return 1
	default:
		return 2
	}
}

// withPendingNamed replaces pendingID where a reference has put it.
func withPendingNamed(changes []Change) []Change {
	for i, change := range changes {
		if strings.HasSuffix(change.Field, "Id") || strings.HasSuffix(change.Field, "Identifier") || strings.HasSuffix(change.Field, ".realm") {
			changes[i].New = strings.ReplaceAll(change.New, pendingID, "(known once its parent is created)")
		}
	}
	return changes
}
