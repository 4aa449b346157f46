package livecheck

import (
	"net/http"
	"strings"
)

// An object is a JSON request body.
type object map[string]any

type request struct {
	method string
	// path is below /api, and includes the query.
	path string
	body object

	// endpoint and token are set for a call to another service than grafana.com.
	endpoint, token string

	withoutToken, withoutRequestID bool
	// seesBusy returns the 409 of a busy stack instead of waiting it out.
	seesBusy bool
}

func get(path string) request { return request{method: http.MethodGet, path: path} }

func post(path string, body object) request {
	return request{method: http.MethodPost, path: path, body: body}
}

func deletion(path string) request { return request{method: http.MethodDelete, path: path} }

// to aims the request at another service. A refusal of that token is an answer like any other.
func (r request) to(endpoint, token string) request {
	r.endpoint, r.token, r.withoutToken = endpoint, token, true
	return r
}

// scope is what a token needs for the request, or empty for the catalogue.
func (r request) scope() string {
	verb := map[string]string{http.MethodGet: "read", http.MethodPost: "write", http.MethodDelete: "delete"}[r.method]
	switch segments := strings.Split(r.path, "/"); {
	case segments[1] == "plugins":
		return ""
	case segments[1] == "orgs":
		return "org-members:" + verb
	case segments[1] == "v1" && segments[2] != "stacks":
		return "accesspolicies:" + verb
	case len(segments) > 3 && segments[3] == "api":
		return "stack-service-accounts:write"
	case len(segments) > 3 && segments[3] == "plugins":
		return "stack-plugins:" + verb
	}
	return "stacks:" + verb
}
