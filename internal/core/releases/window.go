package releases

import (
	"cmp"
	"strings"
	"time"

	// The provider's image has no time zone files.
	_ "time/tzdata"
)

// clockChange is more than any change of a time zone's clocks for daylight saving.
const clockChange = 3 * time.Hour

// A Window is the recurring time in which upgrades may start.
type Window struct {
	// schedule is evaluated on wall clock times that are labelled as UTC. In a
	// real zone, the library would skip an opening that daylight saving jumps
	// over, and repeat one in the hour that comes twice.
	schedule schedule
	duration time.Duration
	zone     *time.Location
}

// A TypedWindow is a Window as a spec has it.
type TypedWindow struct{ Schedule, Duration, TimeZone string }

func (t TypedWindow) parse() (*Window, error) {
	openings, expected := parseSchedule(t.Schedule)
	if expected != "" {
		return nil, malformed("upgradeWindow.schedule", t.Schedule, expected)
	}
	w := &Window{schedule: openings}
	var err error
	if w.duration, err = parseDuration(t.Duration); err != nil || w.duration < time.Second {
		return nil, malformed("upgradeWindow.duration", t.Duration, `a length of time of at least a second, such as "3h"`)
	}
	zone := cmp.Or(strings.TrimSpace(t.TimeZone), "UTC")
	if strings.EqualFold(zone, "UTC") {
		zone = "UTC"
	}
	// Local would be the zone of whichever machine runs the provider or the plan.
	if w.zone, err = time.LoadLocation(zone); err != nil || zone == "Local" {
		return nil, malformed("upgradeWindow.timeZone", t.TimeZone, `a name from the IANA database, in its own letter case, such as "Europe/Berlin"`)
	}
	return w, nil
}

// from returns the first moment from t on at which the window is open, and when it shuts again.
// A nil Window is always open, and never shuts.
func (w *Window) from(t time.Time) (open, shuts time.Time) {
	if w == nil {
		return t, time.Time{}
	}
	for wall := w.wallClock(t.Add(-w.duration)).Add(-clockChange); ; {
		if wall = w.schedule.next(wall); wall.IsZero() {
			// The library looks five years ahead, which only February 29 can exceed.
			return t.AddDate(5, 0, 0), time.Time{}
		}
		opens := w.instant(wall)
		if shuts = opens.Add(w.duration); shuts.After(t) {
			return latest(opens, t), shuts
		}
	}
}

func (w *Window) wallClock(t time.Time) time.Time {
	_, offset := t.In(w.zone).Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// instant returns when the zone's clocks first show that time. For a time that
// they jump over, it returns when they would have shown it.
func (w *Window) instant(wall time.Time) time.Time {
	withOffsetOf := func(t time.Time) time.Time { return wall.Add(t.Sub(w.wallClock(t))) }
	before, after := withOffsetOf(wall.AddDate(0, 0, -1)), withOffsetOf(wall.AddDate(0, 0, 1))
	if !w.wallClock(before).Equal(wall) && w.wallClock(after).Equal(wall) {
		return after
	}
	return before
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
