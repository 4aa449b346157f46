package releases

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/Masterminds/semver/v3"
)

// Choose takes an installation off a blocked release at once. Otherwise it takes the greatest release that
// the rules allow, at the first moment at which they allow any. That is never a downgrade or a pre-release.
func Choose(rules Rules, s Situation) (choice Choice) {
	stays := s.StaysBecause
	if s.Management.Strategy != "" {
		stays = cmp.Or(stays, "Grafana manages its version")
	}
	isBlocked := s.Blocks.Has(s.Installed)
	if isBlocked && stays == "" {
		back, isSure := rules.goBack(s)
		switch note := fmt.Sprintf("Version %s is blocked, so the installation goes back to %s", s.Installed, back); {
		case isSure:
			return Choice{Next: back, Note: note + ".", RunsBlocked: note + "."}
		case back != "":
			note += ", once the version of the stack's Grafana can be read."
			return Choice{Next: back, Hold: HeldByMissingData, ChangesAt: s.Now.Add(time.Minute), Note: note, RunsBlocked: note}
		}
	}
	if s.StaysBecause == "" {
		choice = rules.upgrade(s)
	}
	if isBlocked {
		choice.RunsBlocked = fmt.Sprintf("It runs the blocked release %s, and stays, since %s.", s.Installed, cmp.Or(stays, "no earlier release is known that it may take"))
		if choice.Note = sentences(choice.RunsBlocked, choice.Note); choice.Next == "" {
			choice.Hold = HeldByBlock
		}
	}
	return choice
}

func sentences(some ...string) string {
	return strings.Join(strings.Fields(strings.Join(some, " ")), " ")
}

func (r Rules) upgrade(s Situation) Choice {
	if s.Installed == "" {
		// Nothing restarts that was running, so a first install need not wait for the window.
		r.Window = nil
	}
	seeks := s.Installed == "" || r.Policy.Follows()
	if seeks && len(s.Blocks.Malformed) > 0 {
		return Choice{Hold: HeldByMalformedBlocks, Note: s.Blocks.malformedNote()}
	}
	var choice Choice
	if seeks {
		choice = r.greatestAllowed(s)
	}
	if installed, err := semver.NewVersion(s.Installed); err == nil && r.Constraint != nil && !r.Constraint.Check(installed) && choice.Next == "" {
		choice.Hold = cmp.Or(choice.Hold, HeldByConstraint)
		choice.Note = sentences(fmt.Sprintf("The installed version %s is outside upgradeConstraint, and stays, since no rule downgrades.", s.Installed), choice.Note)
	}
	if unordered := s.unordered(); seeks && unordered != "" {
		if choice.Note = sentences(choice.Note, unordered); choice.Next == "" {
			choice.Hold = cmp.Or(choice.Hold, HeldByMissingData)
		}
	}
	if s.ReleasesUnread && choice.Next == "" && choice.Note != "" {
		choice.Note += " The plugin's list of releases could not be read, so others may qualify."
	}
	if opens, _ := r.Window.from(s.Now); choice.Next == "" && r.Policy.Follows() && opens.After(s.Now) {
		// A release may have come by then, and the window may be shorter than a poll.
		choice.ChangesAt = opens
	}
	return choice
}

// greatestAllowed says what holds the greatest release if none is allowed, and prefers one that only waits for the canaries.
func (r Rules) greatestAllowed(s Situation) (choice Choice) {
	var allowed []candidate
	for _, release := range s.stableReleases() {
		if s.Installed != "" && !IsNewer(release.Version, s.Installed) {
			continue
		}
		c := candidate{Release: release}
		hold, why := r.exclude(release, s)
		if hold == "" {
			c.soakedAt, hold, why = r.soakedAt(release.Version, s)
		}
		switch note := fmt.Sprintf("Version %s %s.", release.Version, why); {
		case hold == "":
			allowed = append(allowed, c)
		case (hold == HeldByCanaries || hold == HeldBySelection) && choice.Next == "":
			choice = Choice{Next: release.Version, Hold: hold, Note: note}
		case choice.Hold == "":
			choice = Choice{Hold: hold, Note: note}
		}
	}
	if len(allowed) > 0 {
		return r.schedule(allowed, s.Now)
	}
	return choice
}

// stableReleases has the greatest first, and of two builds of one version the later.
func (s Situation) stableReleases() []Release {
	versions := map[string]*semver.Version{}
	stable := slices.DeleteFunc(slices.Clone(s.Releases), func(r Release) bool {
		version, err := semver.NewVersion(r.Version)
		versions[r.Version] = version
		return err != nil || version.Prerelease() != ""
	})
	slices.SortFunc(stable, func(a, b Release) int {
		return cmp.Or(versions[b.Version].Compare(versions[a.Version]), b.Published.Compare(a.Published), strings.Compare(b.Version, a.Version))
	})
	return stable
}

