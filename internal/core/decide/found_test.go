package decide

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

func TestWhatWasFoundIsLeft(t *testing.T) {
	member := func(f *Facts) { f.Kind.Shared, f.Kind.GrantsAccess = true, true }
	seen := func(by Sighting) fact {
		return func(f *Facts) { f.Record, f.Resource.Sighting = ownership.Record{}, by }
	}
	traces := func(t Traces) fact { return func(f *Facts) { f.Object.Traces = t } }
	recorded := func(origin ownership.Origin) fact { return func(f *Facts) { f.Record.Origin = origin } }
	left, deleted := want{Action: Release}, want{Action: Delete}
	cases{
		"a namesake is left":                     {[]fact{shared, seen(BySpec), deleting}, left},
		"unless our own create made it":          {[]fact{shared, seen(BySpec), traces(Traces{CreateInFlight: true}), deleting}, deleted},
		"an external name imports it":            {[]fact{shared, seen(ByExternalName), deleting}, deleted},
		"but not one from a backup":              {[]fact{shared, seen(ByExternalName), traces(Traces{MarkedFound: true}), deleting}, left},
		"the record outlasts the annotations":    {[]fact{shared, recorded(ownership.Found), deleting}, left},
		"either way":                             {[]fact{shared, recorded(ownership.Own), traces(Traces{ProviderNamed: true}), deleting}, deleted},
		"an earlier release's adoption shows":    {[]fact{shared, traces(Traces{ProviderNamed: true}), deleting}, left},
		"and so does its create":                 {[]fact{shared, traces(Traces{ProviderNamed: true, Acquired: true}), deleting}, deleted},
		"no other kind is ever found":            {[]fact{traces(Traces{ProviderNamed: true}), deleting}, deleted},
		"a found plugin follows its pin":         {[]fact{shared, seen(BySpec), drifted}, want{Action: Update}},
		"a member who differs is not adopted":    {[]fact{member, seen(BySpec), drifted}, blockedBy(blocked.NameTaken)},
		"an imported one is":                     {[]fact{member, seen(ByExternalName), drifted}, want{Action: Update}},
		"an adopted one follows edits":           {[]fact{member, recorded(ownership.Found), drifted}, want{Action: Update}},
		"a mistyped import adopts no member":     {[]fact{member, brandNew, holder("theirs")}, blockedBy(blocked.NameTaken)},
		"an observer may see a different member": {[]fact{member, seen(BySpec), drifted, observer}, want{Action: Nothing}},
	}.run(t)
}
