package doctor

import (
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// waysOut advises on a failure other than a refused replacement. The first
// remedy never has a command, because each of these needs a decision first.
func (d *Doctor) waysOut(o *object, f *failure) []report.Remedy {
	first := report.Remedy{Description: adviceOn(f)}
	if o.Metadata.DeletionTimestamp != nil && f.class != report.FailingDeletion {
		first.Description = "The deletion of this object is pending. " + first.Description
	}
	if controller := o.controller(); controller != "" && f.class != report.FailingDeletion && f.class != report.CreationResultUnknown {
		first.Description += " Make any edit in " + controller + " or its Composition, which would undo one made here."
	}
	switch f.class {
	case report.CreationResultUnknown:
		return []report.Remedy{first, {
			Description: "Then let the provider go on. Without the external name, it may create a second resource and leave the first unmanaged.",
			Command:     d.kubectl(o, "annotate", createPending+"-"),
		}}
	case report.FailingDeletion:
		return []report.Remedy{first, {
			Description: "Or leave the resource where it is, and let only the object go:",
			Command:     d.kubectl(o, "patch", "--type", "merge", "-p", onlyObserve),
		}}
	default:
		return []report.Remedy{first}
	}
}

// adviceOn is printed in shell comments, and so has only plain punctuation.
func adviceOn(f *failure) string {
	switch f.class {
	case report.Blocked:
		return "The message gives the way out. The section " + f.reason + " of docs/conditions.md has more."
	case report.UpdateNotSupported:
		return "The provider sees a difference, and cannot update this kind. Compare spec.forProvider with status.atProvider, and make the spec match. " +
			"If they agree, the provider sees a false difference: report that, and take Update out of spec.managementPolicies meanwhile. Do not delete the object to clear this."
	case report.CreationResultUnknown:
		return "The provider stopped during a create, and does not know whether it made the resource. Look for it in the console. " +
			"If it exists, set the annotation " + externalName + " to its ID."
	case report.UnresolvedReference:
		return "A reference or selector leads to no object, or to one that is not ready. Check the name or labels in the message. If that object is failing too, deal with it first."
	case report.AsyncFailure:
		next := "Correct what the message names."
		if strings.HasPrefix(f.message, "async create failed") {
			next = adviceOn(&failure{class: report.FailingCreate, message: f.message})
		}
		return "Synced is True, yet the last operation failed, so the resource may not match the spec. " + next +
			" Current providers clear the condition once the resource matches."
	case report.FailingCreate:
		if lower := strings.ToLower(f.message); strings.Contains(lower, "already exists") || strings.Contains(lower, "alreadyexists") {
			return "Something already has this name. To manage it, set the annotation " + externalName + " to its ID. Otherwise choose another name."
		}
		return "The resource cannot be created. Correct the spec, the permission or the quota that the message names. The provider keeps trying."
	case report.FailingUpdate:
		return "The resource exists, and does not follow the spec. Correct what the message names, or set the field back to its value in status.atProvider."
	case report.FailingDeletion:
		return "The deletion is pending and does not finish. Remove what holds it up, such as delete protection, a dependent resource or a missing credential. " +
			"Removing the finalizer instead would leave the resource behind."
	case report.NotReady:
		return "The object has not been ready for over an hour, and reports no error. Check the resource in the console, and that its provider is running."
	default:
		if strings.HasPrefix(f.message, "connect failed") {
			return "The provider cannot connect. Check the provider config that the object names, and its credentials."
		}
		return "The doctor does not know this failure. Start from the message, and from the events of the object."
	}
}
