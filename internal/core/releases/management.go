// Package releases says which version of a plugin may be written. It has no
// client and no clock.
package releases

import "github.com/Masterminds/semver/v3"

// A Strategy is how Grafana manages a plugin's version. It is empty if Grafana does not.
type Strategy string

// The strategies, as the API spells them.
const (
	// Assigned holds the plugin at a target, which can lag the catalogue.
	Assigned Strategy = "assigned"
	// MajorAligned leaves only the major version to the user.
	MajorAligned Strategy = "major-aligned"
)

// A Management is Grafana's hold on one installation. The zero value is none.
type Management struct {
	Strategy Strategy
	// Target is empty if Grafana does not name one, which only MajorAligned allows.
	Target string
}

// Manager names who chooses the version.
func (m Management) Manager() string {
	if m.Strategy == "" {
		return "User"
	}
	return "Grafana"
}

// Undoes reports whether Grafana would move the installation away from the wanted version again.
func (m Management) Undoes(installed, wanted string) bool {
	if m.Strategy == "" {
		return false
	}
	// A version that cannot be read cannot be shown to be safe.
	to, err := semver.NewVersion(wanted)
	if err != nil {
		return true
	}
	if target, err := semver.NewVersion(m.Target); err == nil && target.Equal(to) {
		return false
	}
	from, err := semver.NewVersion(installed)
	return m.Strategy != MajorAligned || err != nil || from.Major() == to.Major()
}

// LeavesToPolicy reports whether an upgrade policy has a say in that move. It
// has none in what Grafana decides, even where the two would agree.
func (m Management) LeavesToPolicy(installed, wanted string) bool {
	return m.Strategy != Assigned && !Management{Strategy: m.Strategy}.Undoes(installed, wanted)
}
