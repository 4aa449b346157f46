package tokens

import (
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// An Outcome is what has become of the request for one token.
type Outcome string

// The outcomes.
const (
	Rotated Outcome = "rotated"
	Revoked Outcome = "revoked"
	// Chosen is the outcome of a dry run.
	Chosen Outcome = "chosen"
	// Refused means that no request was made.
	Refused Outcome = "refused"
	// Pending and Blocked requests stay with the provider. A blocked one needs a person first.
	Pending Outcome = "pending"
	Blocked Outcome = "blocked"
)

// A Result is that of one token.
type Result struct {
	Object  report.Ref `json:"object"`
	Outcome Outcome    `json:"outcome"`
	Message string     `json:"message"`
}

// Results are the output of "tokens rotate" and "tokens revoke" under "-o json".
type Results struct {
	Tokens []Result `json:"tokens"`
	// Gaps are the kinds that could not be read, and so may hide tokens.
	Gaps report.Gaps `json:"gaps"`
}

// ExitStatus is zero only if every token that was meant has been dealt with.
func (r *Results) ExitStatus() int {
	isUndone := func(t Result) bool { return t.Outcome == Refused || t.Outcome == Pending || t.Outcome == Blocked }
	return r.Gaps.StatusWith(len(r.Tokens) == 0 || slices.ContainsFunc(r.Tokens, isUndone))
}

// Print implements report.Result.
func (r *Results) Print(p *report.Page) {
	if len(r.Tokens) == 0 {
		p.Line("None of the tokens is of a kind that rotates, or could be read. Nothing was changed.")
	}
	report.Table(p, "", r.Tokens, []string{"OBJECT", "RESULT", "MESSAGE"}, func(t Result) []string {
		return []string{t.Object.String(), string(t.Outcome), t.Message}
	})
	p.Caveats(r.Gaps)
}
