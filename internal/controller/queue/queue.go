package queue

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// reviewInterval is how often a waiting object is described again. Its token may have been replaced with one that need not wait.
const reviewInterval = time.Minute

// A Need is what an object's next reconcile calls for, as far as the object alone shows it.
type Need struct {
	limits.Caller
	// Limiter is nil for an object that has no usable credential, and so will make no call.
	Limiter *limits.Limiter
	Class   cloudapi.Class
	// Stack is equal for the objects that one stack could hold up together. It can be empty.
	Stack string
	// Spends is true if the reconcile is likely to call, where a poll is answered by a shared list.
	Spends bool
	// NoticeAt, unless it is zero, is when the object gets a turn without a place, should it still be waiting.
	// That lets it say why it waits, and do what cannot wait and needs no call.
	NoticeAt time.Time

	notice bool
}

// A Describe returns the Need of an object that has been waiting since that time. It may raise the cause.
type Describe func(key reconcile.Request, cause limits.Cause, since time.Time) Need

// A Turn is one reconcile of an object.
type Turn struct {
	limits.Caller
	// Waited is how long the object has waited for it.
	Waited time.Duration
	// Placed is false for a turn in which no call may be made. The object then stays in line.
	Placed bool

	// Unserved is set by a reconcile that has met a long wait. The object then keeps its rank.
	Unserved bool
	// Next is set by the reconcile to the cause of the visit that its result asks for.
	Next limits.Cause
}

// A Queue is one controller's view of the Scheduler. It embeds a plain queue, which holds the objects that may start.
type Queue struct {
	workqueue.TypedInterface[reconcile.Request]
	workqueue.TypedRateLimiter[reconcile.Request]
	scheduler *Scheduler
	describe  Describe
	opening   sync.Once

	// isOpen is true once a worker has asked for work. Until then the watch may still be listing, and nothing is in order.
	isOpen bool
	items  map[reconcile.Request]*item
	visits int64
	// alarms holds the items that have one, sorted by byAlarm. The timer is set for the first.
	alarms    []*item
	timer     *time.Timer
	isRinging bool
}

// An item is an object that is waiting in line, waiting for its time, or being reconciled.
type item struct {
	queue  *Queue
	key    reconcile.Request
	serial int64
	// woken is true if the object is to be reconciled as soon as it may, for that cause.
	woken bool
	cause limits.Cause
	// since is zero unless the object has been woken, and not served yet. lastWait is how long that took the last time.
	since    time.Time
	lastWait time.Duration
	unserved bool
	need     Need
	// line is nil unless the object is in one, and turn unless it is being reconciled.
	line  *line
	turn  *Turn
	alarm *alarm
}

// NewQueue returns the queue of the named controller. The backoff is for reconciles that fail in Kubernetes.
func (s *Scheduler) NewQueue(name string, backoff workqueue.TypedRateLimiter[reconcile.Request], describe Describe) *Queue {
	q := &Queue{
		TypedInterface:   workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[reconcile.Request]{Name: name}),
		TypedRateLimiter: backoff, scheduler: s, describe: describe, items: map[reconcile.Request]*item{},
	}
	q.timer = time.AfterFunc(math.MaxInt64, q.ring)
	return q
}

// Wake has an object reconciled as soon as it may be. It never lowers the cause of one that is waiting already.
func (q *Queue) Wake(key reconcile.Request, cause limits.Cause) {
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	q.wake(q.itemFor(key), cause)
	q.scheduler.dispatch()
}

func (q *Queue) wake(it *item, cause limits.Cause) {
	it.woken, it.cause = true, max(it.cause, cause)
	q.enter(it)
}

func (q *Queue) itemFor(key reconcile.Request) *item {
	if q.items[key] == nil {
		q.scheduler.serial++
		q.items[key] = &item{queue: q, key: key, serial: q.scheduler.serial}
	}
	return q.items[key]
}

