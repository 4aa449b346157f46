package releases

import (
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestDurationsAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"72h", "3d", " 3D\n", "3 days", "2d24h", "4320m"} {
		if got := mustParse(t, TypedRules{MinimumAge: typed}).MinimumAge; got != 3*day {
			t.Errorf("%q is %s", typed, got)
		}
	}
}

func TestMalformedRulesNameTheFieldAndAnExample(t *testing.T) {
	window := func(schedule, duration, zone string) TypedRules {
		return TypedRules{Window: &TypedWindow{schedule, duration, zone}}
	}
	for field, cases := range map[string][]TypedRules{
		"upgradeConstraint": {{Constraint: "below 3"}, {Constraint: "< 3 &&"}},
		"minimumReleaseAge": {{MinimumAge: "3"}, {MinimumAge: "-3d"}, {MinimumAge: "3M"}, {MinimumAge: "P3D"}},
		"upgradeWindow.schedule": {
			window("", "", ""), window("0 0 2 * * SAT", "3h", ""), window("@daily", "3h", ""), window("0 25 * * *", "3h", ""),
			window("0 0 30 2 *", "3h", ""), window("0 2 * * MON#6", "3h", ""), window("TZ=UTC 2 * * *", "3h", ""),
		},
		"upgradeAfter.matchLabels": {{After: &TypedAfter{Soak: "1h"}}},
		"upgradeAfter.soak":        {{After: &TypedAfter{MatchLabels: map[string]string{"a": "b"}, Soak: "24"}}},
		"upgradeWindow.duration":   {window("0 2 * * *", "", ""), window("0 2 * * *", "0h", "")},
		"upgradeWindow.timeZone":   {window("0 2 * * *", "3h", "Berlin"), window("0 2 * * *", "3h", "Local"), window("0 2 * * *", "3h", "+01:00")},
	} {
		for i, typed := range cases {
			if _, err := typed.Parse(); err == nil || !strings.Contains(err.Error(), "spec.forProvider."+field+" is") || !strings.Contains(err.Error(), "such as") {
				t.Errorf("%s, case %d: got %v", field, i, err)
			}
		}
	}
}

func TestAScheduleWithBothDayFieldsIsOfferedAnother(t *testing.T) {
	if _, err := (TypedRules{Window: &TypedWindow{Schedule: "0 8 1-7 * 1", Duration: "1h"}}).Parse(); err == nil || !strings.Contains(err.Error(), `"0 8 * * MON#1"`) {
		t.Errorf("got %v", err)
	}
}

func TestWhenAWindowIsNextOpen(t *testing.T) {
	for reason, c := range map[string]struct{ schedule, zone, from, open, shuts string }{
		"UTC is the default":                {"0 2 * * sat", "", "01-02T12:00", "01-05T02:00", "01-05T03:00"},
		"it is open from its first moment":  {"0 2 * * *", "utc", "01-02T02:00", "01-02T02:00", "01-02T03:00"},
		"and shut at its last":              {"0 2 * * *", "", "01-02T03:00", "01-03T02:00", "01-03T03:00"},
		"it stays open over midnight":       {"30 23 * * *", "", "01-02T00:10", "01-02T00:10", "01-02T00:30"},
		"7 is Sunday":                       {"0 2 * * 7", "", "01-02T12:00", "01-06T02:00", "01-06T03:00"},
		"a range may end there":             {"0 2 * * SAT-SUN", "", "01-05T12:00", "01-06T02:00", "01-06T03:00"},
		"the first Monday":                  {"0 8 * * mon#1", "", "01-08T12:00", "02-04T08:00", "02-04T09:00"},
		"the last day":                      {"0 8 L * *", "", "02-01T12:00", "02-28T08:00", "02-28T09:00"},
		"the last Friday, or a Sunday":      {"0 8 * * 5L,SUN#1", "", "01-08T12:00", "01-25T08:00", "01-25T09:00"},
		"winter time":                       {"0 2 * * SAT", "Europe/Berlin", "01-02T12:00", "01-05T01:00", "01-05T02:00"},
		"summer time":                       {"0 2 * * SAT", "Europe/Berlin", "07-01T12:00", "07-06T00:00", "07-06T01:00"},
		"an hour that is skipped":           {"30 2 * * SUN", "Europe/Berlin", "03-30T12:00", "03-31T01:30", "03-31T02:30"},
		"the same, west of Greenwich":       {"30 2 * * SUN", "America/New_York", "03-09T12:00", "03-10T07:30", "03-10T08:30"},
		"just after the change":             {"0 4 * * SUN", "Europe/Berlin", "03-30T12:00", "03-31T02:00", "03-31T03:00"},
		"an hour that comes twice":          {"30 2 * * SUN", "Europe/Berlin", "10-26T12:00", "10-27T00:30", "10-27T01:30"},
		"whose second time opens no window": {"30 2 * * SUN", "Europe/Berlin", "10-27T01:30", "11-03T01:30", "11-03T02:30"},
	} {
		const layout = "01-02T15:04"
		from, err := time.Parse("2006-"+layout, "2030-"+c.from)
		if err != nil {
			t.Fatal(err)
		}
		open, shuts := mustParse(t, TypedRules{Window: &TypedWindow{c.schedule, "1h", c.zone}}).Window.from(from)
		if open.Format(layout) != c.open || shuts.Format(layout) != c.shuts {
			t.Errorf("%s: open from %s to %s, want %s to %s", reason, open, shuts, c.open, c.shuts)
		}
	}
}

// The host's own zone files would hide their absence from any other test.
func TestTimeZonesAreCompiledIn(t *testing.T) {
	if imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output(); err != nil || !strings.Contains(string(imports), "time/tzdata") {
		t.Errorf("the package does not link time/tzdata, and the image has no zone files (error: %v)", err)
	}
}
