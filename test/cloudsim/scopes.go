package cloudsim

import (
	"net/http"
	"slices"
)

// A scopeSet is what a bearer token may do. An empty one may do everything.
type scopeSet []string

func (s scopeSet) allows(scope string) bool {
	return len(s) == 0 || scope == "" || slices.Contains(s, scope)
}

var verbs = map[string]string{http.MethodGet: "read", http.MethodPost: "write", http.MethodDelete: "delete"}

// scoped makes routes need <area>:read, :write or :delete, by their method.
func scoped(area string, lists ...[]route) []route {
	routes := slices.Concat(lists...)
	for i := range routes {
		routes[i].scope = area + ":" + verbs[routes[i].method]
	}
	return routes
}

// withScope makes routes need one scope, whatever their method.
func withScope(scope string, lists ...[]route) []route {
	routes := slices.Concat(lists...)
	for i := range routes {
		routes[i].scope = scope
	}
	return routes
}
