package releases

import (
	"time"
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
	// StaysBecause is empty unless the installation may not be moved at all. It then completes "It stays, since ...".
	StaysBecause string
	// History has taken Installed in, unless the read Lags behind a write.
	History History
	Lags    bool
	// Blocks are those of this plugin.
	Blocks   Blocks
	Canaries Canaries
	// Newest is the version that the catalogue names.
	Newest string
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
	HeldBySoak   Hold = "Soak"
)

// These holds rule a release out for as long as they apply.
const (
	HeldByPolicy          Hold = "Policy"
	HeldByConstraint      Hold = "Constraint"
	HeldByGrafana         Hold = "ManagedByGrafana"
	HeldByDeprecation     Hold = "Deprecated"
	HeldByGrafanaVersion  Hold = "GrafanaVersion"
	HeldByBlock           Hold = "Blocked"
	HeldByMalformedBlocks Hold = "MalformedBlocks"
	HeldByTakeBack        Hold = "TakenBack"
	// HeldByCanaries ends when they run the release, and HeldBySelection when there are any to wait for.
	HeldByCanaries  Hold = "Canaries"
	HeldBySelection Hold = "CanarySelection"
	// HeldByMissingData stands for a release's date or number, or the stack's version, that could not be read.
	HeldByMissingData Hold = "MissingData"
)

// A Choice is the next move of a floating installation. The zero value is none, with nothing newer.
type Choice struct {
	// Next is empty if no release qualifies, now or later.
	Next string
	// Hold is empty if Next is due. Without a Next, it is what rules the greatest release out.
	Hold Hold
	// At is when a held Next falls due. It is zero while that is up to the canaries.
	At time.Time
	// Until is when the window shuts on a Next that is due. It is zero without a window.
	Until time.Time
	// ChangesAt is the first time at which the clock alone may change the choice. It is zero if it never does.
	ChangesAt time.Time
	// Note says the same in sentences. It does not change as time passes.
	Note string
	// RunsBlocked is empty unless the installed release is blocked. It then says what becomes of it.
	RunsBlocked string
}

// IsDue reports whether Next is to be written now.
func (c Choice) IsDue() bool { return c.Next != "" && c.Hold == "" }
