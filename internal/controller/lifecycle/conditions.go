package lifecycle

import (
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// TypeBlocked is true while an object cannot converge. It adds a reason for
// programs to Synced=False, whose reason is always ReconcileError.
const TypeBlocked xpv2.ConditionType = "Blocked"

func markBlocked(mg resource.Managed, failure *blocked.Error) {
	condition := xpv2.Condition{Type: TypeBlocked, LastTransitionTime: metav1.Now(), ObservedGeneration: mg.GetGeneration()}
	switch {
	case failure != nil:
		condition.Status, condition.Reason, condition.Message = corev1.ConditionTrue, xpv2.ConditionReason(failure.Reason), failure.Message
	case mg.GetCondition(TypeBlocked).Status == corev1.ConditionTrue && mg.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionTrue:
		condition.Status, condition.Reason = corev1.ConditionFalse, "Resolved"
	default:
		return
	}
	mg.SetConditions(condition)
}

// markNotReady overrules Upjet, to which ready means that the resource exists.
func markNotReady(mg resource.Managed, before xpv2.Condition, why resources.NotReady) {
	condition := xpv2.Unavailable().WithMessage(why.Message)
	condition.Reason = xpv2.ConditionReason(why.Reason)
	if before.Status == corev1.ConditionFalse {
		condition.LastTransitionTime = before.LastTransitionTime
	}
	mg.SetConditions(condition)
}

// settleAsyncCondition clears a failure that the released provider's
// asynchronous Stack controller left behind. Nothing else would.
func settleAsyncCondition(mg resource.Managed) {
	if mg.GetCondition(ujresource.TypeLastAsyncOperation).Status == corev1.ConditionFalse {
		mg.SetConditions(ujresource.LastAsyncOperationCondition(nil))
	}
}

// explain says what a failure means for the object. It is nil for one that
// has nothing to do with Grafana Cloud or the spec.
func explain(err error, credentialOrigin string) *blocked.Error {
	if known, ok := errors.AsType[*blocked.Error](err); ok {
		return known
	}
	call, ok := errors.AsType[*cloudapi.Error](err)
	if !ok {
		return nil
	}
	var failure *blocked.Error
	switch call.Cause {
	case cloudapi.Unauthorized:
		failure = blocked.Errorf(blocked.Credentials,
			"Grafana Cloud refuses the token of %s (%v). Replace the token, or give its access policy the scope for this call.", credentialOrigin, err)
	case cloudapi.Throttled:
		failure = blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token of %s. The provider waits as long as it asks.", credentialOrigin)
	case cloudapi.Busy, cloudapi.SlugReserved:
		failure = blocked.Errorf(blocked.Busy, "waiting for Grafana Cloud (%v). The provider tries again.", err)
	case cloudapi.Unavailable:
		failure = blocked.Errorf(blocked.Unavailable, "Grafana Cloud did not answer properly (%v). The provider tries again.", err)
	case cloudapi.NotFound, cloudapi.Invalid, cloudapi.Conflict:
		failure = blocked.Errorf(blocked.Rejected, "Grafana Cloud refused the request (%v). Correct the spec, or remove the cause in Grafana Cloud.", err)
	}
	failure.RetryAfter = call.RetryAfter
	return failure
}
