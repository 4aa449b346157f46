package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// WriteJSON prints the plan for programs.
func (p *Plan) WriteJSON(out io.Writer) error {
	encoded, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, report.PrintableLines(string(encoded)))
	return err
}

// WriteText prints the plan for people.
func (p *Plan) WriteText(out io.Writer) error {
	var lines []string
	for _, step := range p.Steps {
		lines = append(append(lines, step.lines()...), "")
	}
	for _, assumption := range p.Assumptions {
		lines = append(lines, "Assumed: "+assumption)
	}
	for _, gap := range p.Gaps {
		lines = append(lines, "Could not tell: "+gap)
	}
	// Each line is masked by itself, so that a line end in a user's text is escaped too.
	var page strings.Builder
	for _, line := range append(lines, p.summary()) {
		page.WriteString(report.Printable(line) + "\n")
	}
	_, err := io.WriteString(out, page.String())
	return err
}

func (s Step) lines() []string {
	const indent = "    "
	title := strings.ToUpper(string(s.Action)) + " " + s.Object.String()
	if s.ExternalName != "" {
		title += " (" + s.ExternalName + ")"
	}
	lines := []string{title}
	if s.Reason != "" {
		lines = append(lines, indent+string(s.Reason)+": "+s.Message)
	} else if s.Message != "" {
		lines = append(lines, indent+s.Message)
	}
	for _, change := range s.Changes {
		values := cmp.Or(change.New, "(none)")
		if s.Action != Create && s.Action != Mint {
			values = cmp.Or(change.Old, "(none)") + " -> " + values
		}
		lines = append(lines, indent+change.Field+": "+values)
	}
	return lines
}

func (p *Plan) summary() string {
	var kinds []string
	for _, action := range writes {
		if count := p.Count.Actions[action]; count > 0 {
			kinds = append(kinds, fmt.Sprint(count, " ", action))
		}
	}
	written := fmt.Sprint(p.Count.Writes)
	if len(kinds) > 0 {
		written += " (" + strings.Join(kinds, ", ") + ")"
	}
	return fmt.Sprintf("Objects: %d. Unchanged: %d. Paused: %d. Waiting: %d. Writes: %s. Blocked: %d. Could not tell: %d.",
		p.Count.Objects, p.Count.Unchanged, p.Count.Actions[Paused], p.Count.Actions[Waiting], written, p.Count.Actions[Blocked], p.Count.Actions[Unknown]+len(p.Gaps))
}
