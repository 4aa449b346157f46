package mr

import (
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Annotations that follow a create.
const (
	// AnnotationClaim is a digest of where the create was sent, a slash, and the name. It is stored ahead of the
	// record's claim, and an object of format version 1 has nothing else. It is emptied rather than removed
	// during a create, since after a conflict Crossplane only adds annotations.
	AnnotationClaim = "grafanacloud.crossplane.io/claimed-name"
	// AnnotationMinted keeps the claim of the token that was published last.
	AnnotationMinted = "grafanacloud.crossplane.io/minted-name"
)

// StoredRecord returns the record in an object's status, as it stands.
func StoredRecord(object resource.Conditioned) ownership.Record {
	return ownership.Decode(object.GetCondition(ownership.ConditionType).Message)
}

// Record returns the record to go by. Another provider may have stored the object or
// moved it on, and then its status is the better source of the IDs.
func (m Model) Record(object ujresource.Terraformed) ownership.Record {
	record := StoredRecord(object)
	if record.HandedBack = false; record.ID != object.GetID() {
		status := Observation(object)
		stack, org := resources.StoredIDs(status)
		record = ownership.Record{Identity: m.Identify(status, stack), Place: ownership.Place{Org: org}, Mints: record.Mints}
	} else if record.ID != "" || record.Claim != nil {
		return record
	}
	if m.Descriptor.Token == nil {
		return record
	}
	return minting.IgnoringRevoke(object.GetAnnotations(), record)
}

// SetRecord puts the record into the object's status.
func SetRecord(object resource.Conditioned, record ownership.Record) {
	message, before := record.Encode(), object.GetCondition(ownership.ConditionType)
	if message == (ownership.Record{}).Encode() && before.Message == "" {
		return
	}
	condition := xpv2.Condition{Type: ownership.ConditionType, Status: corev1.ConditionTrue, Reason: "Recorded", Message: message, LastTransitionTime: metav1.Now()}
	if record.First != "" {
		condition.Status, condition.Reason = corev1.ConditionFalse, "Second"
	}
	if before.Status == condition.Status {
		condition.LastTransitionTime = before.LastTransitionTime
	}
	object.SetConditions(condition)
}

// HasClaim reports whether a create is under way, or was cut short.
func HasClaim(object resource.Managed) bool { return claimedName(object) != "" }

func claimedName(object resource.Managed) string {
	if name := NameIn(object.GetAnnotations()[AnnotationClaim]); name != "" {
		return name
	}
	if claim := StoredRecord(object).Claim; claim != nil {
		return claim.Name
	}
	return ""
}

// NameIn returns the name in a value of AnnotationClaim or AnnotationMinted.
func NameIn(annotation string) string {
	_, name, _ := strings.Cut(annotation, "/")
	return name
}

// Edit is equal for as long as the spec is, and no reconcile is requested.
func Edit(object client.Object) string {
	request, _ := meta.GetReconcileRequest(object)
	return SpecDigest(object) + request
}

// FormerSecretKey names the connection Secret that the record has, if the spec has ceased to name it.
func FormerSecretKey(object ujresource.Terraformed, record ownership.Record) (client.ObjectKey, bool) {
	present, _ := SecretKey(object)
	namespace, name, _ := strings.Cut(record.Secret, "/")
	return client.ObjectKey{Namespace: namespace, Name: name}, record.Secret != "" && record.Secret != present.String()
}

// IsRevoking is true until every token that a person has asked to revoke has ended. A deletion does not cut that short.
func (m Model) IsRevoking(object ujresource.Terraformed, record ownership.Record) bool {
	return m.Descriptor.Token != nil && minting.IsRevoking(object.GetAnnotations(), record)
}
