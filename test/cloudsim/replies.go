package cloudsim

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"
)

// A reply is what a handler answers: a JSON body, no body, or an error.
type reply struct {
	// status is that of a success.
	status     int
	body       string
	err        *apiError
	retryAfter time.Duration
}

type apiError struct {
	status  int
	code    string
	message string
}

// A response is a reply as it goes on the wire.
type response struct {
	status     int
	body       string
	retryAfter time.Duration
}

type link struct {
	Rel  string `json:"rel"`
	Href string `json:"href"`
}

func success[T any](body T) reply { return reply{status: http.StatusOK, body: encode(body)} }

func failure(err *apiError) reply { return reply{err: err} }

func notFound(message string) *apiError {
	return &apiError{http.StatusNotFound, "NotFound", message}
}

// notFoundInGrafana is the 404 of a stack's own Grafana, which has no code.
func notFoundInGrafana(message string) *apiError {
	return &apiError{status: http.StatusNotFound, message: message}
}

func forbidden() *apiError {
	return &apiError{http.StatusForbidden, "Forbidden", "You do not have permission to perform the requested action."}
}

func badRequest(message string) *apiError {
	return &apiError{http.StatusBadRequest, "BadRequest", message}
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

var emptyList = regexp.MustCompile(`^\[\]$|("items":|"serviceAccounts":)\[\]`)

func (c *Cloud) withNullLists(r reply) reply {
	if c.options.Assumptions.EmptyListsAreNull {
		r.body = emptyList.ReplaceAllString(r.body, "${1}null")
	}
	return r
}

// render encodes the reply to the request with this path and serial number.
func (r reply) render(path string, serial int) response {
	if r.err == nil {
		return response{status: r.status, body: r.body}
	}
	if strings.HasPrefix(path, MonitoringPath+"/") {
		return response{status: r.err.status, body: encode(monitoringError{r.err.status, r.err.message, r.err.message}), retryAfter: r.retryAfter}
	}
	if r.err.code == "" {
		return response{status: r.err.status, body: encode(grafanaMessage{r.err.message})}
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
	return response{status: r.err.status, body: encode(body), retryAfter: r.retryAfter}
}

func encode[T any](body T) string {
	encoded, err := json.Marshal(body)
	if err != nil {
		panic(fmt.Sprintf("cloudsim: cannot encode %T: %v", body, err))
	}
	return string(encoded)
}
