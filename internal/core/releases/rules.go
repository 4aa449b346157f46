package releases

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	str2duration "github.com/xhit/go-str2duration/v2"
)

// A Policy says how far an installation may move by itself.
type Policy string

// The policies. An empty one is Never.
const (
	Never  Policy = "Never"
	Patch  Policy = "Patch"
	Minor  Policy = "Minor"
	Always Policy = "Always"
)

// Follows reports whether the policy ever upgrades.
func (p Policy) Follows() bool { return p == Patch || p == Minor || p == Always }

// Permits reports whether wanted is greater than installed and within the
// policy. Versions that cannot be ordered are left alone.
func (p Policy) Permits(installed, wanted string) bool {
	from, fromErr := semver.NewVersion(installed)
	to, toErr := semver.NewVersion(wanted)
	if fromErr != nil || toErr != nil || !to.GreaterThan(from) {
		return false
	}
	sameMajor := to.Major() == from.Major()
	return p == Always || p == Minor && sameMajor || p == Patch && sameMajor && to.Minor() == from.Minor()
}

// IsNewer reports whether a version is known to be greater than the installed one.
func IsNewer(version, installed string) bool {
	return version != installed && Always.Permits(installed, version)
}

// Same reports whether two texts name one release. It ignores letter case and a leading v, but not a build's name.
func Same(a, b string) bool {
	plain := func(version string) string {
		return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(version)), "v")
	}
	return plain(a) == plain(b)
}

// Rules say which releases a floating installation takes, and when.
type Rules struct {
	Policy Policy
	// Constraint, Window and After are nil where they set no limit.
	Constraint *semver.Constraints
	MinimumAge time.Duration
	Window     *Window
	After      *After
}

// LimitsFirstInstall reports whether the newest release may not do for a first install.
func (q Question) LimitsFirstInstall() bool {
	r, s := q.Rules, q.Situation
	return r.Constraint != nil || r.MinimumAge > 0 || r.After != nil || !s.Blocks.IsEmpty() || len(s.History.TakenBack) > 0
}

// WithinMajorOf returns rules that allow any release with the major version of a chosen one.
func WithinMajorOf(chosen string) Rules {
	// A number and ".x" are always a valid range.
	constraint, _ := semver.NewConstraint(fmt.Sprint(semver.MustParse(chosen).Major(), ".x"))
	return Rules{Constraint: constraint}
}

// TypedRules are Rules as a spec has them.
type TypedRules struct {
	Policy, Constraint, MinimumAge string
	Window                         *TypedWindow
	After                          *TypedAfter
}

// TypedAfter is After as a spec has it.
type TypedAfter struct {
	MatchLabels map[string]string
	Soak        string
}

func (t TypedAfter) parse() (_ *After, err error) {
	after := &After{MatchLabels: t.MatchLabels}
	if len(t.MatchLabels) == 0 {
		return nil, malformed("upgradeAfter.matchLabels", "", `the labels of the canaries, such as {ring: canary}`)
	}
	if after.Soak, err = parseDuration(cmp.Or(strings.TrimSpace(t.Soak), "0s")); err != nil || after.Soak < 0 {
		return nil, malformed("upgradeAfter.soak", t.Soak, `a length of time, such as "24h" or "3d"`)
	}
	return after, nil
}

// malformed takes the path below spec.forProvider, and what the field takes, with an example.
func malformed(field, value, expected string) error {
	return fmt.Errorf("spec.forProvider.%s is %q, and must be %s", field, value, expected)
}

// Parse returns an error for the first value that is malformed.
func (t TypedRules) Parse() (rules Rules, err error) {
	rules.Policy = Policy(t.Policy)
	if typed := strings.TrimSpace(t.Constraint); typed != "" {
		if rules.Constraint, err = semver.NewConstraint(typed); err != nil {
			return Rules{}, malformed("upgradeConstraint", t.Constraint, `a range of versions, such as "< 3, != 2.4.1"`)
		}
		// No pre-release is ever chosen, but one may be installed already.
		rules.Constraint.IncludePrerelease = true
	}
	if strings.TrimSpace(t.MinimumAge) != "" {
		if rules.MinimumAge, err = parseDuration(t.MinimumAge); err != nil || rules.MinimumAge < 0 {
			return Rules{}, malformed("minimumReleaseAge", t.MinimumAge, `a length of time, such as "72h" or "3d"`)
		}
	}
	if t.After != nil {
		if rules.After, err = t.After.parse(); err != nil {
			return Rules{}, err
		}
	}
	if t.Window != nil {
		rules.Window, err = t.Window.parse()
	}
	return rules, err
}

// unitSpellings leave a capital M alone, which could mean minutes or months.
var unitSpellings = strings.NewReplacer(
	" ", "", "weeks", "w", "week", "w", "days", "d", "day", "d", "hours", "h", "hour", "h", "minutes", "m", "minute", "m", "W", "w", "D", "d", "H", "h")

func parseDuration(typed string) (time.Duration, error) {
	return str2duration.ParseDuration(unitSpellings.Replace(strings.TrimSpace(typed)))
}
