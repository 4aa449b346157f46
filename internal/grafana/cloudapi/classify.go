package cloudapi

import (
	"cmp"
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

// NoReply is the message of a call that timed out.
const NoReply = "no reply in time"

// transportError words the failure itself: Go's text has ephemeral ports in it.
func transportError(err error) *Error {
	if errors.Is(err, errTooLate) {
		// Nothing was sent, and the caller is to decide again, as it does after a 429.
		return &Error{Cause: Throttled, Message: err.Error()}
	}
	message := "the connection broke before the reply was complete"
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		message = fmt.Sprintf("the reply is larger than %d MiB", MaxReplyBytes>>20)
	} else if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		message = fmt.Sprintf("cannot resolve %q", lookup.Name)
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		message = "the server's certificate is expired, for another host, or from an unknown authority"
	} else if network, ok := errors.AsType[net.Error](err); ok && network.Timeout() {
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

// An errorBody has a code and a message from the API, a bare message from Grafana
// or a gateway, a msg and an err from Synthetic Monitoring, and a title and a detail from a CDN.
type errorBody struct {
	Code, Err                   errorText
	Message, Msg, Title, Detail string
}

// isFrom is false for the answer of something in front of the service.
func (b errorBody) isFrom(service Service) bool {
	if service == Monitoring {
		return b.Msg != "" || b.Err != ""
	}
	return b.Code != "" || b.Message != ""
}

// An errorText is empty for a value that is no string, such as a numeric code.
type errorText string

func (t *errorText) UnmarshalJSON(raw []byte) error {
	_ = json.Unmarshal(raw, (*string)(t))
	return nil
}

// replyError classifies a refusal by its status and its code. Wording only ever
// refines that, since the API does not promise any.
//
// A bare message counts as a 404 of the API only where fromGrafana says that a
// stack's Grafana may be the one who answers.
func replyError(response *http.Response, raw []byte, client Config, fromGrafana bool) *Error {
	var body errorBody
	token, fromAPI := client.secret(), json.Unmarshal(raw, &body) == nil && body.isFrom(client.Service)
	said := cmp.Or(body.Message, body.Msg, string(body.Err), strings.Trim(body.Title+": "+body.Detail, ": "))
	failure := &Error{
		Status:     response.StatusCode,
		Message:    cmp.Or(printable(said, token), http.StatusText(response.StatusCode)),
		RetryAfter: RetryAfter(response.Header),
	}
	switch status := response.StatusCode; {
	case status/100 == 3:
		failure.Cause = Intercepted
		if to, err := response.Location(); err == nil {
			// The rest of the address could hold a session's secret.
			failure.Message = "a redirect to " + printable(to.Scheme+"://"+to.Host, token)
		}
	case status/100 != 4, status == http.StatusRequestTimeout:
		failure.Cause = Unavailable
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		if failure.Cause = Unauthorized; !fromAPI {
			failure.Cause = Intercepted
		}
	case status == http.StatusNotFound:
		classifyNotFound(failure, body.Code == "NotFound" || body.Code == "" && fromAPI && fromGrafana)
	case status == http.StatusTooManyRequests:
		failure.Cause, failure.Message = Throttled, "rate limit reached"
	case fromAPI && (status == http.StatusBadRequest || status == http.StatusUnprocessableEntity), status == http.StatusConflict && body.Code == "InvalidArgument":
		failure.Cause = Invalid
	case status == http.StatusConflict:
		classifyConflict(failure, strings.ToLower(body.Message))
	default:
		failure.Cause = Unexpected
	}
	return failure
}

func classifyNotFound(failure *Error, fromAPI bool) {
	switch {
	case !fromAPI:
		failure.Message = "the reply is not from the Grafana Cloud API"
	case strings.Contains(failure.Message, "do not recognize the instance"):
		// The host of a sleeping stack says this, whatever it was asked for.
	default:
		failure.Cause = NotFound
	}
}

func classifyConflict(failure *Error, message string) {
	switch {
	case strings.Contains(message, "in progress"):
		failure.Cause = Busy
	case strings.Contains(message, "deleted recently"), strings.Contains(message, "same slug already exists"):
		failure.Cause, failure.RetryAfter = SlugReserved, slugReservation+slugMargin
		if countdown := slugCountdown.FindStringSubmatch(message); countdown != nil {
			failure.RetryAfter = retryAfter(countdown[1]) + slugMargin
		}
		// The countdown would change the condition on every try.
		failure.Message = "the slug is still reserved by a deleted stack"
	default:
		failure.Cause = Conflict
	}
}

// dependsOnStack reports whether a failure below a stack could be the work of a
// stack that is paused, asleep or deleted. None of those has a documented answer.
func (r route) dependsOnStack(failure *Error) bool {
	if !strings.HasPrefix(r.pattern, "/instances/{}/") && !strings.HasPrefix(r.pattern, "/v1/stacks/{}/") {
		return false
	}
	switch failure.Cause {
	case Conflict:
		return true
	case Invalid:
		return failure.Status == http.StatusConflict || r.isProxied()
	case Unavailable:
		return r.isProxied()
	case NotFound:
		// A missing account is common. Its absence is proven by a search, which names none.
		return r.isProxied() && !r.namesAnAccount()
	default:
		return false
	}
}

// classifyByStack asks the stack itself. If the token may not, the failure stands as it is.
func (c *Client) classifyByStack(ctx context.Context, failure *Error) {
	switch stack, err := c.Stack(ctx, failure.Stack); {
	case Is(err, NotFound), err == nil && stack.Deleted():
		failure.Cause, failure.Message = NotFound, "the stack has been deleted"
	case err == nil && stack.Status == "paused":
		failure.Cause, failure.Stack = Paused, stack.Slug
	case failure.Cause == NotFound && !IsForbidden(err):
		// Unless the stack is known to be gone, the 404 may be that of its sleeping host.
		failure.Cause = Unavailable
	case failure.Cause == Invalid && failure.Status == http.StatusConflict && err != nil:
		// The stack may be paused. A read has no argument that could be wrong instead.
		if failure.MayBePaused = true; !failure.IsWrite {
			failure.Cause = Conflict
		}
	case failure.Cause == Conflict && err != nil:
		failure.MayBePaused = true
	}
}

// RetryAfter returns how long a reply asks callers to wait, or zero.
func RetryAfter(header http.Header) time.Duration { return retryAfter(header.Get("Retry-After")) }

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
