package decide

import "github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"

// A Sighting says what led a read to a resource.
type Sighting int

// The ways to a resource.
const (
	// ByRecord is the resource that the object had already.
	ByRecord Sighting = iota
	ByExternalName
	// BySpec is for a shared resource, whose name is in the spec.
	BySpec
)

// Traces are what an object's metadata shows of how it came by its resource.
// They stand in for a record that was lost, or that an earlier release wrote.
type Traces struct {
	// MarkedFound is true if an annotation says that the resource was found.
	MarkedFound bool
	// ProviderNamed is true if no manifest has the external name.
	ProviderNamed bool
	// Acquired is true if the object has sent a create that is not known to have failed, or has inherited.
	Acquired bool
	// CreateInFlight is true if a create was begun, and no outcome was noted.
	CreateInFlight bool
	// MadeByRival is true if the resource is what another object's unanswered create would have made.
	MadeByRival bool
}

// Origin says whether the resource that was read is the object's to delete.
func (f Facts) Origin() ownership.Origin {
	t, found := f.Object.Traces, false
	switch {
	case !f.Kind.Shared:
		// No other resource is ever adopted by its name alone.
	case f.Claimed != nil:
		// The create was sent for a resource that seemed to be missing, so the record is about an earlier one.
		found = !f.Claimed.Made(f.Claimed.HolderSettings)
	case f.Resource.Sighting == BySpec:
		// The create may never have been sent, so it accounts only for a resource that is as the spec says.
		found = !t.MadeByRival && (!t.CreateInFlight || len(f.Resource.Changes) > 0)
	case f.Resource.Sighting == ByRecord:
		return f.Kind.OriginOfHeld(f.Record, t)
	default:
		found = t.showFound()
	}
	return originIf(found)
}

// OriginOfHeld is Origin for the resource that an object has already, and needs no read.
func (k Kind) OriginOfHeld(record ownership.Record, t Traces) ownership.Origin {
	if k.Shared && record.Origin != "" {
		return record.Origin
	}
	return originIf(k.Shared && t.showFound())
}

func (t Traces) showFound() bool { return t.MarkedFound || t.ProviderNamed && !t.Acquired }

func originIf(found bool) ownership.Origin {
	if found {
		return ownership.Found
	}
	return ownership.Own
}

// leavesFound is rule 7: what was found is left when its object is deleted.
func (f Facts) leavesFound() bool { return f.Resource != nil && f.Origin() == ownership.Found }

// wouldChangeStrangersAccess is true at a writer's first sight of a member whom
// the spec describes otherwise. Its author may not know that they are a member already.
func (f Facts) wouldChangeStrangersAccess() bool {
	r := f.Resource
	hasOnlyObserved := f.Record.Observed && f.Record.Origin == ""
	return f.Kind.GrantsAccess && (r.Sighting == BySpec || hasOnlyObserved) && len(r.Changes) > 0 && f.Origin() == ownership.Found && !f.Object.OnlyObserves()
}

// adoptNamesake is for a shared resource that has the spec's name, while the external name leads to nothing.
func (f Facts) adoptNamesake() Decision {
	if f.Kind.GrantsAccess {
		// Its settings have not been read, so they may differ.
		return block(f.nameTaken())
	}
	return Decision{Action: Adopt, Target: f.Creation.Holder, Origin: ownership.Found}
}
