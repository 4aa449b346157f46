package cloudapi

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// A Cause is what a failed call means, whatever its status code.
type Cause int

// The causes of a failed call.
const (
	// Unavailable is a 5xx, a broken connection or an unreadable reply. A
	// write may have happened, as it may with Paused, Intercepted and Unexpected.
	// After any other cause it has not.
	Unavailable Cause = iota
	// NotFound is a 404 from the API itself, not from a proxy in front of it.
	NotFound
	// Unauthorized is a token that is invalid or lacks a scope.
	Unauthorized
	// Throttled is a 429.
	Throttled
	// Invalid is a wrong or missing parameter.
	Invalid
	// Busy is another operation in progress on the stack.
	Busy
	// SlugReserved is the slug of a stack that was deleted a moment ago.
	SlugReserved
	// Conflict is any other 409, such as a name in use. The API does not
	// document their wording, so read the resource to tell them apart.
	Conflict
	// Unexpected is any other 4xx, such as the 410 of an endpoint that was removed, or a gateway's 400.
	Unexpected
	// Paused is a call below a stack whose status is "paused".
	Paused
	// Intercepted is a redirect, or a refusal by a proxy or a CDN in front of the API.
	Intercepted
)

// An Error is a failed call. Its text holds no token, request ID or local
// port, so it can stand in a condition.
type Error struct {
	Cause   Cause
	Service Service
	// Call is the method and the path.
	Call string
	// IsWrite is false for a GET.
	IsWrite bool
	// Stack is the slug or ID in the call's path, if it has one.
	Stack string
	// MayBePaused marks a refusal that a paused stack could give too, if the token may not ask the stack.
	MayBePaused bool
	// Scope is what a token needs for the call.
	Scope string
	// Status is zero where no usable reply came.
	Status  int
	Message string
	// RetryAfter is how long the API asked callers to wait, if it did.
	RetryAfter time.Duration

	// endless is true for a list that has too many pages.
	endless bool
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.Call + ": " + e.Message
	}
	return fmt.Sprintf("%s answered %d: %s", e.Call, e.Status, e.Message)
}

// Is reports whether err is a failed call with one of the causes.
func Is(err error, causes ...Cause) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(causes, failure.Cause)
}

// IsForbidden reports whether a valid token was refused this one call.
func IsForbidden(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Cause == Unauthorized && failure.Status == http.StatusForbidden
}

// IsTurnedAway reports whether a call got a redirect or a 4xx other than 429,
// as one to an endpoint that was removed might.
func IsTurnedAway(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Status >= http.StatusMultipleChoices && failure.Status < http.StatusInternalServerError && failure.Cause != Throttled
}
