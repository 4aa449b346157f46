package releases

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
)

// A Release is one version in the catalogue.
type Release struct {
	Version string
	// Published is zero if it is not known.
	Published time.Time
	// GrafanaDependency is the range of Grafana versions that it supports, or empty.
	GrafanaDependency string
	Deprecated        bool
}

// A Situation is all that a choice rests on, beside the rules.
type Situation struct {
	Now time.Time
	// Installed is empty before the first install.
	Installed  string
	Management Management
	// Releases may be in any order.
	Releases []Release
	// ReleasesUnread is true if their list could not be read, so that some may be missing.
	ReleasesUnread bool
	// Grafana is the stack's running version, as the API words it. It is empty if the token may not read it.
	Grafana string
	// GrafanaUnread is true if the token may read it, but the read has failed.
	GrafanaUnread bool
}

// A Question is what Choose is asked about one installation.
type Question struct {
	Rules     Rules
	Situation Situation
}

// A Hold is what keeps an installation from a newer release.
type Hold string

// These holds end by themselves, at a known time.
const (
	HeldByWindow Hold = "Window"
	HeldByAge    Hold = "MinimumReleaseAge"
)

// These holds rule a release out for as long as they apply.
const (
	HeldByPolicy         Hold = "Policy"
	HeldByConstraint     Hold = "Constraint"
	HeldByGrafana        Hold = "ManagedByGrafana"
	HeldByDeprecation    Hold = "Deprecated"
	HeldByGrafanaVersion Hold = "GrafanaVersion"
	// HeldByMissingData stands for a release's date, or the stack's version, that could not be read.
	HeldByMissingData Hold = "MissingData"
)

// A Choice is the next move of a floating installation. The zero value is none, with nothing newer.
type Choice struct {
	// Next is empty if no release qualifies, now or later.
	Next string
	// Hold is empty if Next is due. Without a Next, it is what rules the greatest release out.
	Hold Hold
	// At is when a held Next falls due.
	At time.Time
	// Until is when the window shuts on a Next that is due. It is zero without a window.
	Until time.Time
	// ChangesAt is the first time at which the clock alone may change the choice. It is zero if it never does.
	ChangesAt time.Time
	// Note says the same in sentences. It does not change as time passes.
	Note string
}

// IsDue reports whether Next is to be written now.
func (c Choice) IsDue() bool { return c.Next != "" && c.Hold == "" }

// Choose takes the greatest release that the rules allow, at the first moment
// at which they allow any. It never downgrades, and never takes a pre-release.
func Choose(rules Rules, s Situation) Choice {
	if s.Installed == "" {
		// Nothing restarts that was running, so a first install need not wait for the window.
		rules.Window = nil
	}
	var choice Choice
	var allowed []Release
	for _, release := range s.newerReleases(rules) {
		if hold, why := rules.exclude(release, s); hold == "" {
			allowed = append(allowed, release)
		} else if choice.Hold == "" {
			choice = Choice{Hold: hold, Note: fmt.Sprintf("Version %s %s.", release.Version, why)}
		}
	}
	if len(allowed) > 0 {
		choice = rules.schedule(allowed, s.Now)
	}
	if installed, err := semver.NewVersion(s.Installed); err == nil && rules.Constraint != nil && !rules.Constraint.Check(installed) && choice.Next == "" {
		choice.Hold = cmp.Or(choice.Hold, HeldByConstraint)
		choice.Note = strings.TrimSpace(fmt.Sprintf("The installed version %s is outside upgradeConstraint, and stays, since no rule downgrades. %s", s.Installed, choice.Note))
	}
	if s.ReleasesUnread && choice.Next == "" && choice.Note != "" {
		choice.Note += " The plugin's list of releases could not be read, so others may qualify."
	}
	if opens, _ := rules.Window.from(s.Now); choice.Next == "" && rules.Policy.Follows() && opens.After(s.Now) {
		// A release may have come by then, and the window may be shorter than a poll.
		choice.ChangesAt = opens
	}
	return choice
}

