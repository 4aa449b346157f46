package doctor

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// An edit sets one field of spec.forProvider.
type edit struct {
	location
	to json.RawMessage
}

// patchToStored returns the arguments of a "kubectl patch" that makes the spec
// ask for what is there. It is nil unless every refused field's value is known.
func patchToStored(o *object, r *refusal) []string {
	var edits []edit
	for _, path := range r.paths {
		found, ok := editToStored(o, r, path)
		if !ok {
			return nil
		}
		edits = append(edits, found)
	}
	if len(edits) == 0 {
		return nil
	}
	patchType, patch := "merge", mergePatch(edits)
	if slices.ContainsFunc(edits, func(e edit) bool { return e.listDepth > 0 }) {
		// A merge patch would replace the whole list.
		patchType, patch = "json", jsonPatch(edits)
	}
	if blocked.AnyToken.Match(patch) {
		return nil
	}
	// As an escape, a quote cannot end the shell's quoting.
	return []string{"--type", patchType, "-p", report.Printable(strings.ReplaceAll(string(patch), "'", `\u0027`))}
}

// editToStored gives the value its field's JSON type, which the message does not have.
func editToStored(o *object, r *refusal, path fieldPath) (_ edit, known bool) {
	inSpec, inStatus := path.locate(o.Spec.ForProvider), path.locate(o.Status.AtProvider)
	if len(path) > 1 && isList(inSpec.value) != isList(inStatus.value) && inSpec.value != nil && inStatus.value != nil {
		// Only one side has the item, so it is the list that differs.
		inSpec, inStatus = path[:len(path)-1].locate(o.Spec.ForProvider), path[:len(path)-1].locate(o.Status.AtProvider)
	}
	e := edit{location: inSpec, to: inStatus.value}
	if inSpec.keys == nil && inStatus.listDepth == 0 {
		// The spec lacks the block that holds the field, and a merge patch adds that.
		e.location = location{keys: inStatus.keys}
	}
	switch {
	case e.keys == nil, r.isSensitive, isBlock(inStatus.value), isBlock(inSpec.value):
		return e, false
	case !r.hasValues, isList(inStatus.value):
		// The message has no value, or that of one item.
		return e, inStatus.value != nil
	case inSpec.value != nil && !meansTheSame(mr.Show(inSpec.value), r.wanted):
		// The refusal shows something else than the spec has, such as a hash of it.
		return e, false
	case r.stored == "":
		e.to = json.RawMessage("null")
		return e, inSpec.value != nil
	case inStatus.value != nil && mr.Show(inStatus.value) == r.stored:
		return e, true
	case inSpec.value != nil && inSpec.value[0] != '"':
		e.to = json.RawMessage(r.stored)
		return e, json.Valid(e.to)
	default:
		// A string can always be encoded.
		e.to, _ = json.Marshal(r.stored)
		return e, inSpec.value != nil
	}
}

// meansTheSame takes any two JSON documents for the same, since providers reorder them and fill in defaults.
func meansTheSame(typed, reported string) bool {
	isDocument := func(text string) bool { return strings.ContainsAny(text, "{[") && json.Valid([]byte(text)) }
	return strings.EqualFold(strings.TrimSpace(typed), strings.TrimSpace(reported)) || isDocument(typed) && isDocument(reported)
}

func mergePatch(edits []edit) []byte {
	// Every value is valid JSON, so none of this can fail.
	patch := []byte("{}")
	for _, e := range edits {
		nested := e.to
		for _, key := range slices.Backward(slices.Concat([]string{"spec", "forProvider"}, e.keys)) {
			nested, _ = json.Marshal(map[string]json.RawMessage{key: nested})
		}
		patch, _ = jsonpatch.MergeMergePatches(patch, nested)
	}
	return patch
}

func jsonPatch(edits []edit) []byte {
	type operation struct {
		Op    string          `json:"op"`
		Path  string          `json:"path"`
		Value json.RawMessage `json:"value,omitempty"`
	}
	var operations []operation
	for _, e := range edits {
		path := "/spec/forProvider"
		for _, key := range e.keys {
			path += "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(key)
		}
		switch {
		case e.value == nil:
			operations = append(operations, operation{"add", path, e.to})
		case string(e.to) == "null":
			operations = append(operations, operation{"test", path, e.value}, operation{Op: "remove", Path: path})
		default:
			// The test makes the patch fail if the list has changed since it was read.
			operations = append(operations, operation{"test", path, e.value}, operation{"replace", path, e.to})
		}
	}
	// Every value is valid JSON.
	patch, _ := json.Marshal(operations)
	return patch
}

var (
	// An API server allows no other names. One in a dump could pass for a flag.
	objectName = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9.-]*$`)
	plainWord  = regexp.MustCompile(`^[\w./:=@-]+$`)
)

// kubectl returns a command about the object, or "" if its name cannot be real.
func (d *doctor) kubectl(o *object, verb string, arguments ...string) string {
	kind, namespace := strings.ToLower(o.Kind)+"."+o.group(), o.Metadata.Namespace
	if !objectName.MatchString(kind) || !objectName.MatchString(o.Metadata.Name) || namespace != "" && !objectName.MatchString(namespace) {
		return ""
	}
	words := append([]string{"kubectl", verb, kind, o.Metadata.Name}, d.options.KubectlFlags()...)
	if namespace != "" {
		words = append(words, "-n", namespace)
	}
	words = append(words, arguments...)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
