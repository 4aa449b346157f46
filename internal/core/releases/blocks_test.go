package releases

import (
	"strings"
	"testing"
)

func TestBlocksAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"clock@2.4.1, app@3.0.0", "clock@2.4.1,app@3.0.0,", " Clock @ v2.4.1\r\n\tapp@3.0.0\n", "clock@2.4.1;\u00a0app@3.0.0"} {
		if got := ParseBlocks(typed); got.String() != "clock@2.4.1, app@3.0.0" || len(got.Malformed) > 0 {
			t.Errorf("%q is %+v", typed, got)
		}
	}
	for _, entry := range []string{"clock", "clock@", "clock@2.4", "clock:2.4.1", "clock@latest", "clock@2.4.x", "@2.4.1"} {
		if got := ParseBlocks("app@3.0.0, " + entry); len(got.Malformed) != 1 || !got.For("app").Has("v3.0.0") || got.For("clock").Has("3.0.0") {
			t.Errorf("%q gives %+v", entry, got)
		}
	}
}

func catalogueOf(versions ...string) (releases []Release) {
	for _, version := range versions {
		releases = append(releases, Release{Version: version, Published: noon.Add(-30 * day)})
	}
	return releases
}

// outcomeOf has the next version, the hold and the time from noon, where they are set.
func outcomeOf(choice Choice) string {
	outcome := choice.Next + " " + string(choice.Hold)
	if !choice.At.IsZero() {
		outcome += " " + choice.At.Sub(noon).String()
	}
	return strings.TrimSpace(outcome)
}

func TestChooseWithBlocks(t *testing.T) {
	var (
		always = TypedRules{Policy: "Always"}
		strict = TypedRules{MinimumAge: "99d", Window: &TypedWindow{Schedule: "0 2 * * SAT", Duration: "3h"}, After: &TypedAfter{MatchLabels: map[string]string{"a": "b"}}}
		from   = func(previous string) func(*Situation) { return func(s *Situation) { s.History.Previous = previous } }
	)
	for reason, c := range map[string]struct {
		rules  TypedRules
		blocks string
		edit   func(*Situation)
		// want is the outcome, and note a part of its note.
		want, note string
	}{
		"a blocked release is not taken":      {always, "p@2.1.0", nil, "Blocked", "2.1.0 is blocked"},
		"nor on a first install":              {TypedRules{}, "p@2.1.0", installed(""), "2.0.0", ""},
		"one behind it is":                    {always, "p@2.1.0", installed("1.0.0"), "2.0.0", ""},
		"it goes back to what it had":         {TypedRules{}, "p@2.0.0", from("1.0.0"), "1.0.0", "goes back"},
		"whatever else would hold an upgrade": {strict, "p@2.0.0", from("1.0.0"), "1.0.0", "goes back"},
		"even if there is a later release":    {always, "p@2.0.0", from("1.0.0"), "1.0.0", "goes back"},
		"or else to the greatest earlier one": {TypedRules{}, "p@2.0.0", nil, "1.2.0", "goes back"},
		"which is not blocked":                {TypedRules{}, "p@2.0.0 p@1.2.0", from("1.2.0"), "1.1.0", "goes back"},
		"nor outside the constraint":          {TypedRules{Constraint: "!= 1.2.0"}, "p@2.0.0", from("1.2.0"), "1.1.0", "goes back"},
		"nor withdrawn":                       {TypedRules{}, "p@2.0.0", from("1.5.0"), "1.2.0", "goes back"},
		"nor greater":                         {TypedRules{}, "p@2.0.0", from("2.1.0"), "1.2.0", "goes back"},
		"nor one that was taken back": {TypedRules{}, "p@2.0.0", func(s *Situation) {
			s.History = History{Present: "1.2.0"}.Saw("1.1.0", noon, true).Saw("2.1.0", noon, true).Saw("2.0.0", noon, false)
		}, "1.1.0", "goes back"},
		"a failed read sends it no further back": {TypedRules{}, "p@2.0.0", func(s *Situation) { s.GrafanaUnread, s.Releases[2].GrafanaDependency = true, ">=9" }, "1.2.0 MissingData", "can be read"},
		"Grafana is not let move it onto one":    {always, "p@2.1.0", func(s *Situation) { s.Installed, s.Management.Strategy = "1.2.0", MajorAligned }, "Blocked", "is blocked"},
		"without any, it stays and says so":      {TypedRules{}, "p@1.0.0", installed("1.0.0"), "Blocked", "no earlier release"},
		"or leaves by its policy":                {always, "p@1.0.0", installed("1.0.0"), "2.1.0", "blocked release 1.0.0"},
		"a pin is never moved":                   {always, "p@2.0.0", func(s *Situation) { s.StaysBecause = "it is pinned" }, "Blocked", "since it is pinned"},
		"nor what Grafana manages":               {TypedRules{}, "p@2.0.0", func(s *Situation) { s.Management.Strategy = MajorAligned }, "Blocked", "Grafana manages"},
		"a malformed list holds upgrades":        {always, "other@3", nil, "MalformedBlocks", `"other@3"`},
		"and first installs":                     {TypedRules{}, "other@3", installed(""), "MalformedBlocks", `"other@3"`},
		"and its readable entries block":         {always, "other@3, p@2.0.0", nil, "1.2.0", "goes back"},
		"a release that was taken back is held":  {always, "", func(s *Situation) { s.History = History{Present: "2.1.0"}.Saw("2.0.0", noon, true) }, "TakenBack", "To take it"},
		"until somebody has installed it again": {always, "", func(s *Situation) {
			s.History = History{TakenBack: []string{"2.1.0"}}.Saw("2.1.0", noon, true).Saw("2.0.0", noon, false)
		}, "2.1.0", ""},
		"a version that cannot be read hides none": {always, "", func(s *Situation) { s.Newest, s.Releases = "2.1.0.1", catalogueOf("2.1.0", "2.1.0.1") }, "2.1.0", `"2.1.0.1" cannot be read`},
		"another build is named":                   {always, "", func(s *Situation) { s.Newest, s.Releases = "2.0.0+security-01", catalogueOf("2.0.0+security-01") }, "MissingData", "2.0.0+security-01"},
	} {
		s := Situation{Now: noon, Installed: "2.0.0", Releases: catalogueOf("1.0.0", "1.1.0", "1.2.0", "2.0.0", "2.1.0"), Blocks: ParseBlocks(c.blocks).For("p")}
		if c.edit != nil {
			c.edit(&s)
		}
		choice := Choose(mustParse(t, c.rules), s)
		if outcomeOf(choice) != c.want || !strings.Contains(choice.Note, c.note) || (choice.RunsBlocked != "") != s.Blocks.Has(s.Installed) {
			t.Errorf("%s: got %+v, want %q and %q", reason, choice, c.want, c.note)
		}
	}
}
