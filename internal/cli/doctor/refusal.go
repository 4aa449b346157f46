package doctor

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

const quoted = `("(?:[^"\\]|\\.)*")`

// The wording of each of Upjet's three clients, and this provider's own.
var (
	sdkRefusal = regexp.MustCompile(`(?s)refuse to update the external resource(?:.*?cannot change the value of the argument ` + quoted + `(?: from ` + quoted + ` to ` + quoted + `)?)?`)
	cliRefusal = regexp.MustCompile(`Instance cannot be destroyed|lifecycle\.prevent_destroy`)
	ownRefusal = regexp.MustCompile(`spec\.forProvider\.(\w+) is immutable: ` + quoted + ` is (?:installed|in use), ` + quoted + ` is requested`)
	// A step of a path in the framework's notation. It starts a new path unless a dot comes before it.
	frameworkStep = regexp.MustCompile(`(\.?)(?:AttributeName|ElementKeyString|ElementKeyInt|ElementKeyValue)\((?:` + quoted + `|(\d+)\))?`)
)

const frameworkRefusal = "require resource replacement"

// A refusal is what a condition says about a refused replacement.
type refusal struct {
	since string
	// paths is empty where the message names no field.
	paths          []fieldPath
	stored, wanted string
	// hasValues is false where the message leaves them out.
	hasValues bool
	// isSensitive is true if that is because they are secret. They are then not looked up either.
	isSensitive bool
	// stopsReads is true if the refusal comes before anything else is tried, and so holds up a deletion too.
	stopsReads bool
	// isOurs is true if this provider has refused, so that its rules hold for a deletion.
	isOurs bool
}

// field names the paths as a spec does.
func (r *refusal) field() string {
	names := make([]string, len(r.paths))
	for i, path := range r.paths {
		names[i] = resources.FieldName(strings.Join(path, "."))
	}
	return strings.Join(names, ", ")
}

// refusal returns nil for an object that is not stuck.
func (o *object) refusal() *refusal {
	if sync := o.condition(synced); o.Metadata.DeletionTimestamp != nil && sync.Status == "False" && o.parseRefusal(sync.Message) == nil {
		// An earlier refusal must not hide what the deletion fails on.
		return nil
	}
	// An asynchronous kind flips Synced while its update fails, and keeps the error here.
	for _, conditionType := range []string{lastAsyncOperation, synced} {
		if c := o.condition(conditionType); c.Status == "False" {
			if found := o.parseRefusal(c.Message); found != nil && (conditionType == synced || !o.hasMovedOn(found)) {
				found.since, found.stopsReads = c.LastTransitionTime, strings.HasPrefix(c.Message, "observe failed")
				return found
			}
		}
	}
	return nil
}

// hasMovedOn holds for an asynchronous failure that no later operation has replaced.
func (o *object) hasMovedOn(r *refusal) bool {
	if !r.hasValues {
		return false
	}
	wanted := r.paths[0].locate(o.Spec.ForProvider)
	return wanted.value != nil && mr.Show(wanted.value) == r.stored
}

func (o *object) parseRefusal(message string) *refusal {
	if m := sdkRefusal.FindStringSubmatch(message); m != nil && m[1] == "" {
		return &refusal{}
	} else if m != nil {
		return &refusal{paths: []fieldPath{strings.Split(unquote(m[1]), ".")}, stored: unquote(m[2]), wanted: unquote(m[3]), hasValues: m[2] != "", isSensitive: m[2] == ""}
	}
	if m := ownRefusal.FindStringSubmatch(message); m != nil {
		return &refusal{paths: []fieldPath{{m[1]}}, stored: unquote(m[2]), wanted: unquote(m[3]), hasValues: true, isOurs: true}
	}
	if _, listed, found := strings.Cut(message, frameworkRefusal); found {
		return o.parseFrameworkPaths(listed)
	}
	if cliRefusal.MatchString(message) && !strings.Contains(message, "delete failed") {
		return &refusal{}
	}
	return nil
}

// parseFrameworkPaths takes the values from the object, since the framework's message has none.
func (o *object) parseFrameworkPaths(listed string) *refusal {
	r := &refusal{}
	for _, step := range frameworkStep.FindAllStringSubmatch(listed, -1) {
		if step[1] == "" || len(r.paths) == 0 {
			r.paths = append(r.paths, nil)
		}
		last := &r.paths[len(r.paths)-1]
		*last = append(*last, unquote(step[2])+step[3])
	}
	if len(r.paths) == 1 {
		r.stored, r.wanted = mr.Show(r.paths[0].locate(o.Status.AtProvider).value), mr.Show(r.paths[0].locate(o.Spec.ForProvider).value)
	}
	return r
}

func unquote(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}
