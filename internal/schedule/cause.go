// Package schedule decides when an object is reconciled next, and ahead of
// which others. It names no kind.
package schedule

// A Cause is why an object is in the queue. A greater one goes first.
type Cause int32

// The causes of a reconcile.
const (
	// Routine is a poll or a retry.
	Routine Cause = iota
	// Timely is work that should not wait for polls, such as the read that follows a write.
	Timely
	// Changed is an edit to the object, or its deletion.
	Changed
	// Rotating is a token whose successor is due.
	Rotating
)
