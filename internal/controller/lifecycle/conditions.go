package lifecycle

import (
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

func markBlocked(mg resource.Managed, failure *blocked.Error) {
	condition := xpv2.Condition{Type: blocked.ConditionType, LastTransitionTime: metav1.Now(), ObservedGeneration: mg.GetGeneration()}
	switch {
	case failure != nil:
		condition.Status, condition.Reason, condition.Message = corev1.ConditionTrue, xpv2.ConditionReason(failure.Reason), failure.Message
	case mg.GetCondition(blocked.ConditionType).Status == corev1.ConditionTrue && mg.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionTrue:
		condition.Status, condition.Reason = corev1.ConditionFalse, "Resolved"
	default:
		return
	}
	mg.SetConditions(condition)
}

func notReady(why resources.NotReady) *xpv2.Condition {
	condition := xpv2.Unavailable().WithMessage(why.Message)
	condition.Reason = xpv2.ConditionReason(why.Reason)
	return &condition
}

// finishStatus has the last word on the conditions, whichever way the
// reconcile ended. To Upjet, ready only means that the resource exists.
func (r *Reconciler) finishStatus(p *pass, tr ujresource.Terraformed) error {
	markBlocked(tr, p.blocked)
	p.failed = tr.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionFalse
	if meta.WasDeleted(tr) {
		return nil
	}
	if token := r.behaviour.Token; token != nil {
		status, err := tr.GetObservation()
		if err != nil {
			return fmt.Errorf("cannot read the status: %w", err)
		}
		// From the status, since a token also expires while the API cannot be read.
		if p.expiry = token.Expiry(status); !p.expiry.IsZero() && !r.options.Now().Before(p.expiry) {
			message := "The token expired at " + p.expiry.UTC().Format(time.RFC3339) + "."
			if token.Rotation == nil {
				message += " " + token.Renewal
			}
			p.ready = notReady(resources.NotReady{Reason: string(blocked.Expired), Message: message})
		}
	}
	if p.ready != nil {
		tr.SetConditions(*p.ready)
	}
	// Upjet and Crossplane set Ready back and forth within one reconcile.
	if before, now := p.stored.GetCondition(xpv2.TypeReady), tr.GetCondition(xpv2.TypeReady); before.Equal(now) && now.Reason != "" {
		tr.SetConditions(xpv2.Condition{Type: xpv2.TypeReady})
		tr.SetConditions(before)
	}
	return nil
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
		if call.Message == cloudapi.NoReply {
			// Which call it was varies from one try to the next.
			failure.Message = "Grafana Cloud gave " + cloudapi.NoReply + ". The provider tries again."
		}
	case cloudapi.NotFound, cloudapi.Invalid, cloudapi.Conflict:
		failure = blocked.Errorf(blocked.Rejected, "Grafana Cloud refused the request (%v). Correct the spec, or remove the cause in Grafana Cloud.", err)
	}
	failure.RetryAfter = call.RetryAfter
	return failure
}
