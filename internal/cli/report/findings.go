package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxListed is how many objects with one cause are still shown one by one.
const maxListed = 5

// A line stands for one object, or for many with one cause.
type line[T any] struct {
	first T
	count int
}

func linesOf[T any](sameCause []T, all bool) (lines []line[T]) {
	if len(sameCause) > maxListed && !all {
		return []line[T]{{sameCause[0], len(sameCause)}}
	}
	for _, item := range sameCause {
		lines = append(lines, line[T]{item, 1})
	}
	return lines
}

func subject(first Ref, count int) string {
	if count == 1 {
		return first.String()
	}
	return fmt.Sprintf("%d objects, such as %s", count, first)
}

var anyNumber = regexp.MustCompile(`\d[\d.]*`)

func (r *Report) stuckLines() (lines []line[*Stuck]) {
	causeOf := func(s *Stuck) string {
		return fmt.Sprint(s.Object.Group, s.Object.Kind, s.Cause, s.Deleting, anyNumber.ReplaceAllString(s.Field+" "+s.Heals, "*"))
	}
	for _, sameCause := range Grouped(r.Stuck, causeOf) {
		lines = append(lines, linesOf(sameCause, r.ListAll)...)
	}
	return lines
}

func (r *Report) failureLines(matches func(Failure) bool) (lines []line[Failing]) {
	for _, f := range r.Failures {
		if matches(f) {
			for _, l := range linesOf(f.Objects, r.ListAll) {
				if f.Reason != "" && f.Reason != l.first.Message {
					l.first.Message = f.Reason + ": " + l.first.Message
				}
				lines = append(lines, l)
			}
		}
	}
	return lines
}

// writeFindings prints a table for each class. It returns a function that prints their remedies, as one block.
func (r *Report) writeFindings(p *Page) (writeRemedies func()) {
	stuck := r.stuckLines()
	Table(p, "Stuck on a refused replacement:", stuck, []string{"OBJECT", "SINCE", "FIELD", "STORED", "WANTED", "THIS PROVIDER HEALS IT"}, func(l line[*Stuck]) []string {
		s, name := l.first, subject(l.first.Object, l.count)
		if s.Deleting {
			name += " (deletion pending)"
		}
		return []string{name, s.Since, s.Field, s.Stored, s.Wanted, s.Heals}
	})
	header := []string{"OBJECT", "SINCE", "MESSAGE"}
	cells := func(l line[Failing]) []string {
		return []string{subject(l.first.Object, l.count), l.first.Since, l.first.Message}
	}
	var lasting []line[Failing]
	for _, c := range classTitles {
		lines := r.failureLines(func(f Failure) bool { return f.Lasting && f.Class == c.class })
		Table(p, c.title+":", lines, header, cells)
		lasting = slices.Concat(lasting, lines)
	}
	Table(p, "Failing for under five minutes, which may pass by itself:", r.failureLines(func(f Failure) bool { return !f.Lasting }), header, cells)

	return func() {
		for _, l := range stuck {
			p.remedies(l.first.Object, l.count, l.first.Remedies)
		}
		for _, l := range lasting {
			p.remedies(l.first.Object, l.count, l.first.Remedies)
		}
	}
}

// remedies comments out all but a first, harmless command, so that the block can be pasted whole.
func (p *Page) remedies(first Ref, count int, remedies []Remedy) {
	p.Line("# %s", inert(subject(first, count)))
	for i, remedy := range remedies {
		p.Line("# %s", inert(remedy.Description))
		if i == 0 && !remedy.Destroys && remedy.Command != "" {
			p.Line("%s", remedy.Command)
		} else if remedy.Command != "" {
			p.Line("#   %s", remedy.Command)
		}
	}
	if count > 1 {
		p.Line("# That is for the first of them. Run with --all for the other %d.", count-1)
	}
	p.Line("")
}

var shellSyntax = regexp.MustCompile(`[^\w .,:/-]`)

// inert is for comments, which an interactive zsh runs as commands.
func inert(text string) string { return shellSyntax.ReplaceAllString(text, "_") }

// Print implements Result.
func (r *Report) Print(p *Page) {
	writeRemedies := r.writeFindings(p)
	Table(p, "Tokens:", r.Tokens, []string{"OBJECT", "STATE", "EXPIRY"},
		func(t Token) []string { return []string{t.Object.String(), t.State, t.ExpiresAt} })
	Table(p, "Objects that a rotation would break:", r.BrokenByRotation, []string{"OBJECT", "IMMUTABLE FIELD", "TOKEN", "REMEDY"},
		func(b Breakage) []string { return []string{b.Object.String(), b.Field, b.Token.String(), b.Remedy} })
	if r.Preflight != nil {
		r.Preflight.write(p, len(r.Gaps) == 0)
	} else {
		writeRemedies()
	}
	p.Caveats(r.Gaps)
	if r.Unchecked != "" {
		p.Line("%s", r.Unchecked)
	}
	if r.Namespace != "" {
		p.Line("Objects outside namespace %s, cluster-scoped ones included, were not examined.", r.Namespace)
	}
	lasting, recent := r.countFailing()
	p.Line("Managed resources examined: %d. Stuck: %d. Failing otherwise: %d. Failing too briefly to tell: %d. Tokens due or expired: %d.",
		r.Examined, len(r.Stuck), lasting, recent, len(r.Tokens))
}

func (f *Preflight) write(p *Page, complete bool) {
	Table(p, "Kinds in use that the drop-in package does not serve:", f.UnservedKinds, []string{"KIND"}, func(kind string) []string { return []string{kind} })
	Table(p, "Writes that the switch would cause:", f.Writes, []string{"OBJECT", "ACTION", "FIELD", "FROM", "TO", "PINNED BY"},
		func(w Write) []string {
			if w.Paused {
				w.Action += ", once unpaused"
			}
			return []string{w.Object.String(), w.Action, w.Field, w.From, w.To, w.PinnedBy}
		})
	refusal := func(r Refusal) []string { return []string{r.Object.String(), r.Reason} }
	Table(p, "Objects that would be blocked:", f.Blocked, []string{"OBJECT", "REASON"}, refusal)
	Table(p, "ProviderConfigs that the namespace rule would refuse:", f.RefusedConfigs, []string{"OBJECT", "REASON"}, refusal)
	if len(f.UnservedKinds) > 0 {
		p.Line("The rebuilt package keeps serving the other kinds. To check a switch to it, run with --preflight --kinds and the kinds to take over,")
		p.Line("such as --kinds PluginInstallation, or --kinds '' for all. The side-by-side package also works, but each object has to be moved.")
	}
	p.Line("%s. Writes: %d. Refused ProviderConfigs: %d.", f.verdict(complete), len(f.Writes), len(f.RefusedConfigs))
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
