package cloudapi

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// A route is a path below /api, with a {} for each parameter.
type route struct {
	pattern    string
	parameters []string
	query      url.Values
	// org, unless it is empty, is the organization within an instance.
	org string
	// lockKey, unless it is empty, is shared by the calls that must not overlap.
	lockKey string
}

func at(pattern string, parameters ...string) route {
	return route{pattern: pattern, parameters: parameters}
}

func (r route) withLock(key string) route {
	r.lockKey = key
	return r
}

func (r route) path() (string, error) {
	path := r.pattern
	for _, parameter := range r.parameters {
		// Escaping leaves these as they are, and they would name another endpoint.
		if strings.Trim(parameter, ".") == "" {
			return "", fmt.Errorf("%q is not a valid name or ID", parameter)
		}
		path = strings.Replace(path, "{}", url.PathEscape(parameter), 1)
	}
	return path, nil
}

// stack returns the slug or ID of the stack that the route names, if it names one.
func (r route) stack() string {
	if strings.HasPrefix(r.pattern, "/instances/{}") || strings.HasPrefix(r.pattern, "/v1/stacks/{}") {
		return r.parameters[0]
	}
	return ""
}

// scopeAreas maps the start of a path to the first half of its scopes. The first match counts.
var scopeAreas = []struct{ prefix, area string }{
	{"/instances/{}/plugins", "stack-plugins"},
	{"/instances", "stacks"},
	{"/v1/stacks", "stacks"},
	{"/stack-regions", "stacks"},
	{"/v1/accesspolicies", "accesspolicies"},
	{"/v1/tokens", "accesspolicies"},
	{"/orgs/{}/members", "org-members"},
	{"/orgs", "orgs"},
}

var scopeVerbs = map[string]string{http.MethodGet: "read", http.MethodPost: "write", http.MethodDelete: "delete"}

// scope returns what the OpenAPI document says that a call needs. A 403 does not name it.
func (r route) scope(method string) string {
	if r.isProxied() {
		return "stack-service-accounts:write"
	}
	for _, known := range scopeAreas {
		if strings.HasPrefix(r.pattern, known.prefix) {
			return known.area + ":" + scopeVerbs[method]
		}
	}
	return ""
}

// A Class is a group of endpoints that share one rate limit.
type Class string

// The classes.
const (
	Policies Class = "policies"
	Members  Class = "members"
	Stacks   Class = "stacks"
)

// ClassOf returns the class of a Client's request.
func ClassOf(request *http.Request) Class {
	switch path := request.URL.Path; {
	case strings.HasPrefix(path, "/api/v1/accesspolicies"), strings.HasPrefix(path, "/api/v1/tokens"):
		return Policies
	case strings.HasPrefix(path, "/api/orgs"):
		return Members
	default:
		return Stacks
	}
}

func (r route) in(region string) route {
	r.query = url.Values{"region": {region}}
	return r
}
