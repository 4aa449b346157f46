package lifecycle

import (
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// An outcome gathers what is to be reported. Crossplane passes on nothing but an error's text.
type outcome struct {
	// calls counts the requests to Grafana Cloud.
	calls   int
	blocked *blocked.Error
	// failed is true if the reconcile ended in Synced=False.
	failed bool
	// recalled is true once the record has been loaded, and so may be written.
	recalled bool
	// idle is true if the last read still holds, and acted once a decision has been carried out.
	idle, acted bool
	// pressing is true once a read has shown a write that should not wait for long.
	pressing bool
	// delayed is true if the read has to wait. Nothing is reported while unseenFor is above zero.
	delayed   bool
	unseenFor time.Duration
	// reapplied is true if the spec has only lost values that references had resolved.
	reapplied bool
	// wasReady is the Ready condition as the reconcile found it, and vanished is true if the resource has just been found gone.
	wasReady, vanished bool
	// statusWritten is the object as it was stored, if its status has changed.
	statusWritten ujresource.Terraformed
	// observed has the status.atProvider that goes with the record.
	observed ujresource.Terraformed
	// ready overrules the Ready condition.
	ready             *xpv2.Condition
	recheckAt, expiry time.Time
}

// report notes a failure for the conditions and the schedule, and words it for the user.
func (x *reconciliation) report(err error) error {
	failure := x.explain(err)
	if x.outcome.blocked = failure; failure == nil || x.outcome.unseenFor > 0 {
		return err
	}
	if warning := x.overdueWarning(); warning != "" && !failure.Reason.Stalled() {
		x.outcome.blocked = new(*failure)
		x.outcome.blocked.Message += warning
	}
	return x.outcome.blocked
}

// overdueWarning is for a failure that would otherwise look as if it could be
// waited out. It is empty unless a rotation is being held up.
func (x *reconciliation) overdueWarning() string {
	if meta.WasDeleted(x.stored) || !x.rotatesWithin(x.stored, 0) {
		return ""
	}
	// An unreadable status has no expiry.
	status, _ := x.stored.GetObservation()
	if expiry := x.descriptor.Token.Expiry(status); !expiry.IsZero() {
		return " The token is due for rotation, and its expiry is " + expiry.UTC().Format(time.RFC3339) + "."
	}
	return ""
}

// finishStatus has the last word on the status, whichever way the reconcile ended.
func (x *reconciliation) finishStatus(object ujresource.Terraformed) error {
	if x.outcome.observed != nil {
		// Crossplane reads the object afresh after a conflict, which loses what was learned.
		observationOf(object).Set(observationOf(x.outcome.observed).Value)
	}
	if x.outcome.recalled {
		setRecord(object, x.record)
	}
	if x.reading != nil && x.reading.facts.SetAside != nil && isTrue(object, xpv2.TypeSynced) {
		// A rotation has gone through, which does not make the edit any better. The new token is yet to be read.
		x.outcome.blocked, x.outcome.recheckAt = x.reading.facts.SetAside, x.options.Now()
		object.SetConditions(xpv2.ReconcileError(x.outcome.blocked).WithObservedGeneration(object.GetGeneration()))
	}
	markBlocked(object, x.outcome.blocked)
	defer shortenConditions(object, x.stored)
	defer x.markHealth(object)
	x.outcome.failed = object.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionFalse
	if meta.WasDeleted(object) {
		return nil
	}
	if err := x.checkExpiry(object); err != nil {
		return err
	}
	if x.outcome.ready != nil {
		object.SetConditions(*x.outcome.ready)
	}
	// Upjet and Crossplane set Ready back and forth within one reconcile, which must not move its time.
	if before, now := x.stored.GetCondition(xpv2.TypeReady), object.GetCondition(xpv2.TypeReady); before.Equal(now) && now.Reason != "" {
		object.SetConditions(xpv2.Condition{Type: xpv2.TypeReady})
		object.SetConditions(before)
	}
	return nil
}

// checkExpiry goes by the status, since a token also expires while the API cannot be read.
func (x *reconciliation) checkExpiry(object ujresource.Terraformed) error {
	token := x.descriptor.Token
	if token == nil || x.outcome.idle {
		return nil
	}
	status, err := object.GetObservation()
	if err != nil {
		return fmt.Errorf("cannot read the status: %w", err)
	}
	expiry := token.Expiry(status)
	if x.outcome.expiry = expiry; expiry.IsZero() || x.options.Now().Before(expiry) {
		return nil
	}
	message := "The token expired at " + expiry.UTC().Format(time.RFC3339) + "."
	if token.Rotation == nil {
		message += " " + token.Renewal
	}
	x.outcome.ready = notReady(resources.NotReady{Reason: string(blocked.Expired), Message: message})
	return nil
}

// markBlocked clears an earlier reason even if something else fails now, which Synced then names.
func markBlocked(mg resource.Managed, failure *blocked.Error) {
	condition := xpv2.Condition{Type: blocked.ConditionType, LastTransitionTime: metav1.Now(), ObservedGeneration: mg.GetGeneration()}
	switch {
	case failure != nil:
		condition.Status, condition.Reason, condition.Message = corev1.ConditionTrue, xpv2.ConditionReason(failure.Reason), failure.Message
	case mg.GetCondition(blocked.ConditionType).Status == corev1.ConditionTrue && mg.GetCondition(xpv2.TypeSynced).Reason != xpv2.ReasonReconcilePaused:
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

// clearAsyncFailure clears what the released provider's asynchronous Stack
// controller left behind. Nothing else would.
func clearAsyncFailure(mg resource.Managed) {
	if mg.GetCondition(ujresource.TypeLastAsyncOperation).Status == corev1.ConditionFalse {
		mg.SetConditions(ujresource.LastAsyncOperationCondition(nil))
	}
}

// nextVisit replaces Crossplane's idea of when to come back.
func (x *reconciliation) nextVisit(result reconcile.Result, err error) (reconcile.Result, error) {
	if x.outcome.unseenFor == 0 {
		x.memory.awaited.Store(x.awaited())
	}
	if err != nil {
		return reconcile.Result{Priority: priority(x.turn.Cause)}, err
	}
	if result.IsZero() {
		// The object is gone or paused.
		return result, nil
	}
	if x.outcome.unseenFor > 0 {
		if x.rotatesWithin(x.stored, x.outcome.unseenFor) && !x.upcomingWrite().IsZero() {
			x.announceRotation(x.outcome.unseenFor)
		}
		return reconcile.Result{RequeueAfter: x.outcome.unseenFor, Priority: priority(x.turn.Cause)}, nil
	}
	if x.outcome.blocked != nil {
		// A backoff must not outlast a short upgrade window.
		x.outcome.recheckAt = earliest(x.outcome.recheckAt, x.upcomingWrite())
	}
	wait, why := x.memory.backoff.Next(schedule.Outcome{
		Now: x.options.Now(), PollInterval: x.pollInterval(x.stored), Proposed: result.RequeueAfter,
		Calls: x.outcome.calls, Blocked: x.outcome.blocked, Failed: x.outcome.failed, Waiting: x.decision.Action == decide.Wait,
		RecheckAt: x.outcome.recheckAt, Expiry: x.outcome.expiry, Rotates: x.descriptor.Rotates() && mayMint(x.stored),
	})
	if wait > 0 {
		result = reconcile.Result{RequeueAfter: wait}
	}
	if why == schedule.Rotating {
		x.announceRotation(wait)
	}
	x.memory.cause.Raise(why)
	result.Priority = priority(why)
	return result, nil
}

// awaited returns the Secrets and provider configs whose change could unblock the object.
func (x *reconciliation) awaited() *awaited {
	if x.outcome.blocked == nil {
		return nil
	}
	switch secret, _ := secretKey(x.stored); x.outcome.blocked.Reason {
	case blocked.Credentials, blocked.Intercepted:
		return &awaited{x.connection.Sources}
	case blocked.SecretLost, blocked.SecretUnusable:
		return &awaited{[]client.ObjectKey{secret}}
	default:
		return nil
	}
}

// earliest ignores a zero time.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
