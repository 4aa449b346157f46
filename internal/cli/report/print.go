package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf16"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// maxCell keeps one long value from stretching every row. The JSON has it whole.
const maxCell = 100

// Printable masks tokens, and writes what is not printable as a JSON escape.
func Printable(text string) string {
	if !strings.Contains(text, "gl") && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	var safe strings.Builder
	for _, r := range blocked.Mask(text) {
		if unicode.IsPrint(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	return safe.String()
}

// A Result is what a command has found. Its JSON form is the output of "-o json".
type Result interface {
	// Print words it for people.
	Print(*Page)
	ExitStatus() int
}

// WriteJSON prints a result for programs.
func WriteJSON(out io.Writer, result Result) error {
	if large, ok := result.(*Report); ok {
		return large.writeJSON(out)
	}
	encoded, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, printableLines(string(encoded)))
	return err
}

// printableLines is Printable for text whose line ends are our own, such as indented JSON.
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// writeJSON encodes the stuck objects one at a time,
// since there may be thousands, and encoding/json holds several copies of all that it encodes.
func (r *Report) writeJSON(out io.Writer) error {
	const listStart, itemIndent = `"stuck": [`, "    "
	withoutStuck := *r
	withoutStuck.Stuck = []Stuck{}
	frame, err := json.MarshalIndent(withoutStuck, "", "  ")
	if err != nil {
		return err
	}
	before, after, _ := strings.Cut(string(frame), listStart)

	// The writer keeps its first error for Flush.
	safe := bufio.NewWriter(out)
	_, _ = safe.WriteString(printableLines(before + listStart))
	for i, stuck := range r.Stuck {
		item, err := json.MarshalIndent(stuck, itemIndent, "  ")
		if err != nil {
			return err
		}
		end := ","
		if i == len(r.Stuck)-1 {
			end = "\n  "
		}
		_, _ = safe.WriteString(printableLines("\n" + itemIndent + string(item) + end))
	}
	_, _ = safe.WriteString(printableLines(after + "\n"))
	return safe.Flush()
}

// WriteText prints a result for people.
func WriteText(out io.Writer, result Result) error {
	p := &Page{}
	result.Print(p)
	_, err := fmt.Fprintf(out, "%s\n", bytes.TrimRight(p.text.Bytes(), "\n"))
	return err
}

// A Documented result has a third form, such as Markdown or manifests, which it makes safe by itself.
type Documented interface {
	// Document also returns the lines that must not be part of it.
	Document() (text string, remarks []string)
}

// WriteDocument prints that form.
func WriteDocument(out, errOut io.Writer, result Documented) error {
	text, remarks := result.Document()
	for _, remark := range remarks {
		_, _ = fmt.Fprintln(errOut, Printable(remark))
	}
	_, err := io.WriteString(out, text)
	return err
}

// A Page is text into which nothing gets unescaped, not even a line end.
type Page struct{ text bytes.Buffer }

// Line adds one line.
func (p *Page) Line(format string, values ...any) {
	_, _ = p.text.WriteString(Printable(fmt.Sprintf(format, values...)) + "\n")
}

// Caveats adds what could not be read, after anything that was assumed.
func (p *Page) Caveats(gaps Gaps, assumptions ...string) {
	for _, assumption := range assumptions {
		p.Line("Assumed: %s", assumption)
	}
	for _, gap := range gaps {
		p.Line("Could not tell: %s", gap)
	}
}

// Table adds a row for each item, if there are any, and a blank line. The title may be empty.
func Table[T any](p *Page, title string, items []T, header []string, cells func(T) []string) {
	if len(items) == 0 {
		return
	}
	if title != "" {
		p.Line("%s", title)
	}
	columns := tabwriter.NewWriter(&p.text, 0, 0, 3, ' ', 0)
	// Writes to a buffer do not fail.
	_, _ = fmt.Fprintln(columns, strings.Join(header, "\t"))
	for _, item := range items {
		row := cells(item)
		for i, cell := range row {
			if i > 0 && i < len(row)-1 && len(cell) > maxCell {
				cell = fmt.Sprintf("%.*s...", maxCell, cell)
			}
			row[i] = Printable(cmp.Or(cell, "-"))
		}
		_, _ = fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	p.Line("")
}

// Grouped gathers the items that have the same key, in the order in which each key first appears.
func Grouped[T any](items []T, keyOf func(*T) string) (groups [][]*T) {
	positions := map[string]int{}
	for i := range items {
		key := keyOf(&items[i])
		if _, known := positions[key]; !known {
			positions[key], groups = len(groups), append(groups, nil)
		}
		groups[positions[key]] = append(groups[positions[key]], &items[i])
	}
	return groups
}
