package decide

import (
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// HeirGrace is how long a deleted object waits for an heir, since some tools prune before they apply.
// A plugin can be installed again, and so waits only if it was deleted before the provider started.
const HeirGrace = 10 * time.Second

// A Departure is all that is known of a deleted object before its resource is read.
type Departure struct {
	Kind Kind
	// Waited is how long ago the deletion was noticed.
	Waited time.Duration
	// AtStart is true if the object was deleted before the provider started, which may not be watching every kind yet.
	AtStart bool
	// Holds is true if the object has a resource, and is its writer.
	Holds     bool
	MayDelete bool
	// Released is true once the provider's finalizer is off the object.
	Released bool
	// Finalizers are those of other controllers.
	Finalizers []string
	Candidates []Candidate
}

// A Distance says how far apart two objects are.
type Distance int

// The distances.
const (
	// Neighbour is in the same namespace, or cluster-scoped like the other.
	Neighbour Distance = iota
	OtherScope
	OtherNamespace
)

// A Candidate is another object that is not being deleted, may write, and seems to name the resource.
type Candidate struct {
	ownership.Contender
	Distance Distance
	// ByExternalName is false if it only has the resource's unique name.
	ByExternalName bool
	// OtherSecret is true if the resource is a token, and the candidate would keep it elsewhere.
	OtherSecret bool
	// Elsewhere is true if its credential or its external name is known to lead to something else.
	Elsewhere bool
	// Changes are the differences between the resource and what its manifest states.
	Changes []Change
	// Doubt says why it could not be judged in full.
	Doubt string
}

// IsRuledOut reports whether what is known so far keeps the candidate from being the heir.
func (c Candidate) IsRuledOut() bool {
	switch {
	case c.Elsewhere, c.OtherSecret, slices.ContainsFunc(c.Changes, func(change Change) bool { return change.Immutable }):
		return true
	case c.ByExternalName, c.Distance == Neighbour:
		return false
	default:
		// A name that two tenants happen to share must not give one of them the other's tokens.
		return c.Distance == OtherNamespace || len(c.Changes) > 0
	}
}

// heir is rule 6: a resource outlives a renamed object. It returns the candidate
// that is first in line, which may still be in doubt, or nil.
func (d Departure) heir() *Candidate {
	var first *Candidate
	for _, c := range d.Candidates {
		if !c.IsRuledOut() && (first == nil || c.Precedes(first.Contender)) {
			first = &c
		}
	}
	return first
}

// Depart returns what comes before a deletion. Nothing means that the resource is to be read, and Decide to be asked.
func Depart(d Departure) Decision {
	switch heir := d.heir(); {
	case d.Released && len(d.Finalizers) == 0:
		return Decision{Action: Release}
	case heir != nil && heir.Doubt == "":
		return Decision{Action: HandOver, Heir: heir.Contender}
	case heir != nil:
		return block(blocked.Errorf(blocked.DeletionHeld,
			"%s may be taking the resource over, so the deletion waits until that can be told. Correct that object, or delete it. It cannot be judged: %s", heir.Name, heir.Doubt))
	case len(d.Finalizers) > 0 && (d.MayDelete || d.Released):
		// Crossplane deletes no resource while another controller holds its object.
		return block(blocked.Errorf(blocked.DeletionHeld,
			"the deletion waits for the finalizer %s, which is another controller's. Let that controller finish, or take its finalizer off the object.", strings.Join(d.Finalizers, " and ")))
	case d.Holds && (!d.Kind.Replaceable || d.AtStart) && d.Waited < HeirGrace:
		return Decision{Action: Wait}
	default:
		return Decision{Action: Nothing}
	}
}
