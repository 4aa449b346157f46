// Package blocked says why a managed resource cannot converge, and whether
// waiting will help.
package blocked

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// ConditionType is true while an object cannot converge. It adds a reason for
// programs to Synced=False, whose reason is always ReconcileError.
const ConditionType = "Blocked"

// A Reason is the reason of the Blocked condition.
type Reason string

// Reasons that last until a person acts.
const (
	ImmutableField  Reason = "ImmutableField"
	InvalidSpec     Reason = "InvalidSpec"
	NameTaken       Reason = "NameTaken"
	NotFound        Reason = "NotFound"
	DeleteProtected Reason = "DeleteProtected"
	Expired         Reason = "Expired"
	SecretLost      Reason = "SecretLost"
	Contested       Reason = "Contested"
	Rejected        Reason = "Rejected"
	SecretUnusable  Reason = "SecretUnusable"
	TooManyMints    Reason = "TooManyMints"
	VersionManaged  Reason = "VersionManaged"
	NoRelease       Reason = "NoRelease"
)

// Reasons that can pass without an edit to the object.
const (
	Credentials    Reason = "Credentials"
	ParentMissing  Reason = "ParentMissing"
	Busy           Reason = "Busy"
	Throttled      Reason = "Throttled"
	Unavailable    Reason = "Unavailable"
	Intercepted    Reason = "Intercepted"
	DeletionHeld   Reason = "DeletionHeld"
	RevocationHeld Reason = "RevocationHeld"
)

// Stalled reports whether trying again soon is pointless.
func (r Reason) Stalled() bool {
	switch r {
	case Credentials, ParentMissing, Busy, Throttled, Unavailable, Intercepted, DeletionHeld, RevocationHeld:
		return false
	default:
		return true
	}
}

// An Error names what is wrong and the way out. Its message stays the same
// from one reconcile to the next.
type Error struct {
	Reason  Reason
	Message string
	// RetryAfter is the least time to wait before the next try.
	RetryAfter time.Duration
	// MayPass marks a refusal that the API also gives for a moment, by mistake or while it is busy.
	MayPass bool
	// Unexplained marks a refusal whose cause is unknown, and so could end at any time.
	Unexplained bool
	// Scheduled marks an obstacle that ends at a known time or is still being retried quickly,
	// and Manual one that only a person ends, whatever their reason suggests.
	Scheduled, Manual bool
}

// NeedsPerson reports whether the object stays as it is until somebody acts.
func (e *Error) NeedsPerson() bool {
	return e.Manual || !e.Scheduled && (e.Reason.Stalled() || e.Reason == Credentials || e.Reason == Intercepted)
}

// Errorf returns an Error with a formatted message, in which long values are shortened.
func Errorf(reason Reason, format string, values ...any) *Error {
	// Passing the values on as they are also lets go vet check every caller's format.
	message := fmt.Sprintf(format, values...)
	if len(message) > maxValue {
		message = Shorten(fmt.Sprintf(format, withShortTexts(values)...))
	}
	return &Error{Reason: reason, Message: message}
}

func (e *Error) Error() string { return e.Message }

// Is reports whether err is an Error with one of the reasons.
func Is(err error, reasons ...Reason) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(reasons, failure.Reason)
}
