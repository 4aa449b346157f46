package ownership

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// ReadLag is how long reads may fail to show a write. Users report up to 30 seconds.
// The wait after an update or a deletion is kept in memory, so a restart can repeat one of those.
const ReadLag = 35 * time.Second

// A Place is where a credential leads. Any part can be unknown.
type Place struct {
	// Endpoint and Credential are digests.
	Endpoint   string `json:"endpoint,omitempty"`
	Credential string `json:"credential,omitempty"`
	// Org is the organization's numeric ID.
	Org string `json:"org,omitempty"`
}

// Differs reports whether the two places are known to be different ones.
func (p Place) Differs(other Place) bool {
	return bothKnownToDiffer(p.Endpoint, other.Endpoint) || p.IsAnotherOrg(other)
}

// IsAnotherOrg reports whether the two are known to be different organizations.
func (p Place) IsAnotherOrg(other Place) bool { return bothKnownToDiffer(p.Org, other.Org) }

func bothKnownToDiffer(a, b string) bool { return a != "" && b != "" && a != b }

// Parent is what a credential shows of the stack or organization that held a resource.
type Parent int

// The states of a parent.
const (
	ParentUnknown Parent = iota
	ParentSeen
	ParentGone
)

// Evidence is what the credential showed, in a call that the API itself
// answered, after the resource could not be found.
type Evidence struct {
	Place
	Parent Parent
}

// Exists reports whether the object has a resource, as far as it knows.
func (r Record) Exists() bool { return r.ID != "" && !r.Gone }

// NeedsEvidence reports whether a resource that is missing here calls for Evidence.
// It does even after the proof, for as long as a new resource would go into the
// remembered stack. So does an unanswered create that another credential sent.
func (r Record) NeedsEvidence(here Place) bool {
	return r.Exists() || r.Stack.ID != "" || r.Claim != nil && r.Credential != here.Credential
}

// AwaitsRead reports whether the resource is too new for its absence to mean anything.
func (r Record) AwaitsRead(now time.Time) bool { return now.Sub(r.MadeAt) < ReadLag }

// ProvesAbsence is rule 2. A 404 says that a resource is gone only if the
// credential is looking where the resource was.
func (r Record) ProvesAbsence(e Evidence) bool {
	if r.Differs(e.Place) {
		return false
	}
	// A token belongs to one organization for life. An object that was stored
	// without a record has no credential to compare, and no better evidence.
	sameCredential := r.Credential == e.Credential || r.Credential == ""
	return sameCredential || e.Parent == ParentSeen || r.Org != "" && r.Org == e.Org
}

// Lost returns the record after the absence has been proven. The ID stays, so
// that a stranger who takes the name is not mistaken for the resource.
func (r Record) Lost(e Evidence) Record {
	r = r.Ended(r.Name())
	r.Gone, r.MadeAt, r.Credential = true, time.Time{}, e.Credential
	// A plugin that is installed again starts with a new clock.
	r.Versions = releases.History{TakenBack: r.Versions.TakenBack}
	if e.Parent == ParentGone {
		for _, former := range r.Former {
			r = r.Ended(former.Name)
		}
		// From now on the slug means whichever stack has it.
		r.Stack, r.Revocation.Tokens = Stack{}, nil
	}
	return r
}
