package doctor

import (
	"slices"
	"strings"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

const rotationSignal = "readyForRotation"

// stuck describes a refused replacement, with its ways out.
func (d *doctor) stuck(o *object, heals string) report.Stuck {
	r, e := o.refused, weigh(o, d.options.Now)
	s := report.Stuck{
		Object: o.ref(), Since: r.since, Field: once(r.field()), Stored: once(r.stored), Wanted: once(r.wanted),
		Cause: e.cause, Writers: o.namesOf(e.writers), Deleting: o.Metadata.DeletionTimestamp != nil, Heals: once(heals),
	}
	switch {
	case d.options.OmitRemedies:
	case s.Deleting:
		s.Remedies = d.whileDeleting(o)
	case s.Field == rotationSignal && kinds.IsReleased(o.group()):
		s.Cause, s.Remedies = report.DueRotation, d.forDueRotation(o)
	default:
		s.Remedies = []report.Remedy{d.keep(o, r, e), d.replace(o, e)}
	}
	for i, remedy := range s.Remedies {
		s.Remedies[i].Description = once(remedy.Description)
	}
	return s
}

// whileDeleting starts without a command, since whatever clears the refusal lets the deletion go on.
func (d *doctor) whileDeleting(o *object) []report.Remedy {
	destroys, outcome := o.deletionOutcome()
	finish := report.Remedy{Description: "To let the deletion finish, make the spec match the resource again. " + outcome, Destroys: destroys}
	if arguments := patchToStored(o, o.refused); arguments != nil {
		finish.Command = d.kubectl(o, "patch", arguments...)
	}
	state := "The deletion of this object is pending, and the refusal holds it up."
	if !o.refused.stopsReads {
		state = "The deletion of this object is pending. The refusal is from before it, and the resource may be going already: check in the console."
	}
	return []report.Remedy{
		{Description: state + " A deletion cannot be taken back, so first decide whether the resource is to stay."},
		{Description: "To keep the resource and let only the object go:", Command: d.setPolicies(o, xpv2.ManagementActionObserve)},
		finish,
	}
}

func (d *doctor) forDueRotation(o *object) []report.Remedy {
	letGo := d.setPolicies(o, xpv2.ManagementActionObserve)
	if letGo != "" {
		letGo += " && " + d.kubectl(o, "delete")
	}
	return []report.Remedy{
		{Description: "Switch to provider-grafana-cloud, which rotates the token in place if it has the Create policy and a window shorter than its lifetime."},
		{
			Description: "Or let go of this token, which works until it expires, and apply the manifest again without its external name. This deletes the connection Secret meanwhile.",
			Command:     letGo,
		},
	}
}

// keep makes the spec ask for what is there.
func (d *doctor) keep(o *object, r *refusal, e evidence) report.Remedy {
	var remedy report.Remedy
	advice := "To keep the resource, make the spec match status.atProvider."
	if arguments := patchToStored(o, r); arguments != nil {
		advice, remedy.Command = "To keep the resource, ask for the stored value.", d.kubectl(o, "patch", arguments...)
	} else if e.cause == report.Edit {
		advice = "To keep the resource, undo that edit."
	} else if !e.isSet && r.hasValues && r.stored == "" {
		return report.Remedy{Description: e.explanation() + " No value in the spec can match an unset one. Go back to the earlier provider, or on to one that corrects this."}
	}
	if o.Kind == "PluginInstallation" && r.field() == "version" && r.stored != "latest" {
		advice += " That pins the plugin."
	}
	if r.hasValues && !o.isServed() {
		advice += " Upjet names one field at a time, so run the doctor again afterwards."
	}
	remedy.Description = strings.Join(slices.Concat([]string{e.explanation(), advice}, whoWouldUndo(o, r, e)), " ")
	return remedy
}

// whoWouldUndo names the writers that would put the refused value back.
func whoWouldUndo(o *object, r *refusal, e evidence) (sentences []string) {
	if o.Spec.ForProvider[r.field()+"Ref"] != nil || o.Spec.ForProvider[r.field()+"Selector"] != nil {
		sentences = append(sentences, "A reference fills this field, and may put the other value back.")
	}
	for _, w := range e.writers {
		var sentence string
		switch {
		case w.isComposite():
			sentence = "This field comes from " + w.name(o) + ", which will undo the patch. Change it there, or in its Composition."
		case w.isAuthor():
			sentence = "This field was written by " + w.manager + ", which will undo the patch when it next applies. Change its manifest too."
		case w.isProvider() && !slices.ContainsFunc(e.writers, writer.isAuthor):
			sentence = "The provider itself copied this field into the spec, and will not undo the patch."
		}
		if sentence != "" && !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	switch {
	case len(e.writers) > 0, !e.isSet:
		return sentences
	case o.controller() != "":
		return append(sentences, "If "+o.controller()+" sets this field, it will undo the patch. A dump with --show-managed-fields shows who does.")
	default:
		return append(sentences, "Change its manifest too.")
	}
}

// replace says what deleting the object does under its policies. It gives the
// command only where somebody is known to have asked for the new value.
func (d *doctor) replace(o *object, e evidence) report.Remedy {
	const steps = "first get the object Synced as above. Then delete it, and apply its manifest again without its external name."
	destroys, outcome := o.deletionOutcome()
	remedy := report.Remedy{Description: "Only if you want a new resource with the other value: " + steps + " " + outcome, Destroys: destroys}
	if e.cause != report.Undecided {
		remedy.Command = d.kubectl(o, "delete")
	}
	switch {
	case !e.mayBeMeant():
		return report.Remedy{Description: "Do not delete the object to clear this. Nothing shows that anybody asked for a new resource."}
	case !o.resolver().ShouldCreate():
		return report.Remedy{Description: "It cannot be replaced: its management policies lack Create."}
	case !remedy.Destroys && o.Kind == "PluginInstallation" && o.refused.field() == "version":
		return report.Remedy{Description: "It cannot be replaced: that takes an uninstall, which its policies forbid. provider-grafana-cloud needs none."}
	default:
		return remedy
	}
}

// deletionOutcome says what deleting the object does under the provider that has refused.
func (o *object) deletionOutcome() (destroys bool, sentence string) {
	const warning = "WARNING: the deletion DESTROYS the external resource and its data"
	switch f := o.forecast; {
	case o.isLetGo(), !o.resolver().ShouldDelete(), f != nil && f.Descriptor.Token.LeftToExpire(mr.Parameters(f.stored)):
		return false, "Its settings leave the old resource in place, where it may hold the name."
	case f == nil || !o.refused.isOurs:
		return true, warning + "."
	case f.Origin == ownership.Found:
		return false, "The resource was there before the object, so the deletion leaves it."
	default:
		return true, warning + unlessInherited + "."
	}
}

// waysOut advises on a failure other than a refused replacement. The first
// remedy never has a command, because each of these needs a decision first.
func (d *doctor) waysOut(o *object, f *failure) []report.Remedy {
	first := report.Remedy{Description: adviceOn(f)}
	if o.Metadata.DeletionTimestamp != nil && f.class != report.FailingDeletion {
		first.Description = "The deletion of this object is pending. " + first.Description
	}
	if controller := o.controller(); controller != "" && f.class != report.FailingDeletion && f.class != report.CreationResultUnknown {
		first.Description += " Make any edit in " + controller + " or its Composition, which would undo one made here."
	}
	switch f.class {
	case report.RefusedPolicies:
		return []report.Remedy{first, d.policiesThatWork(o, f)}
	case report.CreationResultUnknown:
		return []report.Remedy{first, {
			Description: "Then let the provider go on. Without the external name, it may create a second resource and leave the first unmanaged.",
			Command:     d.kubectl(o, "annotate", createPending+"-"),
		}}
	case report.FailingDeletion:
		return []report.Remedy{first, {
			Description: "Or leave the resource where it is, and let only the object go:",
			Command:     d.setPolicies(o, xpv2.ManagementActionObserve),
		}}
	default:
		return []report.Remedy{first}
	}
}

// usualAdvice is printed in shell comments, and so has only plain punctuation.
var usualAdvice = map[report.Class]string{
	report.UpdateNotSupported: "The provider sees a difference, and cannot update this kind. Compare spec.forProvider with status.atProvider, and make the spec match. " +
		"If they agree, the provider sees a false difference: report that, and take Update out of spec.managementPolicies meanwhile. Do not delete the object to clear this.",
	report.CreationResultUnknown: "The provider stopped during a create, and does not know whether it made the resource. Look for it in the console. " +
		"If it exists, set the annotation " + externalName + " to its ID.",
	report.UnresolvedReference: "A reference or selector leads to no object, or to one that is not ready. Check the name or labels in the message. If that object is failing too, deal with it first.",
	report.FailingUpdate:       "The resource exists, and does not follow the spec. Correct what the message names, or set the field back to its value in status.atProvider.",
	report.FailingDeletion: "The deletion is pending and does not finish. Remove what holds it up, such as delete protection, a dependent resource or a missing credential. " +
		"Removing the finalizer instead would leave the resource behind.",
	report.RefusedPolicies: "The provider refuses these management policies as a set, and does nothing for the object meanwhile.",
	report.UpdateLoop: "The provider sees a difference at every poll, and its update does not end it. Spell each field that is named as status.atProvider does, " +
		"or stop whatever changes it back. If none is named, the provider sees a false difference: report that.",
	report.RunawayGeneration: "Writers keep undoing each other in the spec. Give each field one writer: state the value that the provider or a reference fills in, or leave the field out. " +
		"If the provider is among them, take LateInitialize out of spec.managementPolicies.",
	report.NotReady:      "The object has not been ready for over an hour, and reports no error. Check the resource in the console, and that its provider is running.",
	report.FailingCreate: "The resource cannot be created. Correct the spec, the permission or the quota that the message names. The provider keeps trying.",
	report.Unclassified:  "The doctor does not know this failure. Start from the message, and from the events of the object.",
}

// adviceOn says more than is usual where the message allows it.
func adviceOn(f *failure) string {
	switch lower := strings.ToLower(f.message); {
	case f.class == report.Blocked:
		return "The message gives the way out. The section " + f.reason + " of docs/conditions.md has more."
	case f.class == report.AsyncFailure:
		next := "Correct what the message names."
		if strings.HasPrefix(f.message, "async create failed") {
			next = adviceOn(&failure{class: report.FailingCreate, message: f.message})
		}
		return "Synced is True, yet the last operation failed, so the resource may not match the spec. " + next +
			" Current providers clear the condition once the resource matches."
	case f.class == report.FailingCreate && (strings.Contains(lower, "already exists") || strings.Contains(lower, "alreadyexists")):
		return "Something already has this name. To manage it, set the annotation " + externalName + " to its ID. Otherwise choose another name."
	case f.class == report.Unclassified && strings.HasPrefix(f.message, "connect failed"):
		return "The provider cannot connect. Check the provider config that the object names, and its credentials."
	default:
		return usualAdvice[f.class]
	}
}
