package doctor

import (
	"regexp"
	"strconv"
	"strings"
)

const quoted = `("(?:[^"\\]|\\.)*")`

// The wording of each of Upjet's three clients, and this provider's own.
var (
	sdkRefusal       = regexp.MustCompile(`refuse to update the external resource(?:.*?cannot change the value of the argument ` + quoted + `(?: from ` + quoted + ` to ` + quoted + `)?)?`)
	frameworkRefusal = regexp.MustCompile(`require resource replacement(?:: AttributeName\(` + quoted + `\)(.*))?`)
	furtherField     = regexp.MustCompile(`, AttributeName\(` + quoted)
	cliRefusal       = regexp.MustCompile(`Instance cannot be destroyed|lifecycle\.prevent_destroy`)
	ownRefusal       = regexp.MustCompile(`spec\.forProvider\.(\w+) is immutable: ` + quoted + ` is (?:installed|in use), ` + quoted + ` is requested`)
)

// A refusal is what a condition says about a refused replacement.
type refusal struct {
	since, field, stored, wanted string
	// hasValues is false where the message leaves them out.
	hasValues bool
}

// refusal returns nil for an object that is not stuck.
func (o *object) refusal() *refusal {
	// An asynchronous kind flips Synced while its update fails, and keeps the error here.
	for _, conditionType := range []string{"LastAsyncOperation", "Synced"} {
		for _, c := range o.Status.Conditions {
			if c.Type != conditionType || c.Status != "False" {
				continue
			}
			if found := o.parseRefusal(c.Message); found != nil && (conditionType == "Synced" || !o.hasMovedOn(found)) {
				found.since = c.LastTransitionTime
				return found
			}
		}
	}
	return nil
}

// hasMovedOn holds for an asynchronous failure that no later operation has replaced.
func (o *object) hasMovedOn(r *refusal) bool {
	wanted, set := o.Spec.ForProvider[r.field]
	return r.hasValues && set && show(wanted) == r.stored
}

func (o *object) parseRefusal(message string) *refusal {
	if m := sdkRefusal.FindStringSubmatch(message); m != nil {
		// Without values the field is sensitive, and they are not looked up either.
		return &refusal{field: fieldName(unquote(m[1])), stored: unquote(m[2]), wanted: unquote(m[3]), hasValues: m[2] != ""}
	}
	if m := ownRefusal.FindStringSubmatch(message); m != nil {
		return &refusal{field: m[1], stored: unquote(m[2]), wanted: unquote(m[3]), hasValues: true}
	}
	if m := frameworkRefusal.FindStringSubmatch(message); m != nil {
		field := fieldName(unquote(m[1]))
		for _, further := range furtherField.FindAllStringSubmatch(m[2], -1) {
			field += ", " + fieldName(unquote(further[1]))
		}
		stored, known := o.Status.AtProvider[field]
		return &refusal{field: field, stored: show(stored), wanted: show(o.Spec.ForProvider[field]), hasValues: known}
	}
	if cliRefusal.MatchString(message) && !strings.Contains(message, "delete failed") {
		return &refusal{}
	}
	return nil
}

func unquote(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}
