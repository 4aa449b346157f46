package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
)

const (
	// maxComment is GitHub's limit in characters. It is kept in bytes here, of which no text has fewer.
	maxComment = 65536
	// maxLine is the length at which a line is cut, once the whole plan has not fitted.
	maxLine = 500
	// roomForEnding holds the sentence that says what was left out.
	roomForEnding = 200
)

// harmOrder has every action, the most destructive first. A downgrade can be undone, and a deletion cannot.
var harmOrder = slices.Concat([]Action{Delete, Revoke}, printOrder)

// A block is lines that belong together, and the heading that they come under.
type block struct {
	heading  string
	lines    []string
	destroys bool
}

// lineLimits say how many lines are kept of a block that destroys something, and of any other.
type lineLimits struct{ destroying, others int }

const allLines, manyLines, fewLines = math.MaxInt, 50, 5

// Document returns the plan as a GitHub comment. Every word that users chose is inside a code block, where it can only be text.
func (p *Plan) Document() (text string, remarks []string) {
	blocks := p.blocks()
	var omitted []block
	// Details go before whole groups do, but nothing of a deletion goes for the sake of a lesser group.
	for _, limits := range []lineLimits{{allLines, allLines}, {allLines, manyLines}, {allLines, fewLines}, {manyLines, fewLines}, {fewLines, fewLines}} {
		text, omitted = p.markdown(blocks, limits)
		if len(omitted) == 0 {
			return text, nil
		} else if limits.others == fewLines && !slices.ContainsFunc(omitted, func(b block) bool { return b.destroys }) {
			break
		}
	}
	return text + fmt.Sprintf("\n**%d more groups do not fit into a comment.** None is more destructive than those above. The text output has all.\n", len(omitted)), nil
}

func (p *Plan) blocks() (blocks []block) {
	if len(p.Gaps) > 0 {
		blocks = append(blocks, block{heading: "Could not tell", lines: p.Gaps})
	}
	groups := report.Grouped(p.Steps, (*Step).sameness)
	isStack := func(g group) int {
		return map[bool]int{true: 1}[g[0].Object.Kind == survey.StackKind]
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		return cmp.Or(slices.Index(harmOrder, a[0].Action)-slices.Index(harmOrder, b[0].Action), isStack(b)-isStack(a), len(b[0].Losses)-len(a[0].Losses))
	})
	for _, g := range groups {
		action := string(g[0].Action)
		heading := fmt.Sprintf("%s%s (%d)", strings.ToUpper(action[:1]), action[1:], p.Count.Actions[g[0].Action])
		blocks = append(blocks, block{heading: heading, lines: linesOf(g), destroys: g[0].destroys()})
	}
	if len(p.Assumptions) > 0 {
		blocks = append(blocks, block{heading: "Assumed", lines: p.Assumptions})
	}
	return blocks
}

func (p *Plan) markdown(blocks []block, limits lineLimits) (text string, omitted []block) {
	text = "### Plan for Grafana Cloud\n\n" + p.summary() + "\n"
	for i, b := range blocks {
		maxLines := limits.others
		if b.destroys {
			maxLines = limits.destroying
		}
		part := "\n" + b.fenced(maxLines)
		if i == 0 || b.heading != blocks[i-1].heading {
			part = "\n#### " + b.heading + "\n" + part
		}
		if len(text)+len(part) > maxComment-roomForEnding {
			return text, blocks[i:]
		}
		text += part
	}
	return text, nil
}

// fenced uses a fence that is longer than any within the lines.
func (b block) fenced(maxLines int) string {
	var content strings.Builder
	for i, line := range b.lines {
		if i == maxLines {
			fmt.Fprintf(&content, "    ... and %d more lines\n", len(b.lines)-i)
			break
		}
		if line = report.Printable(line); maxLines < allLines && utf8.RuneCountInString(line) > maxLine {
			line = fmt.Sprintf("%.*s...", maxLine, line)
		}
		content.WriteString(line + "\n")
	}
	fence := "```"
	for strings.Contains(content.String(), fence) {
		fence += "`"
	}
	return fence + "text\n" + content.String() + fence + "\n"
}
