package doctor

import (
	"encoding/json"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/doctor/report"
)

var (
	// An API server allows no other names. One in a dump could pass for a flag.
	objectName = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9.-]*$`)
	plainWord  = regexp.MustCompile(`^[\w./:=@-]+$`)
)

const rotationSignal = "readyForRotation"

func (d *Doctor) remedies(o *object, r *refusal) []report.Remedy {
	if r.field == rotationSignal && isReleased(o.group()) {
		return []report.Remedy{
			{Description: "Switch to provider-grafana-cloud, which rotates the token in place if it has the Create policy and a window shorter than its lifetime."},
			{
				Description: "Or let go of this token, which works until it expires, and apply the manifest again without its external name. This deletes the connection Secret meanwhile.",
				Command: d.kubectl(o, "patch", "--type", "merge", "-p", `{"spec":{"managementPolicies":["Observe"]}}`) +
					d.andThen(o, "delete"),
			},
		}
	}
	return []report.Remedy{d.keep(o, r), d.replace(o, r)}
}

// keep makes the spec ask for what is there.
func (d *Doctor) keep(o *object, r *refusal) report.Remedy {
	remedy := report.Remedy{Description: "To keep the resource, undo the last edit of the spec."}
	if value, ok := storedValue(o, r); ok {
		patch, err := json.Marshal(map[string]map[string]map[string]json.RawMessage{"spec": {"forProvider": {r.field: value}}})
		if err == nil && !report.AnyToken.Match(patch) {
			remedy.Description = "To keep the resource, ask for the stored value."
			// As an escape, a quote cannot end the shell's quoting.
			remedy.Command = d.kubectl(o, "patch", "--type", "merge", "-p", report.Printable(strings.ReplaceAll(string(patch), "'", `\u0027`)))
		}
	}
	if o.Kind == "PluginInstallation" && r.field == "version" && r.stored != "latest" {
		remedy.Description += " That pins the plugin."
	}
	if o.Spec.ForProvider[r.field+"Ref"] != nil || o.Spec.ForProvider[r.field+"Selector"] != nil {
		remedy.Description += " A reference fills this field, and may put the other value back."
	}
	if metav1.GetControllerOf(&o.Metadata) != nil {
		remedy.Description += " Another resource controls this one and will undo the edit, so make it there."
	} else {
		remedy.Description += " Change its manifest too."
	}
	return remedy
}

// storedValue has the field's JSON type, which the message does not give.
func storedValue(o *object, r *refusal) (json.RawMessage, bool) {
	if !r.hasValues || r.field == "" || strings.Contains(r.field, ".") {
		return nil, false
	}
	wanted, inSpec := o.Spec.ForProvider[r.field]
	observed, inStatus := o.Status.AtProvider[r.field]
	switch {
	case inSpec && !strings.EqualFold(strings.TrimSpace(show(wanted)), strings.TrimSpace(r.wanted)):
		// The refusal shows something else than the spec has, such as a hash of it.
		return nil, false
	case r.stored == "":
		return json.RawMessage("null"), inSpec
	case inStatus && show(observed) == r.stored:
		return observed, true
	case inSpec && wanted[0] != '"':
		return json.RawMessage(r.stored), json.Valid([]byte(r.stored))
	default:
		text, err := json.Marshal(r.stored)
		return text, err == nil && inSpec
	}
}

// replace says what deleting the object does under its policies.
func (d *Doctor) replace(o *object, r *refusal) report.Remedy {
	remedy := report.Remedy{Command: d.kubectl(o, "delete"), Destroys: o.destroysOnDeletion()}
	switch {
	case !o.may("Create"):
		return report.Remedy{Description: "It cannot be replaced: its management policies lack Create."}
	case !remedy.Destroys && o.Kind == "PluginInstallation" && r.field == "version":
		return report.Remedy{Description: "It cannot be replaced: that takes an uninstall, which its policies forbid. provider-grafana-cloud needs none."}
	case remedy.Destroys:
		remedy.Description = "WARNING: this DESTROYS the external resource and its data. To get the wanted value, first get the object Synced as above. Then delete it, and apply its manifest again without its external name."
	default:
		remedy.Description = "To get the wanted value, first get the object Synced as above. Then delete it, and apply its manifest again without its external name. Its settings leave the old resource in place, where it may hold the name."
	}
	return remedy
}

func (d *Doctor) andThen(o *object, verb string) string {
	if command := d.kubectl(o, verb); command != "" {
		return " && " + command
	}
	return ""
}

// kubectl returns a command about the object, or "" if its name cannot be real.
func (d *Doctor) kubectl(o *object, verb string, arguments ...string) string {
	kind, namespace := strings.ToLower(o.Kind)+"."+o.group(), o.Metadata.Namespace
	if !objectName.MatchString(kind) || !objectName.MatchString(o.Metadata.Name) || namespace != "" && !objectName.MatchString(namespace) {
		return ""
	}
	words := append([]string{"kubectl", verb, kind, o.Metadata.Name}, d.options.KubectlFlags...)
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