// enter puts a woken object in line, or moves it to a better one. The caller holds the
// lock, which is given up meanwhile, since describing an object can take a read of a Secret.
func (q *Queue) enter(it *item) {
	s := q.scheduler
	isReady := func() bool { return q.isOpen && it.woken && it.turn == nil && !q.ShuttingDown() }
	if !isReady() {
		return
	}
	since, cause := cmp.Or(it.since, time.Now()), it.cause
	if cause >= limits.Changed && it.need.Cause < limits.Changed {
		// The time that the object spent waiting for a mere poll does not count against an edit.
		since = time.Now()
	}
	s.mu.Unlock()
	need := q.describe(it.key, cause, since)
	s.mu.Lock()
	if !isReady() || it.cause > need.Cause {
		// Whoever has started the object, or raised its cause, sees to the rest.
		return
	}
	s.leave(it)
	it.since, it.cause = since, need.Cause
	s.join(it, need)
	if !need.NoticeAt.IsZero() && time.Until(need.NoticeAt) < 2*reviewInterval {
		// An object that is still waiting by then moves to the line of those that make no call.
		q.setAlarm(it, time.Until(need.NoticeAt), func() { s.join(it, Need{Caller: need.Caller, notice: true}) })
	} else {
		q.setAlarm(it, reviewInterval, func() { q.enter(it) })
	}
}

// Open starts the handing out of objects. The first Get does that too.
func (q *Queue) Open() {
	q.opening.Do(func() {
		q.scheduler.mu.Lock()
		defer q.scheduler.mu.Unlock()
		q.isOpen = true
		q.scheduler.opening++
		for _, it := range slices.SortedFunc(maps.Values(q.items), inTurn) {
			q.enter(it)
		}
		q.scheduler.opening--
		q.scheduler.dispatch()
	})
}

// Get blocks until an object may start.
func (q *Queue) Get() (_ reconcile.Request, shutdown bool) {
	q.Open()
	return q.TypedInterface.Get()
}

// Turn returns the turn of an object that has been handed out. It belongs to the worker until it calls Done.
func (q *Queue) Turn(key reconcile.Request) *Turn {
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	return q.items[key].turn
}

// Add wakes an object for a poll.
func (q *Queue) Add(key reconcile.Request) { q.Wake(key, limits.Routine) }

// AddRateLimited is AddAfter for the backoff.
func (q *Queue) AddRateLimited(key reconcile.Request) { q.AddAfter(key, q.When(key)) }

// AddAfter is how a worker passes on the result of a reconcile.
func (q *Queue) AddAfter(key reconcile.Request, wait time.Duration) {
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	it := q.items[key]
	cause := it.turn.Next
	q.setAlarm(it, wait, func() { q.wake(it, cause) })
}

// Done frees the places of a reconcile.
func (q *Queue) Done(key reconcile.Request) {
	q.TypedInterface.Done(key)
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	it := q.items[key]
	q.scheduler.count(it.need, -1)
	if turn := it.turn; turn.Placed && !turn.Unserved {
		q.visits++
		it.since, it.unserved = time.Time{}, false
	} else {
		it.unserved = it.unserved || turn.Unserved
		it.woken, it.cause = it.woken || !turn.Placed || it.alarm == nil, max(it.cause, turn.Cause)
	}
	if it.turn = nil; !it.woken && it.alarm == nil {
		delete(q.items, key)
	}
	q.enter(it)
	q.scheduler.dispatch()
}

// Progress says how well the queue keeps up.
func (q *Queue) Progress() metrics.Progress {
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	p := metrics.Progress{Visits: q.visits, Objects: len(q.items)}
	for _, it := range q.items {
		wait := it.lastWait
		if !it.since.IsZero() && it.turn == nil {
			p.Waiting, wait = p.Waiting+1, max(wait, time.Since(it.since))
		}
		p.TotalWait += wait
	}
	return p
}