// newerReleases returns the stable releases above the installed one, the greatest first.
func (s Situation) newerReleases(rules Rules) []Release {
	versions := map[string]*semver.Version{}
	newer := slices.DeleteFunc(slices.Clone(s.Releases), func(r Release) bool {
		version, err := semver.NewVersion(r.Version)
		versions[r.Version] = version
		return err != nil || version.Prerelease() != "" || s.Installed != "" && (!rules.Policy.Follows() || !IsNewer(r.Version, s.Installed))
	})
	slices.SortFunc(newer, func(a, b Release) int { return versions[b.Version].Compare(versions[a.Version]) })
	return newer
}

// exclude returns what rules a release out, if anything does, and a phrase that says so.
func (r Rules) exclude(release Release, s Situation) (Hold, string) {
	switch upgrade := s.Installed != ""; {
	case upgrade && !s.Management.LeavesToPolicy(s.Installed, release.Version):
		return HeldByGrafana, "is for Grafana to install, which manages this plugin's version"
	case upgrade && !r.Policy.Permits(s.Installed, release.Version):
		return HeldByPolicy, fmt.Sprintf("is beyond upgradePolicy %s", r.Policy)
	case r.Constraint != nil && !r.Constraint.Check(semver.MustParse(release.Version)):
		return HeldByConstraint, "is outside upgradeConstraint"
	case release.Deprecated:
		return HeldByDeprecation, "is deprecated"
	case release.GrafanaDependency != "" && s.GrafanaUnread:
		return HeldByMissingData, "may not support the stack's Grafana, whose version could not be read"
	case lacksSupport(release, s.Grafana):
		return HeldByGrafanaVersion, fmt.Sprintf("needs Grafana %q, which the stack does not run", release.GrafanaDependency)
	case r.MinimumAge > 0 && release.Published.IsZero():
		return HeldByMissingData, "has no date that could be read, which minimumReleaseAge needs"
	default:
		return "", ""
	}
}

// versionCore leaves out the build's number, which would make a running Grafana a pre-release.
var versionCore = regexp.MustCompile(`^v?\d+\.\d+\.\d+`)

// lacksSupport is false where either side cannot be read.
func lacksSupport(release Release, grafana string) bool {
	supported, rangeErr := semver.NewConstraint(release.GrafanaDependency)
	running, versionErr := semver.NewVersion(versionCore.FindString(grafana))
	return release.GrafanaDependency != "" && rangeErr == nil && versionErr == nil && !supported.Check(running)
}

// schedule picks among releases that only time can hold back. They come with the greatest first.
func (r Rules) schedule(allowed []Release, now time.Time) Choice {
	oldEnoughAt := func(release Release) time.Time {
		if r.MinimumAge == 0 {
			// A date in the future is only a difference between two clocks.
			return now
		}
		// The status has whole seconds.
		return latest(release.Published.Add(r.MinimumAge+time.Second-1).Truncate(time.Second), now)
	}
	firstOldEnough := oldEnoughAt(slices.MinFunc(allowed, func(a, b Release) int { return oldEnoughAt(a).Compare(oldEnoughAt(b)) }))
	at, shuts := r.Window.from(firstOldEnough)
	next := allowed[slices.IndexFunc(allowed, func(release Release) bool { return !oldEnoughAt(release).After(at) })].Version

	when := at.UTC().Format(time.RFC3339)
	switch {
	case at.Equal(now):
		return Choice{Next: next, Until: shuts, ChangesAt: shuts}
	case firstOldEnough.Equal(now):
		return Choice{Next: next, At: at, ChangesAt: at, Hold: HeldByWindow, Note: fmt.Sprintf("Version %s waits for upgradeWindow, until %s.", next, when)}
	default:
		return Choice{Next: next, At: at, ChangesAt: firstOldEnough, Hold: HeldByAge, Note: fmt.Sprintf("Version %s is younger than minimumReleaseAge, and waits until %s.", next, when)}
	}
}
