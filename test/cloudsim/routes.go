package cloudsim

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
)

// A route is one endpoint. Its handler runs with Cloud.mu held.
type route struct {
	method  string
	pattern string
	handle  func(call) reply
	// scope is what a token with limited scopes needs. Empty means none.
	scope string
	// admit is set for a route of another service than grafana.com, which has its own credentials.
	admit func(call) *apiError
	// public routes need no token.
	public bool
	// exclusive routes run one at a time on the stack named by {stack}.
	exclusive bool
}

// A call is a request with the route that it matched.
type call struct {
	route  route
	params map[string]string
	query  url.Values
	header http.Header
	body   string
}

func (c *Cloud) resolve(request Request) (call, bool) {
	segments := strings.Split(request.Path, "/")
	for _, r := range c.routes {
		if r.method != request.Method {
			continue
		}
		if params, ok := matchPattern(r.pattern, segments); ok {
			// A malformed pair is dropped, and so counts as missing.
			query, _ := url.ParseQuery(request.Query)
			return call{route: r, params: params, query: query, header: request.Header, body: request.Body}, true
		}
	}
	return call{}, false
}

// matchPattern stands in for http.ServeMux, which redirects a path with an
// empty segment where grafana.com answers 409.
func matchPattern(pattern string, segments []string) (map[string]string, bool) {
	parts := strings.Split(pattern, "/")
	if len(parts) != len(segments) {
		return nil, false
	}
	params := map[string]string{}
	for i, part := range parts {
		value, err := url.PathUnescape(segments[i])
		switch {
		case err != nil:
			return nil, false
		case strings.HasPrefix(part, "{"):
			params[strings.Trim(part, "{}")] = value
		case part != value:
			return nil, false
		}
	}
	return params, true
}

// admit applies the checks that precede every handler.
func (c *Cloud) admit(in call) *apiError {
	if in.route.admit != nil {
		return in.route.admit(in)
	}
	token, isBearer := bearerToken(in.header)
	scopes, accepted := c.acceptedTokens[token]
	if authenticated := isBearer && accepted; !authenticated && !in.route.public {
		return &apiError{http.StatusUnauthorized, "InvalidCredentials", "The token is missing or invalid"}
	}
	if !scopes.allows(in.route.scope) {
		return forbidden()
	}
	needsRequestID := in.route.method != http.MethodGet && !isV1Stacks(in.route.pattern)
	if needsRequestID && in.header.Get("X-Request-Id") == "" && !c.options.Assumptions.RequestIDOptional {
		return fieldRequired("x-request-id")
	}
	for _, value := range in.params {
		if value == "" {
			return invalidArgument("A path parameter is empty")
		}
	}
	return nil
}

func bearerToken(header http.Header) (token string, ok bool) {
	return strings.CutPrefix(header.Get("Authorization"), "Bearer ")
}

func isV1Stacks(path string) bool {
	return strings.HasPrefix(path, "/v1/stacks")
}

func decodeBody[T any](in call) (T, *apiError) {
	var body T
	if err := json.Unmarshal([]byte(in.body), &body); err != nil {
		return body, invalidArgument("The body is malformed: " + err.Error())
	}
	return body, nil
}
