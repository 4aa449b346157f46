package lifecycle

import (
	"errors"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// An object can wait twice: for --max-reconcile-rate before its reconcile, and
// for its credential's budget at its first call. Either time the reconcile ends,
// and a gate wakes the object when it is next.

// errAwaitsBudget stands for a call that was turned away, whichever part of the read made it.
var errAwaitsBudget = &cloudapi.Error{Cause: cloudapi.Throttled, WaitsItsTurn: true}

// mayStart asks only once for each poll, however often that then waits for the budget.
func (x *reconciliation) mayStart(key client.ObjectKey) bool {
	m, r := x.memory, x.Reconciler
	x.turn = schedule.Turn{Ticket: &m.budgetTicket, Cause: x.cause, Wake: func() { r.wake(key) }}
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
	m.wait.End(x.options.Now())
	x.visits.Add(1)
}

// delayAmong returns the failure if it only means that the read has to wait, and otherwise nil.
func (x *reconciliation) delayAmong(err error) *cloudapi.Error {
	if x.turn.Deferred {
		return errAwaitsBudget
	}
	if call, ok := errors.AsType[*cloudapi.Error](err); ok && (call.WaitsItsTurn || call.Cause == cloudapi.Throttled) {
		return call
	}
	return nil
}

// reportUnlessWaiting is report for a failed read. Waiting is not failing, so
// for a while it leaves the object's status and events as they are.
func (x *reconciliation) reportUnlessWaiting(err error) error {
	// What an earlier step of this reconcile has done must be stored.
	if call := x.delayAmong(err); call != nil && !x.outcome.acted {
		delay := schedule.Delay{InLine: x.turn.Deferred, RetryAfter: call.RetryAfter, HoldsUpWrite: x.turn.Cause >= schedule.Changed}
		x.memory.wait.Begin(x.options.Now())
		x.outcome.delayed, x.outcome.unseenFor = true, x.memory.wait.Unseen(delay, x.options.Now(), x.pollInterval(x.stored))
	}
	return x.report(err)
}
