package cloudapi

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unicode"
)

// A Cause is what a failed call means, whatever its status code.
type Cause int

// The causes of a failed call.
const (
	// Unavailable is a 5xx, a broken connection or an unreadable reply. A
	// write may have happened. After any other cause it has not.
	Unavailable Cause = iota
	// NotFound is a 404 from the API itself, not from a proxy in front of it.
	NotFound
	// Unauthorized is a token that is invalid or lacks a scope.
	Unauthorized
	// Throttled is a 429.
	Throttled
	// Invalid is a wrong or missing parameter, or any 4xx that is not named here.
	Invalid
	// Busy is another operation in progress on the stack.
	Busy
	// SlugReserved is the slug of a stack that was deleted a moment ago.
	SlugReserved
	// Conflict is any other 409, such as a name in use. The API does not
	// document their wording, so read the resource to tell them apart.
	Conflict
)

// An Error is a failed call. Its text holds no token, request ID or local
// port, so it can stand in a condition.
type Error struct {
	Cause Cause
	// Call is the method and the path.
	Call string
	// Status is zero where no usable reply came.
	Status  int
	Message string
	// RetryAfter is how long the API asked callers to wait, if it did.
	RetryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.Call + ": " + e.Message
	}
	return fmt.Sprintf("%s answered %d: %s", e.Call, e.Status, e.Message)
}

// Is reports whether err is a failed call with one of the causes.
func Is(err error, causes ...Cause) bool {
	if failure, ok := errors.AsType[*Error](err); ok {
		for _, cause := range causes {
			if failure.Cause == cause {
				return true
			}
		}
	}
	return false
}

// IsForbidden reports whether a valid token was refused this one call.
func IsForbidden(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Status == http.StatusForbidden
}

// transportError words the failure itself: Go's text has ephemeral ports in it.
func transportError(err error) *Error {
	message := "the connection broke before the reply was complete"
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		message = fmt.Sprintf("the reply is larger than %d MiB", MaxReplyBytes>>20)
	} else if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		message = fmt.Sprintf("cannot resolve %q", lookup.Name)
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		message = "the server's certificate is expired, for another host, or from an unknown authority"
	} else if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() || errors.Is(err, context.Canceled) {
		message = NoReply
	} else if errno, ok := errors.AsType[syscall.Errno](err); ok {
		message = errno.Error()
	}
	return &Error{Cause: Unavailable, Message: message}
}

const (
	slugReservation = 30 * time.Second
	slugMargin      = 5 * time.Second
	maxRetryAfter   = 2 * time.Hour
	maxMessageRunes = 300
)

var (
	slugCountdown = regexp.MustCompile(`wait for (\d+) ?s`)
	anyToken      = regexp.MustCompile(`\bgl(c|sa)_[\w+/=-]+`)
)

// replyError classifies a refusal. grafana.com's own 404 has a code. A stack's
// Grafana gives a bare message, as a gateway does, so that form counts only
// where fromGrafana says that Grafana may be the one who answers.
func replyError(response *http.Response, raw []byte, token string, fromGrafana bool) *Error {
	var body struct{ Code, Message string }
	fromAPI := json.Unmarshal(raw, &body) == nil && body.Code+body.Message != ""
	failure := &Error{
		Status:     response.StatusCode,
		Message:    printable(body.Message, token),
		RetryAfter: retryAfter(response.Header.Get("Retry-After")),
	}
	if failure.Message == "" {
		failure.Message = http.StatusText(response.StatusCode)
	}

	switch response.StatusCode {
	case http.StatusNotFound:
		if fromAPI && (body.Code == "NotFound" || body.Code == "" && fromGrafana) {
			failure.Cause = NotFound
		} else {
			failure.Message = "the reply is not from the Grafana Cloud API"
		}
	case http.StatusUnauthorized, http.StatusForbidden:
		failure.Cause = Unauthorized
	case http.StatusTooManyRequests:
		failure.Cause, failure.Message = Throttled, "rate limit reached"
	case http.StatusConflict:
		classifyConflict(failure, body.Code, strings.ToLower(body.Message))
	default:
		if response.StatusCode/100 == 4 && response.StatusCode != http.StatusRequestTimeout {
			failure.Cause = Invalid
		}
	}
	return failure
}

func classifyConflict(failure *Error, code, message string) {
	switch {
	case strings.Contains(message, "operation in progress"):
		failure.Cause = Busy
	case strings.Contains(message, "deleted recently"), strings.Contains(message, "same slug already exists"):
		failure.Cause, failure.RetryAfter = SlugReserved, slugReservation+slugMargin
		if countdown := slugCountdown.FindStringSubmatch(message); countdown != nil {
			failure.RetryAfter = retryAfter(countdown[1]) + slugMargin
		}
		// The countdown would change the condition on every try.
		failure.Message = "the slug is still reserved by a deleted stack"
	case code == "InvalidArgument":
		failure.Cause = Invalid
	default:
		failure.Cause = Conflict
	}
}

// retryAfter reads seconds or an HTTP date. The longest known window is an
// hour, so a far longer wait is a fault and is cut short.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, maxRetryAfter)
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(date), 0), maxRetryAfter)
	}
	return 0
}

// printable makes a server's text safe for conditions, logs and terminals.
func printable(message, token string) string {
	if token != "" {
		message = strings.ReplaceAll(message, token, "[token]")
	}
	message = strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, anyToken.ReplaceAllString(message, "[token]"))
	return fmt.Sprintf("%.*s", maxMessageRunes, strings.TrimSpace(message))
}
