package queue

import (
	"cmp"
	"slices"
	"time"
)

// This file does what falls due for an object at a set time. A timer for each object would start a goroutine
// for each. In a pod that is short of CPU, thousands of those pile up, and their stacks raise its peak memory.

// An alarm is the one thing that is due next for an item. It is guarded by the scheduler's lock, which its action may give up for a while.
type alarm struct {
	at     time.Time
	action func()
}

func byAlarm(a, b *item) int {
	return cmp.Or(a.alarm.at.Compare(b.alarm.at), cmp.Compare(a.serial, b.serial))
}

// setAlarm replaces the item's alarm.
func (q *Queue) setAlarm(it *item, wait time.Duration, action func()) {
	q.clearAlarm(it)
	it.alarm = &alarm{at: time.Now().Add(wait), action: action}
	at, _ := slices.BinarySearchFunc(q.alarms, it, byAlarm)
	if q.alarms = slices.Insert(q.alarms, at, it); at == 0 {
		q.timer.Reset(wait)
	}
}

func (q *Queue) clearAlarm(it *item) {
	if it.alarm != nil {
		at, _ := slices.BinarySearchFunc(q.alarms, it, byAlarm)
		q.alarms, it.alarm = slices.Delete(q.alarms, at, at+1), nil
	}
}

// ring carries out the alarms that are due, one after the other, and sets the timer for the next.
func (q *Queue) ring() {
	q.scheduler.mu.Lock()
	defer q.scheduler.mu.Unlock()
	if q.isRinging {
		return
	}
	q.isRinging = true
	defer func() { q.isRinging = false }()
	for len(q.alarms) > 0 {
		it, due := q.alarms[0], q.alarms[0].alarm
		if wait := time.Until(due.at); wait > 0 {
			q.timer.Reset(wait)
			return
		}
		q.clearAlarm(it)
		due.action()
		q.scheduler.dispatch()
	}
}
