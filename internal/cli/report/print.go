package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"text/tabwriter"
	"unicode"
	"unicode/utf16"
)

// maxCell keeps one long value from stretching every row. The JSON has it whole.
const maxCell = 100

// AnyToken matches a Grafana token that somebody pasted into an ordinary field.
var AnyToken = regexp.MustCompile(`gl(c|sa)_[\w+/=-]+`)

// Printable masks tokens, and writes what is not printable as a JSON escape.
func Printable(text string) string {
	if !strings.Contains(text, "gl") && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	var safe strings.Builder
	for _, r := range AnyToken.ReplaceAllString(text, "[token]") {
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

// PrintableLines is Printable for text whose line ends are our own, such as indented JSON.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}

// WriteJSON prints the report for programs. The stuck objects are encoded one at a time,
// since there may be thousands, and encoding/json holds several copies of all that it encodes.
func (r *Report) WriteJSON(out io.Writer) error {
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
	_, _ = safe.WriteString(PrintableLines(before + listStart))
	for i, stuck := range r.Stuck {
		item, err := json.MarshalIndent(stuck, itemIndent, "  ")
		if err != nil {
			return err
		}
		end := ","
		if i == len(r.Stuck)-1 {
			end = "\n  "
		}
		_, _ = safe.WriteString(PrintableLines("\n" + itemIndent + string(item) + end))
	}
	_, _ = safe.WriteString(PrintableLines(after + "\n"))
	return safe.Flush()
}

// A page is text into which nothing gets unescaped.
type page struct{ bytes.Buffer }

func (p *page) line(format string, values ...any) {
	_, _ = p.WriteString(Printable(fmt.Sprintf(format, values...)) + "\n")
}

func table[T any](p *page, title string, items []T, header []string, cells func(T) []string) {
	if len(items) == 0 {
		return
	}
	p.line("%s", title)
	columns := tabwriter.NewWriter(p, 0, 0, 3, ' ', 0)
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
	p.line("")
}

// WriteTable prints the report for people.
func (r *Report) WriteTable(out io.Writer) error {
	p := &page{}
	writeRemedies := r.writeFindings(p)
	table(p, "Tokens:", r.Tokens, []string{"OBJECT", "STATE", "EXPIRY"},
		func(t Token) []string { return []string{t.Object.String(), t.State, t.ExpiresAt} })
	if r.Preflight != nil {
		r.Preflight.write(p, len(r.Gaps) == 0)
	} else {
		writeRemedies()
	}
	for _, gap := range r.Gaps {
		p.line("Could not tell: %s", gap)
	}
	if r.Namespace != "" {
		p.line("Objects outside namespace %s, cluster-scoped ones included, were not examined.", r.Namespace)
	}
	lasting, recent := r.countFailing()
	p.line("Managed resources examined: %d. Stuck: %d. Failing otherwise: %d. Failing too briefly to tell: %d. Tokens due or expired: %d.",
		r.Examined, len(r.Stuck), lasting, recent, len(r.Tokens))
	_, err := p.WriteTo(out)
	return err
}

func (f *Preflight) write(p *page, complete bool) {
	table(p, "Kinds in use that the drop-in package does not serve:", f.UnservedKinds, []string{"KIND"}, func(kind string) []string { return []string{kind} })
	table(p, "Writes that the switch would cause:", f.Writes, []string{"OBJECT", "ACTION", "FIELD", "FROM", "TO", "PINNED BY"},
		func(w Write) []string {
			if w.Paused {
				w.Action += ", once unpaused"
			}
			return []string{w.Object.String(), w.Action, w.Field, w.From, w.To, w.PinnedBy}
		})
	refusal := func(r Refusal) []string { return []string{r.Object.String(), r.Reason} }
	table(p, "Objects that would be blocked:", f.Blocked, []string{"OBJECT", "REASON"}, refusal)
	table(p, "ProviderConfigs that the namespace rule would refuse:", f.RefusedConfigs, []string{"OBJECT", "REASON"}, refusal)
	if len(f.UnservedKinds) > 0 {
		p.line("The rebuilt package keeps serving the other kinds. To check a switch to it, run with --preflight --kinds and the kinds to take over,")
		p.line("such as --kinds PluginInstallation, or --kinds '' for all. The side-by-side package also works, but each object has to be moved.")
	}
	p.line("%s. Writes: %d. Refused ProviderConfigs: %d.", f.verdict(complete), len(f.Writes), len(f.RefusedConfigs))
}

func (f *Preflight) verdict(complete bool) string {
	verdict := fmt.Sprintf("take the %s package", f.Package)
	if f.Package == Rebuilt && len(f.UnservedKinds) == 0 {
		verdict = "the rebuilt package would take over " + strings.Join(f.Kinds, ", ")
	}
	if !complete {
		return "As far as could be read, " + verdict
	}
	return strings.ToUpper(verdict[:1]) + verdict[1:]
}
