package schedule

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

const (
	// slowestShare bounds how far 429s can lower the pace.
	slowestShare = 0.1
	// recovery is how long the pace would take to climb from nothing to its full value.
	recovery = 5 * time.Minute
	// sameEpisode makes the calls that were in flight together count as one 429.
	sameEpisode = 5 * time.Second
	// catchUp bounds the calls of any one second, as a multiple of the pace. At the default pace it is the API's own limit.
	catchUp = 1.2
	// headroom keeps that bound from slowing calls that are on time.
	headroom = 1.04
	// unpacedPatience is how long a reconcile keeps its worker if there is no budget.
	unpacedPatience = 3 * time.Second
)

// A Budget paces the calls of one credential. They are evenly spaced, with no
// burst, since it is not known over what time the API counts them.
//
// A reconcile passes a gate with its first call. Its further calls are never
// turned away, or it would have to repeat the earlier ones. They keep the gate
// shut instead, and each follows in the next free slot. So that no worker sleeps
// until then, a reconcile frees its worker as it passes the gate.
//
// A nil Budget sets no limit.
type Budget struct {
	perSecond float64
	gate      *Gate
	// slots spaces the calls themselves, since a reconcile may be slow to follow its invitation.
	slots *rate.Limiter
	// recent has a place for each call that is about to be sent, or was sent just now. A busy
	// process wakes late for several slots at once, which the API would see as a burst.
	recent *semaphore.Weighted
	// stay is how long a call keeps that place after it was sent.
	stay time.Duration

	// mu guards the pace after the last 429, and the time of that.
	mu       sync.Mutex
	slowedTo float64
	slowedAt time.Time
}

// NewBudget returns nil for a pace of zero.
func NewBudget(perSecond float64) *Budget {
	if perSecond == 0 {
		return nil
	}
	places := max(int64(perSecond*catchUp), 2)
	return &Budget{
		perSecond: perSecond, slowedTo: perSecond,
		recent: semaphore.NewWeighted(places), stay: time.Duration(float64(places) / (perSecond * headroom) * float64(time.Second)),
		gate: &Gate{limiter: newLimiter(perSecond, 1), leaders: map[sharedRead]*place{}}, slots: newLimiter(perSecond, 1),
	}
}

// Admit reports whether a call may be made. If so, the caller awaits its slot before it sends it.
func (b *Budget) Admit(ctx context.Context, sharedRead string) bool {
	turn := turnOf(ctx)
	if turn == nil || turn.hasCalled {
		b.charge()
		return true
	}
	turn.Deferred = turn.Deferred || !b.enter(turn, sharedRead)
	turn.hasCalled = !turn.Deferred
	return turn.hasCalled
}

// enter reports whether a reconcile may make its first call. If not, its object is now in line.
func (b *Budget) enter(turn *Turn, sharedRead string) bool {
	if b == nil {
		// Without a gate, only the workers limit how many reconciles run. A call that is slow or hangs must still not keep one.
		time.AfterFunc(unpacedPatience, turn.FreeWorker)
		return true
	}
	b.speedUp()
	if !b.gate.Enter(turn.Ticket, Request{Cause: turn.Cause, SharedRead: sharedRead, Wake: turn.Wake}) {
		return false
	}
	// No more reconciles run without a worker than the gate lets through in the time that one takes.
	turn.FreeWorker()
	return true
}

// charge keeps the gate shut for the time of a call that does not pass it.
func (b *Budget) charge() {
	if b != nil {
		b.speedUp()
		b.gate.limiter.ReserveN(time.Now(), entryCost)
	}
}

// AwaitSlot returns when an admitted call may be sent. The caller reports when it
// has been sent, or will not be. Doing that twice does no harm.
func (b *Budget) AwaitSlot(ctx context.Context) (sent func(), err error) {
	if b == nil {
		return func() {}, nil
	}
	if err := b.slots.WaitN(ctx, entryCost); err != nil {
		return nil, err
	}
	if err := b.recent.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() { time.AfterFunc(b.stay, func() { b.recent.Release(1) }) }), nil
}

// ExpectRotation keeps a slot free for a rotation that falls due after the wait.
// Being first in line is not enough, since a poll may have taken the slot just before.
func (b *Budget) ExpectRotation(wait time.Duration) {
	if b == nil {
		return
	}
	// After this long without a call, the limiters are as on an idle provider.
	rest := timeToEarn(b.slots, float64(b.slots.Burst()))
	// Polls are held from that long before the rotation until that long after it, in case it comes late.
	time.AfterFunc(wait-rest, func() { b.gate.holdPolls(2 * rest) })
}

// SlowDown halves the pace after a 429, since something else may be using the credential.
func (b *Budget) SlowDown() {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.slowedAt) >= sameEpisode {
		b.slowedTo, b.slowedAt = max(b.pace()/2, b.perSecond*slowestShare), time.Now()
		b.applyPace()
	}
}

func (b *Budget) speedUp() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.applyPace()
}

// pace climbs steadily from where the last 429 left it. The caller holds mu.
func (b *Budget) pace() float64 {
	return min(b.perSecond, b.slowedTo+b.perSecond*time.Since(b.slowedAt).Seconds()/recovery.Seconds())
}

func (b *Budget) applyPace() {
	limit := rate.Limit(b.pace() * entryCost)
	b.gate.limiter.SetLimit(limit)
	b.slots.SetLimit(limit)
}
