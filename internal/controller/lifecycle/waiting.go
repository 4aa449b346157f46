package lifecycle

import (
	"context"
	"errors"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/detach"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// An object can wait for --max-reconcile-rate before its reconcile. Up to its first
// call, it can wait for its credential's budget, or for a list that another object
// is fetching. Each time the reconcile ends, and the object is woken when it is next.
//
// Once the budget has let a call through, the reconcile cannot end without having
// to repeat that call. It waits for the slots of its calls, but frees its worker first.

// errDeferred stands for a wait for the budget or for a list, whichever part of the read met it.
var errDeferred = &cloudapi.Error{Cause: cloudapi.Throttled, WaitsItsTurn: true}

// mayStart asks only once for each poll, however often that then waits for the budget.
func (x *reconciliation) mayStart(ctx context.Context, key client.ObjectKey) bool {
	m, r := x.memory, x.Reconciler
	x.turn = schedule.Turn{
		Ticket: &m.budgetTicket, Cause: x.cause,
		Wake:       func(as schedule.Cause) { r.wake(key, as) },
		FreeWorker: func() { detach.FromWorker(ctx) },
	}
	if !m.started && !x.options.StartGate.Enter(&m.startTicket, schedule.Request{Cause: x.cause, Wake: x.turn.Wake}) {
		m.wait.Begin(x.options.Now())
		m.cause.Raise(x.cause)
		return false
	}
	m.startTicket.Leave()
	return true
}

// endTurn gives up the object's place in line, unless it is still waiting.
func (x *reconciliation) endTurn() {
	m := x.memory
	if !x.turn.Deferred {
		m.budgetTicket.Leave()
	}
	if m.started = x.outcome.delayed; m.started {
		m.cause.Raise(x.turn.Cause)
		return
	}
	m.confirming = false
	m.wait.End(x.options.Now())
	x.visits.Add(1)
}

// leaveLineIfGone is for an object that went while it was joining a line. It
// would never take its turn, and others may be waiting for the list that it asked for.
func (r *Reconciler) leaveLineIfGone(ctx context.Context, m *memory) {
	if !m.wait.HasBegun() {
		return
	}
	if current, err := r.memoryOf(ctx, m.key); kerrors.IsNotFound(err) || err == nil && current != m {
		m.leaveLines()
	}
}

// delayAmong returns the failure if it only means that the read has to wait, and otherwise nil.
func (x *reconciliation) delayAmong(err error) *cloudapi.Error {
	if x.turn.Deferred {
		return errDeferred
	}
	if call, ok := errors.AsType[*cloudapi.Error](err); ok && cloudapi.IsWait(call) {
		return call
	}
	return nil
}

// reportUnlessWaiting is report for a failed read or update. Waiting is not failing, so
// for a while it leaves the object's status and events as they are.
func (x *reconciliation) reportUnlessWaiting(err error) error {
	// What an earlier step of this reconcile has done must be stored.
	if call := x.delayAmong(err); call != nil && !x.outcome.acted {
		holdsUpWrite := x.outcome.pressing || x.urgency(x.stored) >= schedule.Changed
		delay := schedule.Delay{InLine: x.turn.Deferred, RetryAfter: call.RetryAfter, HoldsUpWrite: holdsUpWrite}
		delay.IsPlanned = x.turn.Cause == schedule.Timely && (x.memory.confirming || x.isDue(x.stored))
		x.memory.wait.Begin(x.options.Now())
		x.outcome.delayed, x.outcome.unseenFor = true, x.untilDeadline(x.memory.wait.Unseen(delay, x.options.Now(), x.pollInterval(x.stored)))
	}
	return x.report(err)
}

// untilDeadline shortens an unseen wait for a write that falls due meanwhile,
// which must go ahead of the polls, and for a token that must not stay Ready once it expires.
func (x *reconciliation) untilDeadline(wait time.Duration) time.Duration {
	if due := earliest(x.upcomingWrite(), x.outcome.recheckAt); !due.IsZero() {
		wait = min(wait, max(due.Sub(x.options.Now()), time.Millisecond))
	}
	token := x.descriptor.Token
	if token == nil || x.stored.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue {
		return wait
	}
	// An unreadable status has no expiry.
	status, _ := x.stored.GetObservation()
	if expiry := token.Expiry(status); !expiry.IsZero() {
		wait = min(wait, max(expiry.Sub(x.options.Now()), 0))
	}
	return wait
}

// announceRotation has the budget keep a slot free after the wait.
func (x *reconciliation) announceRotation(wait time.Duration) {
	if api := x.connection.API; api != nil {
		api.ExpectRotation(wait)
	}
}

// upcomingWrite returns when a rotation or an upgrade falls due, if that is in the future.
func (x *reconciliation) upcomingWrite() time.Time {
	if due := x.dueAt(x.stored); due.After(x.options.Now()) {
		return due
	}
	return time.Time{}
}

// dueAt judges by the object alone. It is zero where that cannot be read.
func (r *Reconciler) dueAt(object ujresource.Terraformed) time.Time {
	if r.descriptor.Token != nil && !mayMint(object) {
		return time.Time{}
	}
	status, _ := object.GetObservation()
	return r.descriptor.DueAt(r.settingsInForce(object), status)
}

// isDue reports whether the time for a rotation or an upgrade has come.
func (r *Reconciler) isDue(object ujresource.Terraformed) bool {
	due := r.dueAt(object)
	return !due.IsZero() && !r.options.Now().Before(due)
}
