package report

import "slices"

// Exit statuses.
const (
	NothingFound = 0
	Findings     = 1
	CouldNotTell = 2
)

// Gaps are what could not be read, and so may hide findings.
type Gaps []string

// StatusWith puts a gap above findings, since the list of those is then incomplete.
func (g Gaps) StatusWith(hasFindings bool) int {
	switch {
	case len(g) > 0:
		return CouldNotTell
	case hasFindings:
		return Findings
	default:
		return NothingFound
	}
}

// ExitStatus serves a result in which nothing is a finding. It says whether that result is complete.
func (g Gaps) ExitStatus() int { return g.StatusWith(false) }

// Assumptions are what a result rests on, and was not checked.
type Assumptions []string

// Add passes over one that is there already.
func (a *Assumptions) Add(assumption string) {
	if !slices.Contains(*a, assumption) {
		*a = append(*a, assumption)
	}
}
