package cloudsim

import (
	"slices"
	"strings"
)

// The strategies with which Grafana manages a plugin's version.
const (
	// Assigned holds the plugin at the target.
	Assigned = "assigned"
	// MajorAligned moves the plugin to the newest release of its major version.
	MajorAligned = "major-aligned"
)

// A Management says how Grafana manages a plugin's version. The zero value is not at all.
type Management struct {
	// Strategy can be any text. Grafana moves the version only under Assigned and MajorAligned.
	Strategy string
	// Target is the version that Assigned holds. Without one, it holds none.
	Target string
	// NotEnrolled announces the strategy in the catalogue, but leaves the installations alone.
	NotEnrolled bool
}

// Manage lets Grafana manage a plugin's version on every stack. Installations
// move at once, and any later write that departs from the strategy is undone.
func (c *Cloud) Manage(plugin string, management Management) {
	c.lockForChange()
	defer c.mu.Unlock()
	entry := c.catalogue.ensure(plugin)
	entry.management = management
	for _, s := range c.stacks.live {
		if installed := s.installations[plugin]; installed != nil {
			installed.version = entry.heldVersion(installed.version)
		}
	}
}

// heldVersion returns the version at which Grafana leaves an installation that was set to the given one.
func (e *catalogueEntry) heldVersion(version string) string {
	switch m := e.management; {
	case m.NotEnrolled:
	case m.Strategy == Assigned && m.Target != "":
		return m.Target
	case m.Strategy == MajorAligned:
		major, _, _ := strings.Cut(version, ".")
		for _, release := range slices.Backward(e.releases) {
			if strings.HasPrefix(release.Version, major+".") {
				return release.Version
			}
		}
	}
	return version
}

type enrolmentView struct {
	Enrolled      bool   `json:"enrolled"`
	Strategy      string `json:"strategy"`
	TargetVersion string `json:"targetVersion,omitempty"`
}

func (c *Cloud) viewEnrolment(installed *installation) *enrolmentView {
	switch m := installed.plugin.management; {
	case m.Strategy == "":
		return nil
	case m.NotEnrolled:
		return &enrolmentView{Strategy: m.Strategy}
	case m.Strategy == Assigned && m.Target == "":
		return &enrolmentView{Enrolled: true, Strategy: m.Strategy}
	default:
		return &enrolmentView{Enrolled: true, Strategy: m.Strategy, TargetVersion: c.spelling.version(installed.plugin.heldVersion(installed.version))}
	}
}

type managementView struct {
	Enabled  bool   `json:"enabled"`
	Strategy string `json:"strategy,omitempty"`
}
