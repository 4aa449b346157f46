package lifecycle

import (
	"context"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// annotationClaim repeats the record's claim, in the form that earlier releases
// read and wrote: a digest of where the create was sent, a slash, and the name.
const annotationClaim = "grafanacloud.crossplane.io/claimed-name"

// annotationMinted keeps the claim of the token that was published last, for those releases too.
const annotationMinted = "grafanacloud.crossplane.io/minted-name"

// storedRecord returns the record in an object's status, as it stands.
func storedRecord(object resource.Conditioned) ownership.Record {
	if message := object.GetCondition(ownership.ConditionType).Message; message != "" {
		return ownership.Decode(message)
	}
	return ownership.Record{}
}

// recall loads the record and the permissions. Another provider may have stored the object or
// moved it on, and then its status is the better source of the IDs.
func (x *reconciliation) recall(ctx context.Context, object ujresource.Terraformed) error {
	x.record, x.may, x.outcome.recalled = storedRecord(object), x.permissionsOf(object), true
	if x.record.ID != object.GetID() {
		status, err := object.GetObservation()
		if err != nil {
			return fmt.Errorf("cannot read the status: %w", err)
		}
		stack, org := resources.StoredIDs(status)
		x.record = ownership.Record{Identity: x.identify(status, stack), Place: ownership.Place{Org: org}, Mints: x.record.Mints}
	}
	// "kubectl replace" drops the finalizer. It goes back on before any call can fail.
	// An object whose resource is gone needs it too, to release its Secret.
	if (x.record.ID != "" || x.record.Claim != nil) && !meta.WasDeleted(object) && !meta.FinalizerExists(object, managed.FinalizerName) {
		return x.finalizer().AddFinalizer(ctx, object)
	}
	return nil
}

func (r *Reconciler) identify(status resources.Arguments, stack ownership.Stack) ownership.Identity {
	// A status without a name describes no resource, which the empty identity says.
	name, err := r.schema.ExternalName.GetExternalNameFn(status)
	if err != nil {
		return ownership.Identity{}
	}
	return r.descriptor.Identify(status, name, stack)
}

func setRecord(object resource.Conditioned, record ownership.Record) {
	message := record.Encode()
	if message == (ownership.Record{}).Encode() && object.GetCondition(ownership.ConditionType).Message == "" {
		return
	}
	condition := xpv2.Condition{Type: ownership.ConditionType, Status: corev1.ConditionTrue, Reason: "Recorded", Message: message, LastTransitionTime: metav1.Now()}
	if record.First != "" {
		condition.Status, condition.Reason = corev1.ConditionFalse, "Second"
	}
	if before := object.GetCondition(ownership.ConditionType); before.Status == condition.Status {
		condition.LastTransitionTime = before.LastTransitionTime
	}
	object.SetConditions(condition)
}

// mintIsAheadOfRecord reports whether a kill fell between the two writes that end
// a rotation. The external name is then the successor's, and no person set it.
func (x *reconciliation) mintIsAheadOfRecord(object resource.Managed) bool {
	_, minted, _ := strings.Cut(object.GetAnnotations()[annotationMinted], "/")
	return x.record.Exists() && x.record.Claim != nil && x.record.Claim.Name == minted
}

func hasClaim(object ujresource.Terraformed) bool { return claimedName(object) != "" }

// claimedName prefers the annotation, which is stored first, and is all that an earlier release leaves.
func claimedName(object resource.Managed) string {
	if _, name, _ := strings.Cut(object.GetAnnotations()[annotationClaim], "/"); name != "" {
		return name
	}
	if claim := storedRecord(object).Claim; claim != nil {
		return claim.Name
	}
	return ""
}

// claimAnnotation returns the annotation's value for a create with those settings.
func (x *reconciliation) claimAnnotation(name, settings string) string {
	if !x.descriptor.SettingsInAnnotation {
		settings = ""
	}
	return ownership.Digest(x.connection.API.Endpoint()+" "+settings) + "/" + name
}
