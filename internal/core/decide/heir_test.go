package decide

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

func TestDepart(t *testing.T) {
	aged := func(uid string, age time.Duration) ownership.Contender {
		return ownership.Contender{UID: uid, Created: now.Add(-age)}
	}
	young, old := aged("young", time.Minute), aged("old", time.Hour)
	differs, immutable := []Change{{Path: "colour"}}, []Change{{Path: "region", Immutable: true}}
	holding := func(candidates ...Candidate) Departure {
		return Departure{Holds: true, MayDelete: true, Waited: HeirGrace, Candidates: candidates}
	}
	for reason, c := range map[string]struct {
		args Departure
		want Action
		heir string
	}{
		"Without an heir the deletion goes on.":       {holding(), Nothing, ""},
		"But not at once, whatever the policies.":     {Departure{Holds: true, Waited: HeirGrace - 1}, Wait, ""},
		"A plugin does not wait.":                     {Departure{Holds: true, Kind: Kind{Replaceable: true}}, Nothing, ""},
		"Unless the provider has only just started.":  {Departure{Holds: true, AtStart: true, Kind: Kind{Replaceable: true}}, Wait, ""},
		"An object that holds nothing never waits.":   {Departure{}, Nothing, ""},
		"A neighbour needs only the name.":            {holding(Candidate{Contender: young, Changes: differs}), HandOver, "young"},
		"The oldest of several inherits.":             {holding(Candidate{Contender: young}, Candidate{Contender: old}), HandOver, "old"},
		"An immutable difference rules one out.":      {holding(Candidate{Contender: old, ByExternalName: true, Changes: immutable}), Nothing, ""},
		"So does another Secret.":                     {holding(Candidate{Contender: old, ByExternalName: true, OtherSecret: true}), Nothing, ""},
		"So does a credential that leads elsewhere.":  {holding(Candidate{Contender: old, Elsewhere: true}), Nothing, ""},
		"The other scope inherits if it agrees.":      {holding(Candidate{Contender: old, Distance: OtherScope}), HandOver, "old"},
		"And not if it differs.":                      {holding(Candidate{Contender: old, Distance: OtherScope, Changes: differs}), Nothing, ""},
		"Another namespace never inherits by name.":   {holding(Candidate{Contender: old, Distance: OtherNamespace}), Nothing, ""},
		"It does by the external name.":               {holding(Candidate{Contender: old, Distance: OtherNamespace, ByExternalName: true, Changes: differs}), HandOver, "old"},
		"A doubt about the first in line holds it.":   {holding(Candidate{Contender: old, Doubt: "no credential"}, Candidate{Contender: young}), Blocked, ""},
		"A doubt about a later one does not.":         {holding(Candidate{Contender: old}, Candidate{Contender: young, Doubt: "no credential"}), HandOver, "old"},
		"Nor one about a candidate that's ruled out.": {holding(Candidate{Contender: old, Doubt: "no credential", Changes: immutable}), Nothing, ""},
		"Another's finalizer holds a deletion.":       {Departure{MayDelete: true, Finalizers: []string{"example.org/hold"}}, Blocked, ""},
		"It does not hold a release.":                 {Departure{Finalizers: []string{"example.org/hold"}}, Nothing, ""},
		"A released object names what keeps it.":      {Departure{Released: true, Finalizers: []string{"example.org/hold"}}, Blocked, ""},
		"A released object deletes nothing.":          {Departure{Released: true, MayDelete: true}, Release, ""},
	} {
		t.Run(reason, func(t *testing.T) {
			if got := Depart(c.args); got.Action != c.want || got.Heir.UID != c.heir {
				t.Errorf("got %s to %q, want %s to %q", got.Action, got.Heir.UID, c.want, c.heir)
			}
		})
	}
}
