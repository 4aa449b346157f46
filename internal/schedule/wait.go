package schedule

import (
	"sync/atomic"
	"time"
)

const (
	// A poll may wait this many poll intervals before that is reported.
	unreadPolls = 5
	// shortestPollPatience outlasts a Retry-After, however short the poll interval is.
	shortestPollPatience = 30 * time.Second
	// writePatience is how long a write may wait for the provider's own budget before that is reported.
	writePatience = 10 * time.Second
)

// A Delay is why a reconcile could not read its resource, although nothing is wrong with it.
type Delay struct {
	// InLine is true if a gate is going to wake the object.
	InLine bool
	// RetryAfter is set if the API has asked for a wait.
	RetryAfter time.Duration
	// HoldsUpWrite is true for an edit, a deletion, a due rotation or drift.
	HoldsUpWrite bool
	// IsPlanned is true for an upgrade that is due. A fleet that shares a window is meant to queue.
	IsPlanned bool
}

// A Wait measures how long an object's reconcile is overdue. It is safe for concurrent use.
type Wait struct {
	// since is in Unix nanoseconds, and zero unless the object is waiting.
	since atomic.Int64
	last  atomic.Int64
	// writeSince is when the wait was first known to hold up a write, or zero.
	writeSince atomic.Int64
}

// Begin does nothing to a wait that has begun.
func (w *Wait) Begin(now time.Time) { w.since.CompareAndSwap(0, now.UnixNano()) }

// End notes that the object has had its turn, whether it waited or not.
func (w *Wait) End(now time.Time) {
	w.last.Store(int64(w.SoFar(now)))
	w.since.Store(0)
	w.writeSince.Store(0)
}

// HasBegun reports whether the object is waiting.
func (w *Wait) HasBegun() bool { return w.since.Load() != 0 }

// SoFar is zero unless the object is waiting.
func (w *Wait) SoFar(now time.Time) time.Duration {
	if since := w.since.Load(); since != 0 {
		return now.Sub(time.Unix(0, since))
	}
	return 0
}

// Latest returns the last wait, or the present one if that is longer already.
func (w *Wait) Latest(now time.Time) time.Duration {
	return max(time.Duration(w.last.Load()), w.SoFar(now))
}

// Unseen returns when to come back to an object whose delay is not to be
// reported yet. It is zero if the time has come to report it.
func (w *Wait) Unseen(d Delay, now time.Time, pollInterval time.Duration) time.Duration {
	left := max(unreadPolls*pollInterval, shortestPollPatience) - w.SoFar(now)
	if d.IsPlanned && d.InLine {
		left = max(left, pollInterval)
	}
	if d.HoldsUpWrite {
		w.writeSince.CompareAndSwap(0, now.UnixNano())
	}
	if since := w.writeSince.Load(); since != 0 {
		// The time that the object spent waiting for a mere poll does not count against the write.
		left = writePatience - now.Sub(time.Unix(0, since))
		if d.RetryAfter > 0 {
			return 0
		}
	}
	left = max(left, 0)
	if d.InLine {
		return left
	}
	return min(left, d.RetryAfter+stretched(max(w.SoFar(now)/4, firstRetry/2), 1))
}
