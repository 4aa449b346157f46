package lifecycle

import (
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// This file hands what a visit has come to over to package report.

// errNoPlace ends a visit that may make no call.
var errNoPlace = &blocked.Error{Reason: blocked.Throttled}

// An ending gathers what is to be reported. Crossplane passes on nothing but an error's text.
type ending struct {
	// calls counts the requests to Grafana Cloud.
	calls int
	// err is the last failure, and failure is its explanation, if it has one.
	err     error
	failure *blocked.Error
	// unsynced is true if the visit has ended in Synced=False.
	unsynced bool
	// unseen is true for a wait that leaves the object's status and events as they are.
	unseen bool
	// retry, unless it is zero, is when a visit that had to wait is to be repeated.
	retry time.Duration
	// expiry is that of the token which the status describes.
	expiry time.Time
}

// fail notes a failure, or that there is none, and words it for the user.
func (x *visit) fail(err error) error {
	if x.err, x.failure = err, x.connection.Explain(err); x.failure == nil {
		return err
	}
	found, now := x.kube.Found, x.reader.Now()
	outlook := x.reader.Outlook(found)
	if x.failure.Reason == blocked.Throttled && x.connection.Limiter != nil {
		wait := x.waitOf(found, outlook, x.turn.Cause, now.Add(-x.turn.Waited))
		wait.Obstacle = x.connection.Limiter.Obstacle(x.reader.Descriptor.Class, limits.Caller{Cause: x.turn.Cause, Expiry: x.turn.Expiry})
		refusal := x.failure
		if x.turn.Unserved = x.turn.Placed; !x.turn.Placed {
			refusal = nil
		}
		// What an earlier step of this visit has done must be stored.
		x.unseen, x.retry = wait.IsUnseen() && !x.outcome.Acted, wait.Retry(x.failure.RetryAfter)
		x.failure = wait.Failure(refusal, x.connection.Origin)
	}
	x.failure = report.WithWarning(x.failure, outlook, now)
	return x.failure
}

func (r *Reconciler) waitOf(object ujresource.Terraformed, outlook mr.Outlook, cause limits.Cause, since time.Time) report.Wait {
	if !mr.IsTrue(object, xpv2.TypeReady) {
		// The object need not be told of an expiry.
		outlook.Expiry = time.Time{}
	}
	return report.Wait{Cause: cause, Since: since, Now: r.reader.Now(), PollInterval: mr.PollInterval(object, r.options.PollInterval), Outlook: outlook}
}

func (x *visit) keepsEvent(_ runtime.Object, e event.Event) bool {
	return !x.unseen && report.IsNews(e, x.kube.Found, x.decision.Action, x.failure)
}

// finishStatus has the last word on the status, whichever way the visit has ended.
func (x *visit) finishStatus(object ujresource.Terraformed) (write bool) {
	if x.unseen {
		return false
	}
	if x.outcome.Observed != nil {
		// Crossplane reads the object afresh after a conflict, which loses what was learned.
		mr.AtProvider(object).Set(mr.AtProvider(x.outcome.Observed).Value)
	}
	if x.recalled {
		mr.SetRecord(object, x.outcome.Record)
	}
	result := report.Result{Now: x.reader.Now(), Before: x.kube.Found, Ready: x.outcome.Ready}
	if x.reading != nil && x.reading.Facts.SetAside != nil && mr.IsTrue(object, xpv2.TypeSynced) {
		// A rotation has gone through, which does not make the edit any better. The new token is yet to be read.
		x.failure, x.outcome.RecheckAt = x.reading.Facts.SetAside, result.Now
		object.SetConditions(xpv2.ReconcileError(x.failure).WithObservedGeneration(object.GetGeneration()))
	}
	if token := x.reader.Descriptor.Token; token != nil && !meta.WasDeleted(object) {
		x.expiry = token.Expiry(mr.Observation(object))
		if result.Expiry = x.expiry; token.Rotation == nil {
			result.Renewal = token.Renewal
		}
	}
	result.Failure = x.failure
	report.Status(object, result)
	x.unsynced = object.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionFalse
	return true
}

// next replaces Crossplane's idea of when to come back.
func (x *visit) next(result reconcile.Result, err error) (reconcile.Result, error) {
	if x.unsynced || x.kube.StatusChanged || result.RequeueAfter == 0 {
		// The next poll must try again whatever has failed, be it the write of the status.
		x.memory.idle = nil
	}
	x.memory.awaited.Store(x.awaited())
	switch x.turn.Next = x.turn.Cause; {
	case err != nil, result.IsZero():
		// Without an error, the object is gone or paused.
		return result, err
	case x.retry > 0:
		return reconcile.Result{RequeueAfter: x.retry}, nil
	}
	found, now := x.kube.Found, x.reader.Now()
	v := report.Visit{
		Now: now, PollInterval: mr.PollInterval(found, x.options.PollInterval), Proposed: result.RequeueAfter,
		Calls: x.calls, Blocked: x.failure, Failed: x.unsynced, Waiting: x.decision.Action == decide.Wait,
		RecheckAt: x.outcome.RecheckAt, Expiry: x.expiry, Rotates: x.reader.Descriptor.Rotates() && mr.May(found).Create,
	}
	if x.failure != nil {
		// A backoff must not outlast a short upgrade window.
		if due := x.reader.Outlook(found).DueAt; due.After(now) {
			v.RecheckAt = mr.Earliest(v.RecheckAt, due)
		}
	}
	var wait time.Duration
	if wait, x.turn.Next = x.memory.backoff.Next(v); wait > 0 {
		result = reconcile.Result{RequeueAfter: wait}
	}
	return result, nil
}

// awaited returns the Secrets and provider configs whose change could unblock the object, or nil.
func (x *visit) awaited() *[]client.ObjectKey {
	switch {
	case x.failure == nil:
		return nil
	case blocked.Is(x.failure, blocked.SecretLost, blocked.SecretUnusable):
		secret, _ := mr.SecretKey(x.kube.Found)
		return &[]client.ObjectKey{secret}
	case blocked.Is(x.failure, blocked.Credentials, blocked.Intercepted, blocked.Throttled, blocked.RevocationHeld):
		return new(x.connection.Sources)
	default:
		return nil
	}
}
