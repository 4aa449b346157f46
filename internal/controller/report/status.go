// Package report is the last step of a reconcile. It turns what that has come to into
// conditions (status.go), events (events.go) and the time of the next visit (next.go).
// It has no client and no clock.
package report

import (
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// A Result is what a reconcile has come to.
type Result struct {
	Now time.Time
	// Before is the object as the reconcile found it.
	Before resource.Managed
	// Failure is nil unless something stands in the way that the provider can explain.
	Failure *blocked.Error
	// Ready, unless it is nil, overrules the Ready condition.
	Ready *xpv2.Condition
	// Expiry is that of the object's token, or zero. Renewal says how to get a new one, if it does not rotate.
	Expiry  time.Time
	Renewal string
}

// Status completes the conditions that Crossplane has set.
func Status(object resource.Managed, r Result) {
	markBlocked(object, r.Failure)
	if !meta.WasDeleted(object) {
		markReady(object, r)
	}
	markHealth(object, r.Failure)
	shortenConditions(object, r.Before)
}

// markBlocked clears an earlier reason even if something else fails now, which Synced then names.
func markBlocked(mg resource.Managed, failure *blocked.Error) {
	condition := xpv2.Condition{Type: blocked.ConditionType, LastTransitionTime: metav1.Now(), ObservedGeneration: mg.GetGeneration()}
	switch {
	case failure != nil:
		condition.Status, condition.Reason, condition.Message = corev1.ConditionTrue, xpv2.ConditionReason(failure.Reason), failure.Message
	case mr.IsTrue(mg, blocked.ConditionType) && mg.GetCondition(xpv2.TypeSynced).Reason != xpv2.ReasonReconcilePaused:
		condition.Status, condition.Reason = corev1.ConditionFalse, "Resolved"
	default:
		return
	}
	mg.SetConditions(condition)
}

// markReady goes by the expiry as well, since a token also expires while the API cannot be read.
func markReady(mg resource.Managed, r Result) {
	if !r.Expiry.IsZero() && !r.Now.Before(r.Expiry) {
		expired := xpv2.Unavailable().WithMessage(strings.TrimSpace("The token expired at " + timestamp(r.Expiry) + ". " + r.Renewal))
		expired.Reason = xpv2.ConditionReason(blocked.Expired)
		mg.SetConditions(expired)
	} else if r.Ready != nil {
		mg.SetConditions(*r.Ready)
	}
	// Upjet and Crossplane set Ready back and forth within one reconcile, which must not move its time.
	if before, now := r.Before.GetCondition(xpv2.TypeReady), mg.GetCondition(xpv2.TypeReady); before.Equal(now) && now.Reason != "" {
		mg.SetConditions(xpv2.Condition{Type: xpv2.TypeReady})
		mg.SetConditions(before)
	}
}

// shortenConditions is the last bound on messages, since Crossplane's and Upjet's
// errors echo values whole. The record is data, and must stay as it is.
func shortenConditions(mg resource.Managed, stored resource.Conditioned) {
	conditions := *mr.Conditions(mg)
	for i, c := range conditions {
		short := c.WithMessage(blocked.Shorten(c.Message))
		if c.Type == ownership.ConditionType || short.Message == c.Message {
			continue
		}
		if before := stored.GetCondition(c.Type); before.Equal(short) {
			// The whole message looked like a change, and would cost a write on every try.
			short.LastTransitionTime = before.LastTransitionTime
		}
		conditions[i] = short
	}
}

// overdue starts the sentence that WithWarning adds.
const overdue = " The token is due for rotation, and its expiry is "

// WithWarning is for a failure that would look as if it could be waited out, although it holds up a rotation.
func WithWarning(failure *blocked.Error, outlook mr.Outlook, now time.Time) *blocked.Error {
	if failure.Reason.Stalled() || !outlook.Rotates || !outlook.IsDue(now) || outlook.Expiry.IsZero() {
		return failure
	}
	warned := *failure
	warned.Message += overdue + timestamp(outlook.Expiry) + "."
	return &warned
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
