package ownership

import (
	"slices"
	"time"
)

// Rule 5 has two caps: on mints, and on a write that is undone again and again.
const (
	// MaxExtraMints may happen in an hour, beyond the expected ones.
	MaxExtraMints = 3

	// ContestPause is the wait between writes once they have been undone
	// contestRounds times. Each write may restart a customer's Grafana.
	ContestPause  = 6 * time.Hour
	contestRounds = 3
	// contestMemory outlasts an updater that runs once a day.
	contestMemory = 48 * time.Hour
)

// Mints remembers the tokens that an object has made. Its times are all on
// the provider's clock, so a cloud whose clock is wrong cannot defeat the cap.
type Mints struct {
	Last time.Time `json:"last,omitzero"`
	// Extra holds the recent mints that were not expected.
	Extra []time.Time `json:"extra,omitempty"`
	// Request is the last request that a token was made for, published or not.
	Request string `json:"request,omitempty"`
}

// A Demand is what makes a mint expected.
type Demand struct {
	// Interval is how often the lifetime calls for a token. Zero means never.
	Interval time.Duration
	// Request is the digest of a person's unanswered request, if there is one.
	Request string
}

// expectedAt allows for times in whole seconds, and for the given skew.
func (m Mints) expectedAt(d Demand, skew time.Duration) (at time.Time, ever bool) {
	if m.Last.IsZero() || d.Request != "" && d.Request != m.Request {
		return time.Time{}, true
	}
	return m.Last.Add(d.Interval - skew - time.Second), d.Interval > 0
}

// NextMint returns the earliest time for another mint.
func (m Mints) NextMint(d Demand) time.Time {
	if len(m.Extra) < MaxExtraMints {
		return time.Time{}
	}
	freed := m.Extra[len(m.Extra)-MaxExtraMints].Add(time.Hour)
	// Any allowance here would let a token that is always due be minted that much more often.
	if expected, ever := m.expectedAt(d, 0); ever && expected.Before(freed) {
		return expected
	}
	return freed
}

// Note counts a token whose mint was sent at that time. Noting it again changes nothing.
func (m Mints) Note(sent time.Time, d Demand) Mints {
	if !sent.After(m.Last) {
		return m
	}
	m.Extra = slices.DeleteFunc(slices.Clone(m.Extra), func(t time.Time) bool { return sent.Sub(t) >= time.Hour })
	if expected, ever := m.expectedAt(d, d.Interval/10); !ever || sent.Before(expected) {
		m.Extra = append(m.Extra, sent)
	}
	if m.Last = sent; d.Request != "" {
		m.Request = d.Request
	}
	return m
}

// A Contest counts how often the same write has succeeded. It is kept in
// memory only, so a restart costs at most another few writes.
type Contest struct {
	Write  string
	Rounds int
	Last   time.Time
}

// Applied returns the contest after a write has succeeded.
func (c Contest) Applied(write string, now time.Time) Contest {
	if c.Write != write || now.Sub(c.Last) > contestMemory {
		c.Rounds = 0
	}
	return Contest{Write: write, Rounds: c.Rounds + 1, Last: now}
}

// Undoes reports whether that write has been undone too often.
func (c Contest) Undoes(write string, now time.Time) bool {
	return c.Write == write && c.Rounds >= contestRounds && now.Sub(c.Last) <= contestMemory
}
