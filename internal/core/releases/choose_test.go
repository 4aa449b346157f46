package releases

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"
	"time"
)

const day = 24 * time.Hour

// noon is on a Wednesday.
var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func mustParse(t *testing.T, typed TypedRules) Rules {
	t.Helper()
	rules, err := typed.Parse()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestChoose(t *testing.T) {
	old := noon.Add(-30 * day)
	catalogue := []Release{
		{Version: "1.10.0", Published: old}, {Version: "2.0.0", Published: old}, {Version: "1.9.1", Published: old},
		{Version: "1.11.0", Published: noon.Add(-day)}, {Version: "1.12.0-beta.1", Published: old}, {Version: "1.9.0", Published: old},
		{Version: "1.13.0", Published: old, Deprecated: true}, {Version: "nightly", Published: old},
		{Version: "3.0.0", Published: old, GrafanaDependency: ">=13.2.0"}, {Version: "4.0.0", Published: old, GrafanaDependency: ">=14.0.0-0"},
	}
	saturday := &TypedWindow{Schedule: "0 2 * * SAT", Duration: "3h"}
	for reason, c := range map[string]struct {
		rules TypedRules
		edit  func(*Situation)
		// want has the next version, the hold and the time from noon, where they are set.
		want string
	}{
		"Never stays":                          {TypedRules{}, nil, ""},
		"Patch reaches behind a newer minor":   {TypedRules{Policy: "Patch"}, nil, "1.9.1"},
		"Minor reaches behind a newer major":   {TypedRules{Policy: "Minor"}, nil, "1.11.0"},
		"a build's number is no pre-release":   {TypedRules{Policy: "Always"}, nil, "3.0.0"},
		"unless the range names a build":       {TypedRules{Policy: "Always"}, needing(">=12.1.0-95000", "12.1.0-91234"), "GrafanaVersion"},
		"which a later one meets":              {TypedRules{Policy: "Always"}, needing(">=12.1.0-95000", "12.1.0-100000"), "2.0.0"},
		"an unknown Grafana rules nothing out": {TypedRules{Policy: "Always"}, func(s *Situation) { s.Grafana = "" }, "4.0.0"},
		"a failed read of it is no licence":    {TypedRules{Policy: "Always"}, func(s *Situation) { s.Grafana, s.GrafanaUnread = "", true }, "2.0.0"},
		"a constraint skips a release":         {TypedRules{Policy: "Minor", Constraint: "!= 1.11.0"}, nil, "1.10.0"},
		"an older release does not wait":       {TypedRules{Policy: "Minor", MinimumAge: "3d"}, nil, "1.10.0"},
		"a young one does":                     {TypedRules{Policy: "Minor", MinimumAge: "3d"}, installed("1.10.0"), "1.11.0 MinimumReleaseAge 48h0m0s"},
		"the window takes what is old by then": {TypedRules{Policy: "Minor", MinimumAge: "3d", Window: saturday}, nil, "1.11.0 Window 62h0m0s"},
		"an age can outlast a window":          {TypedRules{Policy: "Minor", MinimumAge: "5d", Window: saturday}, installed("1.10.0"), "1.11.0 MinimumReleaseAge 230h0m0s"},
		"the policy is named":                  {TypedRules{Policy: "Minor"}, installed("2.0.0"), "Policy"},
		"so is the stack's Grafana":            {TypedRules{Policy: "Always"}, installed("3.0.0"), "GrafanaVersion"},
		"a constraint never downgrades":        {TypedRules{Policy: "Always", Constraint: "< 2"}, installed("2.0.0"), "Constraint"},
		"and is named without a policy too":    {TypedRules{Constraint: "< 2"}, installed("2.0.0"), "Constraint"},
		"but a bad release is left upwards":    {TypedRules{Policy: "Patch", Constraint: "!= 1.9.0"}, nil, "1.9.1"},
		"a version without an order stays":     {TypedRules{Policy: "Always"}, installed("nightly"), ""},
		"a first install ignores the window":   {TypedRules{Constraint: "< 2", MinimumAge: "3d", Window: saturday}, installed(""), "1.10.0"},
		"an unknown date is not guessed":       {TypedRules{Policy: "Always", MinimumAge: "1s"}, func(s *Situation) { s.Releases = []Release{{Version: "2.0.0"}} }, "MissingData"},
		"Grafana keeps what it assigns":        {TypedRules{Policy: "Always"}, func(s *Situation) { s.Management.Strategy = Assigned }, "ManagedByGrafana"},
		"and the minor of what it aligns":      {TypedRules{Policy: "Always", Constraint: "< 2"}, func(s *Situation) { s.Management.Strategy = MajorAligned }, "Constraint"},
		"whose major is left to the policy":    {TypedRules{Policy: "Always", Constraint: "< 3"}, func(s *Situation) { s.Management.Strategy = MajorAligned }, "2.0.0"},
	} {
		s := Situation{Now: noon, Installed: "1.9.0", Releases: catalogue, Grafana: "13.2.0-31000685436.patch1 (commit: abc)"}
		if c.edit != nil {
			c.edit(&s)
		}
		choice := Choose(mustParse(t, c.rules), s)
		if outcomeOf(choice) != c.want || (choice.Hold == "") != (choice.Note == "") {
			t.Errorf("%s: got %+v, want %q", reason, choice, c.want)
		}
	}
}

func TestChoiceSaysWhenToLookAgain(t *testing.T) {
	rules := mustParse(t, TypedRules{Policy: "Always", MinimumAge: "1d", Window: &TypedWindow{Schedule: "0 2 * * SAT", Duration: "1m"}})
	s := Situation{Now: noon, Installed: "1.0.0"}
	if got := Choose(rules, s).ChangesAt.Sub(noon); got != 62*time.Hour {
		t.Errorf("with nothing newer, it looks again in %s, and not when the window opens", got)
	}
	s.Releases = []Release{{Version: "2.0.0", Published: noon}}
	if got := Choose(rules, s).ChangesAt.Sub(noon); got != day {
		t.Errorf("it looks again in %s, and not when the hold passes from the age to the window", got)
	}
}

func needing(dependency, grafana string) func(*Situation) {
	return func(s *Situation) {
		s.Grafana, s.Releases = grafana, []Release{{Version: "2.0.0", GrafanaDependency: dependency}}
	}
}

func installed(version string) func(*Situation) { return func(s *Situation) { s.Installed = version } }

// A modelRelease and a modelCase state the rule again, with integers and none of the code under test.
type modelRelease struct {
	version                            [3]int
	hour                               int
	preRelease, deprecated, needsNewer bool
}

type modelCase struct {
	releases                      []modelRelease
	installed, skipped            [3]int
	fixedParts, ageHours, opensAt int
	windowHours                   int
}

func versionText(v [3]int) string { return fmt.Sprintf("%d.%d.%d", v[0], v[1], v[2]) }

func atHour(hour int) time.Time { return noon.Add(time.Duration(hour-12) * time.Hour) }

// dueAt returns the version to write in that hour, or "".
func (m modelCase) dueAt(hour int) string {
	best := m.installed
	for _, r := range m.releases {
		allowed := !r.preRelease && !r.deprecated && !r.needsNewer && r.version != m.skipped && slices.Equal(r.version[:m.fixedParts], m.installed[:m.fixedParts])
		if allowed && hour-r.hour >= m.ageHours && slices.Compare(r.version[:], best[:]) > 0 {
			best = r.version
		}
	}
	if best == m.installed || (hour-m.opensAt+24)%24 >= m.windowHours {
		return ""
	}
	return versionText(best)
}

func TestChooseAgreesWithAnHourByHourModel(t *testing.T) {
	const start = 12
	waits, upgrades := 0, 0
	for seed := range int64(3000) {
		random := rand.New(rand.NewSource(seed))
		version := func() [3]int { return [3]int{1 + random.Intn(2), 9 + random.Intn(2), 8 + random.Intn(3)} }
		m := modelCase{installed: version(), skipped: version(), fixedParts: random.Intn(3), ageHours: random.Intn(3) * 30, opensAt: random.Intn(24), windowHours: 1 + random.Intn(24)}
		s := Situation{Now: atHour(start), Installed: versionText(m.installed), Grafana: "12.0.0"}
		for range random.Intn(8) {
			r := modelRelease{version(), start - random.Intn(90), random.Intn(6) == 0, random.Intn(6) == 0, random.Intn(6) == 0}
			m.releases = append(m.releases, r)
			s.Releases = append(s.Releases, Release{
				Version: versionText(r.version) + map[bool]string{true: "-rc.1"}[r.preRelease], Published: atHour(r.hour),
				Deprecated: r.deprecated, GrafanaDependency: map[bool]string{true: ">=12.1", false: ">=9.x"}[r.needsNewer],
			})
		}
		rules := mustParse(t, TypedRules{
			Policy: []string{"Always", "Minor", "Patch"}[m.fixedParts], Constraint: "!= " + versionText(m.skipped), MinimumAge: fmt.Sprint(m.ageHours, "h"),
			Window: &TypedWindow{Schedule: fmt.Sprintf("0 %d * * *", m.opensAt), Duration: fmt.Sprint(m.windowHours, "h")},
		})

		hour := start
		for hour < 200 && m.dueAt(hour) == "" {
			hour++
		}
		got := Choose(rules, s)
		if got.Next != m.dueAt(hour) || got.IsDue() != (hour == start) || got.Next != "" && !got.IsDue() && !got.At.Equal(atHour(hour)) {
			t.Fatalf("seed %d: got %+v, want %q at %s, for %+v", seed, got, m.dueAt(hour), atHour(hour), m)
		}
		if got.IsDue() {
			upgrades++
		} else if got.Next != "" {
			waits++
		}
	}
	if waits < 100 || upgrades < 100 {
		t.Errorf("only %d cases wait and %d upgrade, which proves little", waits, upgrades)
	}
}
