package releases

import (
	"fmt"
	"time"
)

// After is the rule that other installations go first.
type After struct {
	MatchLabels map[string]string
	Soak        time.Duration
}

// A Member is an installation, as the others of the same plugin see it.
type Member struct {
	// Follows is empty unless it has canaries of its own.
	Labels, Follows map[string]string
}

// IsSelectedBy is false for an empty selector.
func (m Member) IsSelectedBy(selector map[string]string) bool {
	for key, value := range selector {
		if label, found := m.Labels[key]; !found || label != value {
			return false
		}
	}
	return len(selector) > 0
}

// Rings numbers the selectors of one plugin's installations.
type Rings struct {
	Members []Member
	// known has 0 for a selector that is circular, or still being followed.
	known map[string]int
}

// Of returns 1 for an installation that follows none, and otherwise one more than its last canary has. It is 0 if that leads in a circle.
func (r *Rings) Of(follows map[string]string) int {
	if len(follows) == 0 {
		return 1
	}
	key := fmt.Sprintf("%q", follows)
	if ring, found := r.known[key]; found {
		return ring
	}
	if r.known == nil {
		r.known = map[string]int{}
	}
	r.known[key] = 0
	last := 1
	for _, member := range r.Members {
		if member.IsSelectedBy(follows) {
			ring := r.Of(member.Follows)
			if last = max(last, ring); ring == 0 {
				return 0
			}
		}
	}
	r.known[key] = last + 1
	return last + 1
}

// A Canary is an installation that another waits for.
type Canary struct {
	Name string
	// Healthy is true if it has converged, on a release that is not blocked for it.
	Healthy bool
	// Unread is true if its stack was to confirm that, and could not be read.
	Unread  bool
	History History
}

// Canaries are those that one installation selects.
type Canaries struct {
	// Selected are in the order of their names, so that a note stays the same.
	Selected []Canary
	Circular bool
}

// soakedAt returns when a release will have soaked on the canary. A first install may also take the one that the canary has moved up from,
// which is all that a paused or failing canary vouches for.
func (c Canary) soakedAt(version string, soak time.Duration, isFirst bool) (_ time.Time, ever bool) {
	h := c.History
	switch {
	case soak == 0 && c.Healthy && Same(h.Present, version):
		return time.Time{}, true
	case c.Healthy && Same(h.Present, version):
		return h.Since.Add(soak - h.Credit), true
	default:
		return time.Time{}, isFirst && Same(h.Previous, version) && IsNewer(h.Present, version) && h.PreviousRan >= soak
	}
}

// soakedAt returns when a release will have soaked on every canary, or else what holds it and a phrase that says so.
func (r Rules) soakedAt(version string, s Situation) (at time.Time, _ Hold, why string) {
	switch {
	case r.After == nil:
		return at, "", ""
	case s.Canaries.Circular:
		return at, HeldBySelection, "waits, since upgradeAfter is circular: the installations that it selects end up waiting for themselves"
	case len(s.Canaries.Selected) == 0:
		return at, HeldBySelection, "waits, since upgradeAfter selects no installation of this plugin"
	}
	for _, canary := range s.Canaries.Selected {
		soaked, ever := canary.soakedAt(version, r.After.Soak, s.Installed == "")
		if at = latest(at, soaked); canary.Unread {
			return at, HeldByCanaries, fmt.Sprintf("waits until the stack of the canary %q can be read", canary.Name)
		} else if !ever {
			return at, HeldByCanaries, fmt.Sprintf("waits until every canary has converged on it, which %q has not", canary.Name)
		}
	}
	return at, "", ""
}
