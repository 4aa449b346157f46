// Package local runs a provider binary on this machine: against a real etcd and
// kube-apiserver and a simulated grafana.com, all on loopback.
//
// It treats the provider as a black box and knows none of its Go types, so it
// can run any build that serves the same API.
package local
