// Package crossplane tests the packages in dist/ with real Crossplane core and
// its RBAC manager. Run it with "make e2e".
package crossplane
