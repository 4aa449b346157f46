package cloudsim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// A reply is what a handler answers: a JSON body with status 200, or an error.
type reply struct {
	body string
	err  *apiError
}

type apiError struct {
	status  int
	code    string
	message string
}

// A response is a reply as it goes on the wire.
type response struct {
	status int
	body   string
}

type link struct {
	Rel  string `json:"rel"`
	Href string `json:"href"`
}

func success[T any](body T) reply { return reply{body: encode(body)} }

func failure(err *apiError) reply { return reply{err: err} }

func notFound(message string) *apiError {
	return &apiError{http.StatusNotFound, "NotFound", message}
}

func conflict(message string) *apiError {
	return &apiError{http.StatusConflict, "Conflict", message}
}

func invalidArgument(message string) *apiError {
	return &apiError{http.StatusConflict, "InvalidArgument", message}
}

func fieldRequired(field string) *apiError {
	return invalidArgument("Field is required: " + field)
}

// render encodes the reply to the request with this path and serial number.
func (r reply) render(path string, serial int) response {
	if r.err == nil {
		return response{http.StatusOK, r.body}
	}
	body := struct {
		Code       string `json:"code"`
		Message    string `json:"message"`
		RequestID  string `json:"requestId"`
		StatusCode int    `json:"statusCode,omitempty"`
	}{Code: r.err.code, Message: r.err.message, RequestID: fmt.Sprintf("request-%d", serial)}
	if isV1Stacks(path) || strings.HasSuffix(path, "/connections") {
		body.StatusCode = r.err.status
	}
	return response{r.err.status, encode(body)}
}

func encode[T any](body T) string {
	encoded, err := json.Marshal(body)
	if err != nil {
		panic(fmt.Sprintf("cloudsim: cannot encode %T: %v", body, err))
	}
	return string(encoded)
}

func timestamp(t time.Time) string {
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}

// nullableTimestamp encodes the zero time as null.
func nullableTimestamp(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(timestamp(t))
}
