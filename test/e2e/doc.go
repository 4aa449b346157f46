// Package e2e tests the provider's binary from the outside: through a real
// Kubernetes API server on one side and a simulated grafana.com on the other.
//
// Run it with `make test`. After a deliberate change in HTTP traffic,
// `make goldens` rewrites the golden logs in testdata.
package e2e
