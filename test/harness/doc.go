// Package harness is what the suites under test/ have in common.
//
// A World is one test's simulated grafana.com, with the credential and the provider
// config that lead to it, and with what a test does to its objects. There are three
// ways to run the provider:
//
//   - Cluster.Run starts the binary, at its default flags unless it is given others.
//   - inprocess.Stepped reconciles one object whenever the test asks, on a real API server.
//   - inprocess.Queued runs the real queue on a cluster in memory, in a synctest bubble.
//
// This package knows none of the provider's Go types, so that black-box suites can import it.
package harness
