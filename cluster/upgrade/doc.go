// Package upgrade runs a released provider and the current one in turn, against
// a real Kubernetes API server and a simulated grafana.com.
//
// Run it with `make check-compat`, which builds both.
package upgrade
