package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// GitOps tools that follow the kstatus convention read these two conditions,
// and not Synced. An object has at most one of them, and only while it is true.
const (
	TypeStalled     xpv2.ConditionType = "Stalled"
	TypeReconciling xpv2.ConditionType = "Reconciling"

	reasonProgressing xpv2.ConditionReason = "Progressing"
)

// markHealth sums up the other conditions, which must be final.
func markHealth(mg resource.Managed, failure *blocked.Error) {
	health := healthOf(mg, failure)
	conditions := mr.Conditions(mg)
	for i, c := range *conditions {
		// Upjet's asynchronous controllers leave Synced without a generation, and Crossplane would then never add one.
		if c.Type == xpv2.TypeSynced && c.ObservedGeneration == 0 {
			(*conditions)[i].ObservedGeneration = mg.GetGeneration()
		}
	}
	*conditions = slices.DeleteFunc(*conditions, func(c xpv2.Condition) bool {
		return (c.Type == TypeStalled || c.Type == TypeReconciling) && c.Type != health.Type
	})
	if health.Type != "" {
		health.Status, health.LastTransitionTime, health.ObservedGeneration = corev1.ConditionTrue, metav1.Now(), mg.GetGeneration()
		mg.SetConditions(health)
	}
}

// healthOf has no type for an object that has converged, or is paused.
func healthOf(mg resource.Managed, failure *blocked.Error) xpv2.Condition {
	synced, ready := mg.GetCondition(xpv2.TypeSynced), mg.GetCondition(xpv2.TypeReady)
	switch {
	case synced.Reason == xpv2.ReasonReconcilePaused:
		return xpv2.Condition{}
	case failure != nil && failure.NeedsPerson():
		return xpv2.Condition{Type: TypeStalled, Reason: xpv2.ConditionReason(failure.Reason), Message: failure.Message}
	case failure != nil:
		return xpv2.Condition{Type: TypeReconciling, Reason: xpv2.ConditionReason(failure.Reason), Message: failure.Message}
	case synced.Status == corev1.ConditionFalse && strings.HasPrefix(synced.Message, "`spec.managementPolicies`"):
		// Crossplane refuses these policies before it calls the provider.
		return xpv2.Condition{Type: TypeStalled, Reason: synced.Reason, Message: synced.Message}
	case synced.Status == corev1.ConditionFalse:
		return xpv2.Condition{Type: TypeReconciling, Reason: synced.Reason, Message: synced.Message}
	case ready.Reason == xpv2.ConditionReason(blocked.Expired) && !meta.WasDeleted(mg):
		// A token that could rotate would have done so by now.
		return xpv2.Condition{Type: TypeStalled, Reason: ready.Reason, Message: ready.Message}
	case ready.Status != corev1.ConditionTrue:
		return xpv2.Condition{Type: TypeReconciling, Reason: cmp.Or(ready.Reason, reasonProgressing), Message: ready.Message}
	default:
		return xpv2.Condition{}
	}
}
