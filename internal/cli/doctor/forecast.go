package doctor

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A forecast is what this provider would do on its first reconcile. The
// decision is the provider's own, with the object's status in place of a read.
type forecast struct {
	facts decide.Facts
	decide.Decision
	// assumption is what only Grafana Cloud could confirm.
	assumption string
	// obstacles names all that is wrong with the spec, where a decision names only the first.
	obstacles string
}

// A sighting is what the doctor has worked out about an object.
type sighting struct {
	kind         resources.Kind
	spec, status resources.Arguments
	manifest     decide.Manifest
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
	if f.facts.Object.Deleting {
		f.facts.Resource, f.facts.Record.Origin = &decide.Resource{}, o.origin(s.kind)
	} else if len(o.Status.AtProvider) > 0 {
		f.facts.Resource, f.assumption = s.resource()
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
	f.obstacles = obstaclesIn(f.facts)
	if fault := f.facts.BadEdit(); fault != nil && s.kind.Token != nil && !f.facts.Object.Deleting {
		if good := o.goodSettings(s); good != nil {
			f.facts.SetAside, f.facts.Resource, f.facts.Creation = fault, &decide.Resource{}, decide.Creation{}
			f.facts.Token.DueAt = s.kind.Token.DueAt(good, s.status)
			f.obstacles += " (meanwhile it rotates on its last good settings)"
		}
	}
	f.Decision = decide.Decide(f.facts)
	return f
}

// resource stands in for a read. It leaves out the differences that a real one would resolve with what it knows beyond the status.
func (s sighting) resource() (r *decide.Resource, assumption string) {
	r = &decide.Resource{}
	for _, path := range slices.Sorted(maps.Keys(s.changes)) {
		change, argument := s.changes[path], resources.ArgumentOf(path)
		_, notNumeric := strconv.ParseUint(change.New, 10, 64)
		switch {
		case !s.manifest.Governs(argument), change.NewComputed, change.Old == change.New, change.RequiresNew && s.status[argument] == nil:
		case change.RequiresNew && notNumeric == nil && slices.Contains([]string{"stack_slug", "slug", "org", "user"}, argument):
			assumption += ", if " + change.New + " is the ID of " + change.Old
		case !change.RequiresNew && slices.Contains(s.kind.LocalArguments, argument):
		default:
			r.Changes = append(r.Changes, s.kind.Change(path, change))
		}
	}
	return r, assumption
}

// updates returns one change for each field that the decision would write.
func (f forecast) updates() []decide.Change {
	if f.Action != decide.Update {
		return nil
	}
	return slices.CompactFunc(slices.Clone(f.facts.Resource.Changes), func(a, b decide.Change) bool { return a.Field == b.Field })
}

func obstaclesIn(f decide.Facts) string {
	var found []string
	if resource := f.Resource; resource != nil {
		if i := slices.IndexFunc(resource.Changes, func(c decide.Change) bool { return c.Immutable }); i >= 0 {
			found = append(found, resources.FieldName(resources.ArgumentOf(resource.Changes[i].Path))+" is immutable")
		}
	}
	switch o, token := f.Object, f.Token; {
	case f.Creation.Obstacle != nil:
		found = append(found, f.Creation.Obstacle.Message)
	case token != nil && token.NeedsSuccessor(f.Now) && !o.MayCreate && o.MayUpdate:
		found = append(found, "a rotation needs the Create policy")
	}
	return strings.Join(found, "; ")
}

func (f forecast) describeUpdate(o *object) string {
	var doubt string
	if len(o.Metadata.ManagedFields) == 0 {
		doubt = ", unless a provider copied that version: " + dumpManagedFields
	}
	for _, change := range f.updates() {
		if change.Path != "version" {
			continue
		}
		switch versionChange(change.Old, change.New) {
		case actionDowngrade:
			return "only by a DOWNGRADE from " + change.Old + " to " + change.New + doubt
		case actionMayDowngrade:
			return "by installing " + change.New + ", which MAY BE A DOWNGRADE" + doubt
		}
	}
	return "yes, by an update in place"
}

// heals answers whether the provider would get a stuck object going again.
func (f forecast) heals(o *object) string {
	switch {
	case f.Action == decide.Release:
		return "yes, by finishing its deletion, which leaves the resource"
	case f.facts.Object.Deleting:
		return "yes, by finishing its deletion"
	case f.facts.Resource == nil:
		return "unknown: it has no status.atProvider"
	case f.obstacles != "":
		return "no: " + f.obstacles
	case f.Action == decide.Rotate:
		return "yes, by rotating it" + f.assumption
	case f.Action == decide.Update:
		return f.describeUpdate(o) + f.assumption
	default:
		return "yes, with no write" + f.assumption
	}
}
