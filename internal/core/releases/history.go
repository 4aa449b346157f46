package releases

import (
	"cmp"
	"slices"
	"time"
)

// maxTakenBack bounds the size of a History.
const maxTakenBack = 10

// A History is what an installation remembers of its versions. Its JSON form is stored data.
type History struct {
	// Present has been installed from Since on, as far as the provider has seen.
	Present string    `json:"present"`
	Since   time.Time `json:"since"`
	// Credit is how long it had run before, if the installation has gone back to it.
	Credit time.Duration `json:"credit,omitempty"`
	// Previous came before Present, and ran for PreviousRan.
	Previous    string        `json:"previous,omitempty"`
	PreviousRan time.Duration `json:"previousRan,omitempty"`
	// Unread is true from a write until a read has shown it.
	Unread bool `json:"unread,omitempty"`
	// TakenBack are the releases from which somebody else has moved the installation down.
	TakenBack []string `json:"takenBack,omitempty"`
}

// Wrote returns the history after the provider has installed a version.
func (h History) Wrote(version string, now time.Time) History {
	h = h.movedTo(version, now)
	h.Unread = true
	return h
}

// Lags reports whether a read may only be behind the last write, which reads can be for that long.
func (h History) Lags(read string, now time.Time, lag time.Duration) bool {
	return h.Unread && Same(read, h.Previous) && now.Sub(h.Since) < lag
}

// Saw returns the history after a read. isOwnChoice is false where a pin, a block or Grafana accounts for a move down.
func (h History) Saw(version string, now time.Time, isOwnChoice bool) History {
	if isOwnChoice && IsNewer(h.Present, version) && !slices.Contains(h.TakenBack, h.Present) {
		h.TakenBack = append(slices.Clone(h.TakenBack[max(len(h.TakenBack)+1-maxTakenBack, 0):]), h.Present)
	}
	h = h.movedTo(version, now)
	h.Unread = false
	return h
}

func (h History) movedTo(version string, now time.Time) History {
	// A status shows whole seconds, and no soak may end early.
	since := now.Add(time.Second - 1).Truncate(time.Second).UTC()
	if Same(version, h.Present) {
		h.Since = cmp.Or(h.Since, since)
		return h
	}
	next := History{Present: version, Since: since, Previous: h.Present}
	if !h.Since.IsZero() {
		next.PreviousRan = max(h.Credit+now.Sub(h.Since), 0).Truncate(time.Second)
	}
	if Same(version, h.Previous) && IsNewer(h.Present, version) {
		next.Credit = h.PreviousRan
	}
	// A release stays held behind a later one, from which the installation may yet go back.
	next.TakenBack = slices.DeleteFunc(slices.Clone(h.TakenBack), func(release string) bool { return Same(release, version) })
	return next
}

// ChangedAt is zero until a change has been seen.
func (h History) ChangedAt() time.Time {
	if h.Previous == "" {
		return time.Time{}
	}
	return h.Since
}

func (h History) wasTakenBack(version string) bool {
	return slices.ContainsFunc(h.TakenBack, func(release string) bool { return Same(release, version) })
}
