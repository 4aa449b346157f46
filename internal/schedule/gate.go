package schedule

import (
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// entryCost is the number of a limiter's tokens that one entry takes. Each
// bucket holds one token more than its burst needs, so a timer that fires a
// little late does not lower the rate.
const entryCost = 4

func newLimiter(perSecond float64, burst int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond*entryCost), burst*entryCost+1)
}

func timeToEarn(limiter *rate.Limiter, tokens float64) time.Duration {
	return time.Duration(tokens / float64(limiter.Limit()) * float64(time.Second))
}

// A Gate lets objects through at a rate: by their cause, and then in order of
// arrival. An object that has to wait is given a place in line and woken when
// it is next, so it occupies no worker meanwhile.
type Gate struct {
	limiter *rate.Limiter
	// reserved is how many entries of the burst are kept from polls.
	reserved int

	// mu guards the fields below, and those of every place.
	mu sync.Mutex
	// lines may still hold places that have ended.
	lines [Rotating + 1][]*place
	// leaders holds the place of the first object that waits for each shared read.
	leaders map[sharedRead]*place
	serving bool
	// pollsHeldUntil is in the future while a slot is kept free for a rotation.
	pollsHeldUntil time.Time
}

// NewReconcileGate holds all controllers to --max-reconcile-rate, with the
// burst of Crossplane's limiter. That one books a time for every queued object
// at once, so after a restart a new object would wait behind all of them.
func NewReconcileGate(perSecond int) *Gate {
	return &Gate{limiter: newLimiter(float64(perSecond), 10*perSecond), reserved: perSecond}
}

// A Request is an object's wish to pass a gate.
type Request struct {
	Cause Cause
	// SharedRead names the list that the object needs, if it needs one. Only the
	// first object to ask for it takes up an entry, and the others are woken after it.
	SharedRead string
	Wake       Wake
}

// A Wake has an object reconciled again, as urgently as for the cause. It must not block.
type Wake func(as Cause)

// afterSharedRead wakes an object whose list has been fetched. There can be
// hundreds, so they go ahead of other polls but not of edits.
func (wake Wake) afterSharedRead(why Cause) { wake(max(why, Timely)) }

type sharedRead struct {
	name  string
	cause Cause
}

// A Ticket keeps an object's place in line from one reconcile to the next.
type Ticket struct{ place atomic.Pointer[place] }

type place struct {
	Request
	gate           *Gate
	invited, ended bool
	followers      []*place
}

// Enter reports whether the object may go on now. Whenever it does go on, or no
// longer needs to, the ticket must be given up with Leave. A nil Gate sets no limit.
func (g *Gate) Enter(t *Ticket, r Request) bool {
	if g == nil {
		return true
	}
	if held := t.place.Load(); held != nil && held.gate == g {
		g.mu.Lock()
		invited, keepsPlace := held.invited, !held.ended && held.Cause >= r.Cause
		g.mu.Unlock()
		if invited || keepsPlace {
			return invited
		}
	}
	t.Leave()

	g.mu.Lock()
	defer g.mu.Unlock()
	if next := g.next(); (next == nil || next.Cause < r.Cause) && g.take(r.Cause) == 0 {
		return true
	}
	p := &place{Request: r, gate: g}
	t.place.Store(p)
	g.join(p)
	return false
}

// Leave gives up the place, and wakes the objects that waited for the same shared read.
func (t *Ticket) Leave() {
	p := t.place.Swap(nil)
	if p == nil {
		return
	}
	g := p.gate
	g.mu.Lock()
	defer g.mu.Unlock()
	p.ended = true
	if read := (sharedRead{p.SharedRead, p.Cause}); g.leaders[read] == p {
		delete(g.leaders, read)
	}
	for _, follower := range p.followers {
		if !follower.ended {
			follower.ended = true
			follower.Wake.afterSharedRead(follower.Cause)
		}
	}
}

func (g *Gate) holdPolls(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pollsHeldUntil = time.Now().Add(d)
}

func (g *Gate) join(p *place) {
	if read := (sharedRead{p.SharedRead, p.Cause}); read.name != "" {
		if leader := g.leaders[read]; leader != nil {
			leader.followers = append(leader.followers, p)
			return
		}
		g.leaders[read] = p
	}
	g.lines[p.Cause] = append(g.lines[p.Cause], p)
	if !g.serving {
		g.serving = true
		go g.serve()
	}
}

// serve runs for as long as anybody waits.
func (g *Gate) serve() {
	for wait := g.inviteWhoMayPass(); wait > 0; wait = g.inviteWhoMayPass() {
		time.Sleep(wait)
	}
}

// inviteWhoMayPass returns when to look again, or zero once nobody waits.
func (g *Gate) inviteWhoMayPass() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	for p := g.next(); p != nil; p = g.next() {
		if wait := g.take(p.Cause); wait > 0 {
			return wait
		}
		p.invited = true
		// Its entry is spent, so it goes ahead of every object that has yet to ask for one.
		p.Wake(Rotating)
	}
	g.serving = false
	return 0
}

// next returns the place that is to be invited next, or nil.
func (g *Gate) next() *place {
	for why := Rotating; why >= Routine; why-- {
		for line := &g.lines[why]; len(*line) > 0; *line = (*line)[1:] {
			if p := (*line)[0]; !p.invited && !p.ended {
				return p
			}
			(*line)[0] = nil
		}
	}
	return nil
}

// take spends an entry and returns zero, or returns how long to wait. The wait
// is at most the time of one entry, since a greater cause may arrive meanwhile.
func (g *Gate) take(why Cause) time.Duration {
	now, needed := time.Now(), entryCost
	if why == Routine {
		needed += g.reserved * entryCost
	}
	wait := timeToEarn(g.limiter, float64(needed)-g.limiter.TokensAt(now))
	if why < Changed {
		wait = max(wait, g.pollsHeldUntil.Sub(now))
	}
	if wait > 0 {
		return min(wait, timeToEarn(g.limiter, entryCost)) + time.Microsecond
	}
	g.limiter.ReserveN(now, entryCost)
	return 0
}
