package livecheck

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const (
	codeConflict        = "Conflict"
	codeInvalidArgument = "InvalidArgument"
)

// knownCodes are the only text of a reply that the report may repeat.
var knownCodes = []string{codeConflict, codeInvalidArgument, "BadRequest", "Forbidden", "Gone", "InvalidCredentials", "Loading", "NotFound"}

type reply struct {
	status     int
	body       []byte
	retryAfter string
	// These come from the body of an error.
	code, message string
}

func newReply(response *http.Response, body []byte) reply {
	r := reply{status: response.StatusCode, body: body, retryAfter: response.Header.Get("Retry-After")}
	var failure struct{ Code, Message string }
	if !r.succeeded() && json.Unmarshal(body, &failure) == nil {
		r.code, r.message = failure.Code, strings.ToLower(failure.Message)
	}
	return r
}

func (r reply) succeeded() bool { return r.status/100 == 2 }

func (r reply) isMissing() bool { return r.status == http.StatusNotFound }

func (r reply) conflictsWith(words string) bool {
	return r.status == http.StatusConflict && strings.Contains(r.message, words)
}

func (r reply) isBusy() bool { return r.conflictsWith("in progress") }

// summary is fit for the report.
func (r reply) summary() string {
	if slices.Contains(knownCodes, r.code) {
		return strconv.Itoa(r.status) + " " + r.code
	}
	return strconv.Itoa(r.status)
}

// decode reads the body of a call that had to succeed.
func decode[T any](r reply, err error) (T, error) {
	var body T
	if err := mustSucceed(r, err); err != nil {
		return body, err
	}
	if json.Unmarshal(r.body, &body) != nil {
		return body, errUnreadable
	}
	return body, nil
}

func mustSucceed(r reply, err error) error {
	if err == nil && !r.succeeded() {
		return unexpected(r)
	}
	return err
}

// An id is a number or a UUID, escaped for use in a path.
type id string

func (i *id) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*i = id(url.PathEscape(strings.Trim(string(data), `"`)))
	}
	return nil
}

type named struct {
	ID   id
	Name string
}

// idOf compares whole names, because a list's filter may match more, or be ignored.
func idOf(name string, items []named) id {
	if i := slices.IndexFunc(items, func(item named) bool { return item.Name == name }); i >= 0 {
		return items[i].ID
	}
	return ""
}
