package schedule

import "sync/atomic"

// A Mark carries the cause of an object's next reconcile from the event handlers
// to the worker, since the queue holds only names. It is safe for concurrent use.
type Mark struct{ cause atomic.Int32 }

// Raise never lowers the cause of an object that is queued already.
func (m *Mark) Raise(why Cause) {
	for known := m.cause.Load(); known < int32(why) && !m.cause.CompareAndSwap(known, int32(why)); {
		known = m.cause.Load()
	}
}

// Take returns the cause, and leaves Routine.
func (m *Mark) Take() Cause { return Cause(m.cause.Swap(int32(Routine))) }
