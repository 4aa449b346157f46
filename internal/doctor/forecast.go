package doctor

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// A forecast is what this provider would do on its first reconcile. The
// decision is the provider's own, with the object's status in place of a read.
type forecast struct {
	facts decide.Facts
	decide.Decision
	// assumption is what only Grafana Cloud could confirm.
	assumption string
}

// A sighting is what the doctor has worked out about an object.
type sighting struct {
	kind         resources.Kind
	spec, status resources.Arguments
	// changes are between the status and the spec.
	changes diffs.Changes
	// due is true if a rotating token's successor is.
	due bool
}

func newForecast(o *object, s sighting, now time.Time) forecast {
	f := forecast{facts: decide.Facts{Now: now, Kind: s.kind.ForDecisions(o.Kind), Object: decide.Object{
		Contender: ownership.Contender{Deleting: o.Metadata.DeletionTimestamp != nil},
		MayCreate: o.may("Create"), MayUpdate: o.may("Update"), MayDelete: o.deletesResource() && !s.kind.Token.LeftToExpire(s.spec),
	}}}
	if len(o.Status.AtProvider) > 0 || f.facts.Object.Deleting {
		f.facts.Resource = &decide.Resource{}
		f.addChanges(o, s)
	}
	if token := s.kind.Token; token != nil {
		f.facts.Token = &minting.State{Rotates: token.Rotation != nil}
		if s.due {
			f.facts.Token.DueAt = now
		}
		if token.Rotation != nil && o.may("Create") {
			f.facts.Creation.Obstacle, _ = errors.AsType[*blocked.Error](s.kind.CheckCreate(&resources.Session{Spec: s.spec}))
		}
	}
	f.Decision = decide.Decide(f.facts)
	return f
}

// addChanges leaves out the differences that a real read would resolve with what it knows beyond the status.
func (f *forecast) addChanges(o *object, s sighting) {
	for _, path := range slices.Sorted(maps.Keys(s.changes)) {
		change, argument := s.changes[path], resources.ArgumentOf(path)
		field := fieldName(argument)
		_, observed := o.Status.AtProvider[field]
		_, inSpec := o.Spec.ForProvider[field]
		_, initOnly := o.Spec.InitProvider[field]
		_, notNumeric := strconv.ParseUint(change.New, 10, 64)
		switch {
		case change.NewComputed, change.Old == change.New, !observed && (change.RequiresNew || !inSpec):
		case !inSpec && (initOnly || change.NewRemoved && o.may("LateInitialize") || change.New == "0"):
		case change.RequiresNew && notNumeric == nil && slices.Contains([]string{"stack_slug", "slug", "org", "user"}, argument):
			f.assumption += ", if " + change.New + " is the ID of " + change.Old
		case !change.RequiresNew && slices.Contains(s.kind.LocalArguments, argument):
		default:
			f.facts.Resource.Changes = append(f.facts.Resource.Changes, s.kind.Change(path, change))
		}
	}
}

// updates returns one change for each field that the decision would write.
func (f forecast) updates() []decide.Change {
	if f.Action != decide.Update {
		return nil
	}
	return slices.CompactFunc(slices.Clone(f.facts.Resource.Changes), func(a, b decide.Change) bool { return a.Field == b.Field })
}

// obstacles names all that stands in the way, where a decision names only the first.
func (f forecast) obstacles() string {
	var found []string
	if resource := f.facts.Resource; resource != nil {
		if i := slices.IndexFunc(resource.Changes, func(c decide.Change) bool { return c.Immutable }); i >= 0 {
			found = append(found, fieldName(resources.ArgumentOf(resource.Changes[i].Path))+" is immutable")
		}
	}
	switch o, token := f.facts.Object, f.facts.Token; {
	case f.facts.Creation.Obstacle != nil:
		found = append(found, f.facts.Creation.Obstacle.Message)
	case token != nil && token.NeedsSuccessor(f.facts.Now) && !o.MayCreate && o.MayUpdate:
		found = append(found, "a rotation needs the Create policy")
	}
	return strings.Join(found, "; ")
}

func (f forecast) describeUpdate() string {
	for _, change := range f.updates() {
		if change.Path != "version" {
			continue
		}
		switch versionChange(change.Old, change.New) {
		case actionDowngrade:
			return "only by a DOWNGRADE from " + change.Old + " to " + change.New
		case actionMayDowngrade:
			return "by installing " + change.New + ", which MAY BE A DOWNGRADE"
		}
	}
	return "yes, by an update in place"
}

// heals answers whether the provider would get a stuck object going again.
func (f forecast) heals() string {
	switch {
	case f.facts.Object.Deleting:
		return "yes, by finishing its deletion"
	case f.facts.Resource == nil:
		return "unknown: it has no status.atProvider"
	case f.obstacles() != "":
		return "no: " + f.obstacles()
	case f.Action == decide.Rotate:
		return "yes, by rotating it" + f.assumption
	case f.Action == decide.Update:
		return f.describeUpdate() + f.assumption
	default:
		return "yes, with no write" + f.assumption
	}
}
