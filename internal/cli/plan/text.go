package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
)

// maxNamed is how many objects of a group are named, unless it destroys something.
const maxNamed = 10

// A group is the steps that make the same change.
type group = []*Step

// place is the field in which equal creates on several stacks differ.
const place = "spec.forProvider.stackSlug"

// sameness is equal for two steps that differ only in where they happen.
func (s Step) sameness() string {
	var subject string
	if len(s.Losses) > 0 {
		subject = s.Object.String()
	} else if s.Object.Kind == survey.PluginKind {
		_, subject, _ = strings.Cut(s.ExternalName, ":")
	}
	return fmt.Sprintf("%q", []string{string(s.Action), s.Object.Group, s.Object.Kind, subject, string(s.Reason), s.Message, fmt.Sprintf("%q", s.sharedChanges())})
}

func (s Step) sharedChanges() []Change {
	return slices.DeleteFunc(slices.Clone(s.Changes), func(c Change) bool { return s.creates() && c.Field == place })
}

func (s Step) creates() bool { return s.Action == Create || s.Action == Mint }

func (s Step) destroys() bool { return s.Action == Delete || s.Action == Revoke }

// subject names the object, and its resource or the stack that is to get one.
func (s Step) subject(withPlace bool) string {
	name, where := strings.TrimPrefix(s.Object.Namespace+"/"+s.Object.Name, "/"), s.ExternalName
	if i := slices.IndexFunc(s.Changes, func(c Change) bool { return c.Field == place }); withPlace && s.creates() && i >= 0 {
		where = s.Changes[i].New
	}
	if where == "" {
		return name
	}
	return name + " (" + where + ")"
}

// linesOf returns a title, and the details below it.
func linesOf(g group) []string {
	const indent = "    "
	s := g[0]
	kind, changes := s.Object.Kind+"."+s.Object.Group, s.Changes
	title := kind + " " + s.subject(false)
	if len(g) > 1 {
		title, changes = fmt.Sprintf("%d objects of %s", len(g), kind), s.sharedChanges()
	}
	lines := []string{strings.ToUpper(string(s.Action)) + " " + title}
	if s.Reason != "" {
		lines = append(lines, indent+string(s.Reason)+": "+s.Message)
	} else if s.Message != "" {
		lines = append(lines, indent+s.Message)
	}
	for _, change := range changes {
		values := cmp.Or(change.New, "(none)")
		if !s.creates() {
			values = cmp.Or(change.Old, "(none)") + " -> " + values
		}
		lines = append(lines, indent+change.Field+": "+values)
	}
	for _, loss := range s.Losses {
		manager := "no object"
		if loss.ManagedBy != nil {
			manager = loss.ManagedBy.String()
		}
		lines = append(lines, fmt.Sprintf("%sWith it goes %s %s (%s), managed by %s", indent, loss.Kind, loss.Name, loss.ExternalName, manager))
	}
	for i, member := range g {
		if i == maxNamed && !s.destroys() {
			return append(lines, fmt.Sprintf("%s- and %d more, which -o json lists", indent, len(g)-i))
		} else if len(g) > 1 {
			lines = append(lines, indent+"- "+member.subject(true))
		}
	}
	return lines
}

// Print implements report.Result.
func (p *Plan) Print(page *report.Page) {
	for _, g := range report.Grouped(p.Steps, (*Step).sameness) {
		for _, line := range append(linesOf(g), "") {
			page.Line("%s", line)
		}
	}
	page.Caveats(p.Gaps, p.Assumptions...)
	page.Line("%s", p.summary())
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
	summary := fmt.Sprintf("Objects: %d. Unchanged: %d. Paused: %d. Waiting: %d. Writes: %s. Blocked: %d. Could not tell: %d.",
		p.Count.Objects, p.Count.Unchanged, p.Count.Actions[Paused], p.Count.Actions[Waiting], written, p.Count.Actions[Blocked], p.Count.Actions[Unknown]+len(p.Gaps))
	for _, more := range []struct {
		count    int
		sentence string
	}{
		{p.Count.Untouched, " Not touched by the change, and not read: %d."},
		{p.Count.Unrelated, " Steps that the change does not cause: %d."},
		{p.Count.NotInFiles, " Objects that the files lack: %d. To plan a deletion of those, give --base or --prune."},
	} {
		if more.count > 0 {
			summary += fmt.Sprintf(more.sentence, more.count)
		}
	}
	return summary
}
