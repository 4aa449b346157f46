// Package schedule decides when an object is reconciled next, and ahead of
// which others. It names no kind.
package schedule

import (
	"context"
	"sync"

	"golang.org/x/time/rate"
)

// A Cause is why an object is in the queue. A greater one goes first.
type Cause int32

// The causes of a reconcile.
const (
	// Routine is a poll or a retry.
	Routine Cause = iota
	// Timely is work that should not wait for polls, such as a rotation.
	Timely
	// Changed is an edit to the object.
	Changed
)

// A Pacer holds all controllers to --max-reconcile-rate, and lets changes go
// ahead of polls. Crossplane's limiter books a time for every queued object at
// once, so after a restart a new object would wait behind all of them.
type Pacer struct {
	limiter *rate.Limiter
	// polls lets only one poll book a time, so a change never finds a queue of them.
	polls sync.Mutex
}

// NewPacer has the same rate and burst as Crossplane's limiter.
func NewPacer(perSecond int) *Pacer {
	return &Pacer{limiter: rate.NewLimiter(rate.Limit(perSecond), 10*perSecond)}
}

// Wait returns when a reconcile may start. A nil Pacer sets no limit.
func (p *Pacer) Wait(ctx context.Context, why Cause) error {
	if p == nil {
		return nil
	}
	if why == Routine {
		p.polls.Lock()
		defer p.polls.Unlock()
	}
	return p.limiter.Wait(ctx)
}