// unordered is a sentence about a version that may be newer than the installed one, although its number does not say so. It is empty if there is none.
func (s Situation) unordered() string {
	installed, err := semver.NewVersion(s.Installed)
	if err != nil && s.Installed != "" {
		if s.Newest == "" || Same(s.Newest, s.Installed) {
			return ""
		}
		return fmt.Sprintf("The installed version %q cannot be read, so no release counts as newer. Pin one to move on.", s.Installed)
	}
	i := slices.IndexFunc(s.Releases, func(r Release) bool { return Same(r.Version, s.Installed) })
	for _, release := range s.Releases {
		isLater := Same(release.Version, s.Newest) || i >= 0 && release.Published.After(s.Releases[i].Published)
		switch version, err := semver.NewVersion(release.Version); {
		case !isLater || Same(release.Version, s.Installed):
		case err != nil:
			return fmt.Sprintf("Version %q cannot be read, so only a pin takes it.", release.Version)
		case installed != nil && version.Equal(installed):
			return fmt.Sprintf("Version %s is another build of the installed one, so only a pin takes it.", release.Version)
		}
	}
	return ""
}

// exclude returns what rules a release out, if anything does, and a phrase that says so.
func (r Rules) exclude(release Release, s Situation) (Hold, string) {
	switch upgrade := s.Installed != ""; {
	case s.Blocks.Has(release.Version):
		return HeldByBlock, "is blocked"
	case s.History.wasTakenBack(release.Version):
		return HeldByTakeBack, "was taken back outside the cluster, and so is held for this installation. To take it, install it in the console, or pin it once"
	case upgrade && !s.Management.LeavesToPolicy(s.Installed, release.Version):
		return HeldByGrafana, "is for Grafana to install, which manages this plugin's version"
	case s.leadsToBlocked(release.Version):
		return HeldByBlock, "would be moved by Grafana to the greatest release of its major version, which is blocked"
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
var (
	versionCore  = regexp.MustCompile(`^v?\d+\.\d+\.\d+`)
	versionBuild = regexp.MustCompile(`^v?\d+\.\d+\.\d+-\d+`)
)

// lacksSupport is false where either side cannot be read. The build counts only if the range names a build of the same version.
func lacksSupport(release Release, grafana string) bool {
	version := strings.TrimPrefix(versionCore.FindString(grafana), "v")
	if _, build, named := strings.Cut(release.GrafanaDependency, version+"-"); named && build != "" && unicode.IsDigit(rune(build[0])) {
		version = cmp.Or(versionBuild.FindString(grafana), version)
	}
	supported, rangeErr := semver.NewConstraint(release.GrafanaDependency)
	running, versionErr := semver.NewVersion(version)
	if release.GrafanaDependency == "" || rangeErr != nil || versionErr != nil {
		return false
	}
	supported.IncludePrerelease = true
	return !supported.Check(running)
}

// A candidate is a release that only time can hold back.
type candidate struct {
	Release
	soakedAt time.Time
}

// schedule picks among candidates, which come with the greatest first.
func (r Rules) schedule(allowed []candidate, now time.Time) Choice {
	ripeAt := func(c candidate) time.Time {
		at := c.soakedAt
		// Without a minimum age, a date in the future is only a difference between two clocks.
		if r.MinimumAge > 0 {
			at = latest(at, c.Published.Add(r.MinimumAge))
		}
		// The status has whole seconds.
		return latest(at.Add(time.Second-1).Truncate(time.Second), now)
	}
	first := slices.MinFunc(allowed, func(a, b candidate) int { return ripeAt(a).Compare(ripeAt(b)) })
	at, shuts := r.Window.from(ripeAt(first))
	next := allowed[slices.IndexFunc(allowed, func(c candidate) bool { return !ripeAt(c).After(at) })].Version
	held := func(hold Hold, changesAt time.Time, why string) Choice {
		return Choice{Next: next, At: at, ChangesAt: changesAt, Hold: hold, Note: fmt.Sprintf("Version %s %s until %s.", next, why, at.UTC().Format(time.RFC3339))}
	}
	switch {
	case at.Equal(now):
		return Choice{Next: next, Until: shuts, ChangesAt: shuts}
	case ripeAt(first).Equal(now):
		return held(HeldByWindow, at, "waits for upgradeWindow,")
	case r.MinimumAge == 0 || first.soakedAt.After(first.Published.Add(r.MinimumAge)):
		return held(HeldBySoak, ripeAt(first), "is soaking on the canaries, and waits")
	default:
		return held(HeldByAge, ripeAt(first), "is younger than minimumReleaseAge, and waits")
	}
}
