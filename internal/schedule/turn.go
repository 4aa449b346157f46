package schedule

import (
	"context"
	"time"
)

// A Turn is one reconcile's use of a budget. Its calls must not overlap.
type Turn struct {
	Ticket *Ticket
	Cause  Cause
	Wake   Wake
	// Expiry is that of the token which the reconcile is to replace. It is zero unless a rotation is due.
	Expiry time.Time
	// FreeWorker lets the reconcile go on without its worker.
	FreeWorker func()
	// Deferred is true once the reconcile was told to end. It makes no call from then on, and its object will be woken.
	Deferred bool

	// hasCalled is true from the first call that was let through.
	hasCalled bool
}

type turnKey struct{}

// WithTurn returns a context whose calls belong to the turn. Calls without one wait for their slot.
func WithTurn(ctx context.Context, turn *Turn) context.Context {
	return context.WithValue(ctx, turnKey{}, turn)
}

func turnOf(ctx context.Context) *Turn {
	turn, _ := ctx.Value(turnKey{}).(*Turn)
	return turn
}

// IsRoutine reports whether the context's calls are for a mere poll or retry.
func IsRoutine(ctx context.Context) bool {
	turn := turnOf(ctx)
	return turn != nil && turn.Cause == Routine
}

// ExpiryAtStake returns the Expiry of the context's turn, if it has one.
func ExpiryAtStake(ctx context.Context) time.Time {
	if turn := turnOf(ctx); turn != nil {
		return turn.Expiry
	}
	return time.Time{}
}

// DeferUntil tells the reconcile of ctx to end, and has its object woken when the shared read is done.
// It returns false if the reconcile has made a call, which it would have to repeat. The caller must then wait.
func DeferUntil(ctx, read context.Context) bool {
	turn := turnOf(ctx)
	if turn == nil || turn.hasCalled {
		return false
	}
	if !turn.Deferred {
		turn.Deferred = true
		// The turn is reused once its reconcile has ended.
		wake, why := turn.Wake, turn.Cause
		context.AfterFunc(read, func() { wake.afterSharedRead(why) })
	}
	return true
}
