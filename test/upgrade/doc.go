// Package upgrade shows that the provider opens what its releases have stored,
// on a real Kubernetes API server and a simulated grafana.com.
//
// Each file in testdata was recorded from a build that wrote that format
// version. It stands for users' clusters, so it is never edited or recorded again.
package upgrade
