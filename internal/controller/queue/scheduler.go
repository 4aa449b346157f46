// Package queue decides which object is reconciled next.
//
//	watch ──► queue ──► reconcile ──► limiter ──► Grafana Cloud
//
// An object is handed to a worker only while its credential has a free place, and
// no long wait ahead of it. A reconcile may then block as it likes, because a slow
// credential or a dead stack holds only its own places.
package queue

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

const (
	// Workers is how many each controller needs. All of them together have no more
	// places than that, which bounds the memory of a restart.
	Workers = 64
	// placesPerStack lets an edit pass one call that hangs.
	placesPerStack = 2
)

// A Scheduler holds the waiting objects of all kinds.
type Scheduler struct {
	// starts is --max-reconcile-rate. Polls leave one second's worth of its burst to other work.
	starts *rate.Limiter

	// mu guards the fields below, and those of every Queue and item.
	mu sync.Mutex
	// Each line is sorted by inTurn.
	lines map[line][]*item
	taken map[scope]places
	timer *time.Timer
	// serial numbers the objects, so that no two in a line rank the same.
	serial int64
	// opening counts the queues that are putting their objects in line. Nothing starts meanwhile, or it would be out of order.
	opening int
}

// A line holds the objects that any limit, apart from a stack's, holds up together.
type line struct {
	limiter *limits.Limiter
	class   cloudapi.Class
	cause   limits.Cause
	// spends is true for work that needs room in the quota to begin.
	spends bool
	// A token that expires may be worth an early try during a hold, and more of them while it still works.
	expires, works bool
}

// A scope has places: the whole process if it is empty, a credential, or a stack under one.
type scope struct {
	limiter *limits.Limiter
	stack   string
}

type places struct{ all, polls int }

// NewScheduler holds all controllers to that many reconciles a second, with the burst of Crossplane's own limiter.
func NewScheduler(perSecond int) *Scheduler {
	s := &Scheduler{starts: rate.NewLimiter(rate.Limit(perSecond), 10*perSecond), lines: map[line][]*item{}, taken: map[scope]places{}}
	s.timer = time.AfterFunc(math.MaxInt64, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.dispatch()
	})
	return s
}

// inTurn puts the token that expires first ahead of the others, and otherwise whoever has waited longest.
func inTurn(a, b *item) int {
	return cmp.Or(a.need.Expiry.Compare(b.need.Expiry), a.since.Compare(b.since), cmp.Compare(a.serial, b.serial))
}

func (s *Scheduler) join(it *item, need Need) {
	s.leave(it)
	it.need, it.line = need, &line{
		limiter: need.Limiter, class: need.Class, cause: need.Cause,
		spends: (need.Spends || it.unserved) && !need.Admitted, expires: !need.Expiry.IsZero(), works: need.Expiry.After(time.Now()),
	}
	at, _ := slices.BinarySearchFunc(s.lines[*it.line], it, inTurn)
	s.lines[*it.line] = slices.Insert(s.lines[*it.line], at, it)
}

func (s *Scheduler) leave(it *item) {
	if it.line == nil {
		return
	}
	at, _ := slices.BinarySearchFunc(s.lines[*it.line], it, inTurn)
	if s.lines[*it.line] = slices.Delete(s.lines[*it.line], at, at+1); len(s.lines[*it.line]) == 0 {
		delete(s.lines, *it.line)
	}
	it.line = nil
}

// dispatch hands out every object that may start, and sets the timer for those that only time holds up.
func (s *Scheduler) dispatch() {
	for s.opening == 0 {
		next, wait := s.pick()
		if next != nil {
			wait = s.takeStart(next.need.Cause)
		}
		if wait > 0 {
			s.timer.Reset(wait)
			return
		}
		s.start(next)
	}
}

// pick returns the object to start next. If there is none, it says when to look again.
func (s *Scheduler) pick() (best *item, wait time.Duration) {
	wait = math.MaxInt64
	for l, items := range s.lines {
		// A limit can hold up a whole line, while a busy stack holds up only its own objects.
		if !s.hasWorker(l) || l.limiter != nil && !s.hasPlace(scope{limiter: l.limiter}, l.limiter.Places(), l.cause) {
			continue
		}
		if until := l.opensAt(items[0]); !until.IsZero() {
			wait = min(wait, max(time.Until(until), time.Millisecond))
			continue
		}
		i := slices.IndexFunc(items, func(it *item) bool {
			return it.need.Stack == "" || s.hasPlace(scope{l.limiter, it.need.Stack}, placesPerStack, l.cause)
		})
		if i >= 0 && (best == nil || s.precedes(items[i], best)) {
			best = items[i]
		}
	}
	return best, wait
}

// opensAt is zero unless the first in line faces a long wait. Most polls are answered from memory, and so pass a spent quota.
func (l line) opensAt(first *item) time.Time {
	if l.limiter == nil {
		return time.Time{}
	}
	caller := first.need.Caller
	caller.Admitted = caller.Admitted || !l.spends
	return l.limiter.Obstacle(l.class, caller).Until
}

// hasWorker lets a credential hold no more workers than are left free, or half as many for a poll.
// So the more credentials are slow, the fewer each gets, and some remain for the healthy ones.
func (s *Scheduler) hasWorker(l line) bool {
	free := Workers - s.taken[scope{}].all
	if l.limiter == nil {
		return free > 0
	}
	held := s.taken[scope{limiter: l.limiter}].all
	if l.cause < limits.Changed {
		held *= 2
	}
	return held < free
}

// hasPlace keeps a quarter of the places, and at least one, for rotations and edits.
func (s *Scheduler) hasPlace(in scope, all int, cause limits.Cause) bool {
	taken := s.taken[in]
	return taken.all < all && (cause >= limits.Changed || taken.polls < all-max(all/4, 1))
}

// precedes puts the greater cause first, and then the credential that holds fewer places.
func (s *Scheduler) precedes(a, b *item) bool {
	held := func(it *item) int { return s.taken[scope{limiter: it.need.Limiter}].all }
	return cmp.Or(cmp.Compare(b.need.Cause, a.need.Cause), cmp.Compare(held(a), held(b)), inTurn(a, b)) < 0
}

// takeStart spends a start and returns zero, or returns how long to wait for one.
func (s *Scheduler) takeStart(cause limits.Cause) time.Duration {
	needed, perSecond := 1.0, float64(s.starts.Limit())
	if cause == limits.Routine {
		needed += perSecond
	}
	if lacking := needed - s.starts.Tokens(); lacking > 0 {
		return time.Duration(lacking/perSecond*float64(time.Second)) + time.Microsecond
	}
	s.starts.Reserve()
	return 0
}

func (s *Scheduler) start(it *item) {
	it.turn = &Turn{Caller: it.need.Caller, Waited: time.Since(it.since), Placed: !it.need.notice}
	it.turn.Admitted = it.turn.Admitted || it.line.spends
	it.cause, it.woken, it.lastWait = limits.Routine, false, it.turn.Waited
	it.queue.clearAlarm(it)
	s.leave(it)
	s.count(it.need, 1)
	it.queue.TypedInterface.Add(it.key)
}

// count takes or frees the places that a reconcile holds.
func (s *Scheduler) count(need Need, change int) {
	for _, in := range slices.Compact([]scope{{}, {limiter: need.Limiter}, {need.Limiter, need.Stack}}) {
		taken := s.taken[in]
		if taken.all += change; need.Cause < limits.Changed {
			taken.polls += change
		}
		if s.taken[in] = taken; taken.all == 0 {
			delete(s.taken, in)
		}
	}
}
