package limits

import (
	"context"
	"slices"
	"sort"
	"sync"
	"time"
)

const (
	// A 429 halves the pace, down to slowestShare of it, since something else may be using the credential.
	slowestShare = 0.1
	// recovery is how long the pace would take to climb from nothing to its full value.
	recovery = 5 * time.Minute
	// sameEpisode makes the calls that were in flight together count as one 429.
	sameEpisode = 5 * time.Second
	// A credential has as many places as it may make calls in slowReply, within these bounds.
	slowReply                = 4 * time.Second
	fewestPlaces, mostPlaces = 4, 16
)

// A pace spaces calls evenly, with no burst, since it is not known over what time the API counts them.
// Unlike rate.Limiter, it gives a slot away only when that has come, so an urgent call never waits behind booked polls.
type pace struct {
	perSecond float64

	// mu guards the fields below.
	mu sync.Mutex
	// line is sorted by rank.
	line []*waiter
	// next is the time of the next slot.
	next  time.Time
	timer *time.Timer
	// slowedTo is the pace right after the last 429.
	slowedTo float64
	slowedAt time.Time
}

type waiter struct {
	rank  time.Time
	ready chan struct{}
}

func newPace(perSecond float64) *pace {
	p := &pace{perSecond: perSecond, slowedTo: perSecond}
	// The timer must not run before it is assigned.
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(0, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		// A timer that fires a little late does not lower the pace. More than that would make a burst.
		p.grant(p.interval() / 4)
	})
	return p
}

// wait returns when a call may be sent. A call that is cancelled meanwhile leaves its slot unused.
func (p *pace) wait(ctx context.Context, cause Cause) error {
	if p.perSecond == 0 {
		return nil
	}
	p.mu.Lock()
	// Each cause is a head start of a whole line. Strict priority would let a run of edits starve a poll that holds a place.
	w := &waiter{rank: time.Now().Add(-time.Duration(cause) * mostPlaces * p.interval()), ready: make(chan struct{})}
	p.line = slices.Insert(p.line, sort.Search(len(p.line), func(i int) bool { return p.line[i].rank.After(w.rank) }), w)
	p.grant(0)
	p.mu.Unlock()
	select {
	case <-w.ready:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// grant gives the slot to the first in line if it has come, and sets the timer for the next. The caller holds mu.
func (p *pace) grant(catchUp time.Duration) {
	if late := time.Since(p.next); len(p.line) > 0 && late >= 0 {
		close(p.line[0].ready)
		p.line, p.next = p.line[1:], time.Now().Add(p.interval()-min(late, catchUp))
	}
	if len(p.line) > 0 {
		p.timer.Reset(time.Until(p.next))
	}
}

// current climbs steadily from where the last 429 left it. The caller holds mu.
func (p *pace) current() float64 {
	return min(p.perSecond, p.slowedTo+p.perSecond*time.Since(p.slowedAt).Seconds()/recovery.Seconds())
}

func (p *pace) interval() time.Duration { return time.Duration(float64(time.Second) / p.current()) }

func (p *pace) slowDown() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.slowedAt) >= sameEpisode {
		p.slowedTo, p.slowedAt = max(p.current()/2, p.perSecond*slowestShare), time.Now()
	}
}

// places shrink with the pace, so that the calls of one reconcile always fit into its timeout.
func (p *pace) places() int {
	if p.perSecond == 0 {
		return mostPlaces
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return min(max(int(p.current()*slowReply.Seconds()), fewestPlaces), mostPlaces)
}
